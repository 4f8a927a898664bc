"""The workshop's jobs, in the background and one at a time.

A job lives only in its process. So the write that starts it also posts, for later, the news that
it has failed, and the job's own write withdraws that.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

import structlog
from aiogram import Bot

from tgbot.chat.client import CALL_ERRORS, download
from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.outbox import Action, OutboxMessage, Send
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.screens.screen import Screen
from tgbot.decks.edition import Edition
from tgbot.store import StoreAwayError
from tgbot.support.clock import MINUTE
from tgbot.support.i18n import Translator
from tgbot.tables.actions import decks
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.unit_of_work import Core, UnitOfWork
from tgbot.workshop.process import PackedEdition, WorkReport, WorkRequest

log = structlog.get_logger()

MOST_JOBS = 12  # in one process; an album has up to ten pictures
WORK_SECONDS = 90
IN_TURN = "sheet"  # the name of a job of which one person may have only one at a time

_HINT = "a self-hosted Bot API server needs --local, and a folder that the bot can read"

# The write that ends a job. It returns the answer, if that has not been sent already.
HandIn = Callable[[UnitOfWork], Awaitable[Action | None]]


class Author(NamedTuple):
    user: int
    group: int
    group_title: str  # plain, and safe to show
    tr: Translator

    @property
    def chat(self) -> ChatRef:
        return ChatRef("person", self.user)


class _NotFetchedError(Exception):
    pass


class WorkshopJobs:
    def __init__(
        self, core: Core, bot: Bot, run: Callable[[WorkRequest], Awaitable[WorkReport]]
    ) -> None:
        self._core = core
        self.bot = bot
        self.run = run
        self._turn = asyncio.Lock()
        self._jobs: set[asyncio.Task[None]] = set()

    def begin(
        self,
        uow: UnitOfWork,
        author: Author,
        work: Callable[[], Awaitable[HandIn]],
        name: str = IN_TURN,
    ) -> None:
        """`name` is the answer's in the outbox, where it replaces the news of a failure."""
        if len(self._jobs) >= MOST_JOBS:
            raise Refusal("deck-crowded")
        failure, due = Send(screen=Screen(author.tr("deck-failed"))), uow.now + decks.PATIENCE
        ChatWrites.of(uow.tx).post(author.chat, name, failure, not_before=due)

        def start() -> None:
            self._jobs.add(job := asyncio.create_task(self._do(author, work, name)))
            job.add_done_callback(self._jobs.discard)

        uow.afterwards.append(start)

    async def catch_up(self) -> None:
        await asyncio.gather(*self._jobs)

    async def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)

    async def packed(self, edition: Edition) -> PackedEdition:
        """With its pictures."""
        return PackedEdition.of(edition, await self._core.decks.art.images(edition.art.values()))

    async def report(self, request: WorkRequest, file_id: str = "", most: int = 0) -> WorkReport:
        """A file is fetched only in its turn, so that those which wait take no memory."""
        async with self._turn, asyncio.timeout(WORK_SECONDS):
            try:
                request.file = await download(self.bot, file_id, most + 1) if file_id else b""
            except CALL_ERRORS as error:
                log.warning("a file cannot be fetched", cause=type(error).__name__, hint=_HINT)
                raise _NotFetchedError from None
            return await self.run(request)

    async def _do(self, author: Author, work: Callable[[], Awaitable[HandIn]], name: str) -> None:
        hand_in = answering(Screen(author.tr("deck-failed")))
        try:
            async with asyncio.timeout(decks.PATIENCE - MINUTE):
                hand_in = await work()
        except _NotFetchedError:
            hand_in = answering(Screen(author.tr("deck-not-fetched")))
        except (TimeoutError, *CALL_ERRORS) as error:
            log.warning("a workshop job is given up", cause=type(error).__name__)
        except Exception:
            log.exception("a workshop job failed")

        async def finish(uow: UnitOfWork) -> None:
            if name == IN_TURN:
                await decks.end_turn(uow, author.user)
            if answer := await hand_in(uow):
                ChatWrites.of(uow.tx).post(author.chat, name, answer)
            else:
                ChatWrites.of(uow.tx).withdraw(author.chat, OutboxMessage.key(name))

        try:
            await self._core.transact(finish)
        except StoreAwayError as error:
            log.warning("a workshop job's answer is lost", cause=error.ailment)


def answering(answer: Screen | Action | None) -> HandIn:
    """One that stores nothing else."""

    async def hand_in(_: UnitOfWork) -> Action | None:
        return Send(screen=answer) if isinstance(answer, Screen) else answer

    return hand_in
