"""Long polling that confirms an update only once it is in Redis."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from typing import Any

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramRetryAfter
from aiogram.methods import TelegramMethod

from tgbot.chat.client import CALL_ERRORS, CALL_SECONDS
from tgbot.chat.failures import cause_of
from tgbot.chat.handlers.parsing import UPDATE_KINDS
from tgbot.chat.handlers.processor import UpdateProcessor
from tgbot.store import StoreAwayError

log = structlog.get_logger()

WAIT_SECONDS = 25
RETRY_SECONDS = 1


class GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """aiogram's own method fails a whole batch for one update that it cannot validate."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class Poller:
    def __init__(self, bot: Bot, processor: UpdateProcessor) -> None:
        self._bot = bot
        self._processor = processor
        self._offset: int | None = None
        self._answers: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        """Poll until cancelled. What is cut short stays unconfirmed, and comes again."""
        while True:
            try:
                await self.poll(WAIT_SECONDS)
            except TelegramRetryAfter as error:
                await asyncio.sleep(error.retry_after)
            except (*CALL_ERRORS, StoreAwayError) as error:
                log.warning("polling failed and will go on", cause=_cause(error))
                await asyncio.sleep(RETRY_SECONDS)

    async def poll(self, wait: int) -> None:
        request = GetRawUpdates(offset=self._offset, timeout=wait, allowed_updates=UPDATE_KINDS)
        updates = await self._bot(request, request_timeout=wait + CALL_SECONDS)
        queues = defaultdict(list)
        for update in updates:
            queues[_queue_of(update)].append(update)
        for outcome in await asyncio.gather(
            *map(self._work, queues.values()), return_exceptions=True
        ):
            if outcome:
                raise outcome
        # After a quiet week ids start anew, maybe lower, so an offset is used only once.
        self._offset = updates[-1]["update_id"] + 1 if updates else None

    async def _work(self, updates: list[dict[str, Any]]) -> None:
        for update in updates:
            if answer := await self._processor.receive(update):
                task = asyncio.create_task(self._answer(answer))
                self._answers.add(task)
                task.add_done_callback(self._answers.discard)

    async def _answer(self, answer: TelegramMethod[bool]) -> None:
        # The move stands even if its tap is too old to answer.
        with suppress(*CALL_ERRORS):
            await self._bot(answer)


def _cause(error: Exception) -> str:
    return error.ailment if isinstance(error, StoreAwayError) else cause_of(error)


def _queue_of(update: dict[str, Any]) -> str:
    """Keeps the order of one chat's messages, and of one user's taps, as a webhook would."""
    match update:
        case {"callback_query": {"from": {"id": owner}}} | {"message": {"chat": {"id": owner}}}:
            return str(owner)
    return ""
