"""Leases chats that are out of date, and makes one call to each."""

import asyncio
from collections.abc import Iterable, Mapping
from functools import partial

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat, TelegramRetryAfter

from tgbot import metrics
from tgbot.chat.chat_state import StaleMessage
from tgbot.chat.client import CALL_ERRORS
from tgbot.chat.delivery import plan
from tgbot.chat.delivery.job import RETRY_SECONDS, ChatJob
from tgbot.chat.delivery.pacing import Pacing
from tgbot.chat.delivery.photo_cache import PhotoCache
from tgbot.chat.delivery.sender import MessageSender
from tgbot.chat.failures import Failure, failure_of
from tgbot.chat.group_chat import move_group
from tgbot.chat.renderer import Renderer
from tgbot.store import ChatRef, StoreAwayError, UnreadableError, chats
from tgbot.store.chats import Lease
from tgbot.tables import presence
from tgbot.tables.table import Table
from tgbot.tables.unit_of_work import AppContext, UnitOfWork, report_unreadable
from tgbot.worker import Worker

log = structlog.get_logger()

RELEASE_ATTEMPTS = 10
RELEASE_PAUSE = 0.5


class DeliveryWorker(Worker):
    def __init__(self, app: AppContext, bot: Bot, renderer: Renderer, pacing: Pacing) -> None:
        super().__init__(app.store.chat_alarm, app.clock)
        self._app = app
        self._store = app.store
        self._bot = bot
        self._renderer = renderer
        self._pacing = pacing
        self._photos = PhotoCache(app, renderer.games)

    async def claim(self, most: int) -> float:
        claim = await chats.claim(self._store, self._clock(), most)
        tables: dict[str, Table | None] = {}
        upgraded = set()
        for table_id, stored in claim.tables.items():
            try:
                table, former = Table.open(stored, table_id) if stored else (None, None)
                if former:
                    await self._upgrade(table_id)
                    upgraded.add(table_id)
                tables[table_id] = table
            except UnreadableError as error:
                report_unreadable(error)
        for lease in claim.leases:
            if upgraded.isdisjoint(lease.screens):
                self.start(self._serve(lease, tables))
            else:  # what it read of its screens is out of date
                self.start(chats.put_back(self._store, lease, self._clock()))
            await asyncio.sleep(0)  # lets its call leave before the next screen is drawn
        return claim.next_due

    async def _upgrade(self, table_id: str) -> None:
        await self._app.transact(lambda uow: uow.find_table(table_id))

    async def _serve(self, lease: Lease, tables: Mapping[str, Table | None]) -> None:
        ready_at = self._clock()
        try:
            job = ChatJob.of(lease)
        except UnreadableError as error:
            report_unreadable(error)
            await chats.put_back(self._store, lease, ready_at + RETRY_SECONDS)
            return
        await job.draw(self._renderer, tables, ready_at)

        reports = UnitOfWork(self._app)  # never committed: it joins the write that ends the lease
        if step := job.next_step(ready_at):
            pause = await self._take(job, step)
            now = self._clock()
            if isinstance(step, plan.Paint) and step.timed and step.is_shown(job.state):
                presence.prompt_shown(reports, step.table_id, lease.chat.id, step.decision, now)
            ready_at = max(self._pacing.after_call(lease.chat, job.state, now), now + pause)
            step = job.next_step(now)
        await self._release(job, reports, ready_at, more=step is not None)

    async def _take(self, job: ChatJob, step: plan.Step) -> float:
        """Make the call, and return for how long Telegram wants the chat left alone."""
        chat, state, began = job.lease.chat, job.state, self._clock()
        called = set(state.calls)
        try:
            sender = MessageSender(self._bot, self._photos, self._clock, chat, state)
            finished = await sender.take(step)
            job.finish(finished)
        except TelegramRetryAfter as error:
            return error.retry_after
        except TelegramMigrateToChat as error:
            await self._follow(job, error.migrate_to_chat_id)
        except CALL_ERRORS as error:
            if (failure := failure_of(error)) not in (Failure.CHAT_GONE, Failure.TOPIC_GONE):
                state.failures += 1
                # The error's text may quote a body, and a body may quote a hand.
                log.warning("a call failed", chat=chat.id, error=type(error).__name__)
                return 0
            await self._shut_out(job, step, began, whole_chat=failure is Failure.CHAT_GONE)
        else:
            await self._report_calls(job, finished, called)
            if since := job.lease.dirty_since:
                kind = "private" if chat.private else "group"
                metrics.TAP_TO_SCREEN.labels(kind).observe(self._clock() - since)
        state.failures = 0
        return 0

    async def _report_calls(self, job: ChatJob, keys: Iterable[str], before: set[str]) -> None:
        """A request to be called lasts until a call has gone out."""
        for key in keys if job.state.calls.keys() - before else ():
            table = Table.from_json(job.notices[key].table, key)
            report = partial(presence.call_sent, table=table, user=job.lease.chat.id)
            await self._app.transact(report)

    async def _follow(self, job: ChatJob, new_id: int) -> None:
        async def move(uow: UnitOfWork) -> None:
            await move_group(uow, job.lease.chat.id, new_id)
            for key, outgoing in job.outbox.items():
                # Old message ids mean nothing in the new chat.
                moved = job.notices.get(key) or outgoing.model_copy(update={"replaces": None})
                uow.tx.post(ChatRef("group", new_id), key.partition(":")[2], moved)

        await self._app.transact(move)
        job.finish(list(job.outbox))
        job.paints.clear()
        job.state.live.clear()
        job.state.stale.clear()
        job.state.fleeting.clear()

    async def _shut_out(
        self, job: ChatJob, step: plan.Step, since: float, whole_chat: bool
    ) -> None:
        assert not isinstance(step, StaleMessage)
        chat = job.lease.chat
        topic = step.topic if isinstance(step, plan.Paint) else step.outgoing.topic
        if chat.private:
            job.state.calls.clear()
            await self._app.transact(lambda uow: presence.person_lost(uow, chat.id, since))
        else:
            lost = None if whole_chat else topic
            await self._app.transact(lambda uow: presence.group_lost(uow, chat.id, lost))
        job.finish([key for key, each in job.outbox.items() if whole_chat or each.topic == topic])
        job.paints = [] if whole_chat else [p for p in job.paints if p.topic != topic]

    async def _release(
        self, job: ChatJob, reports: UnitOfWork, ready_at: float, *, more: bool
    ) -> None:
        state = job.state
        idle = state.empty and not job.due_again_at
        for attempts_left in reversed(range(RELEASE_ATTEMPTS)):
            try:
                await chats.release(
                    self._store,
                    job.lease,
                    state.to_json(),
                    ready_at=ready_at,
                    more=more,
                    finished=job.finished,
                    linger=max(state.busy_until, ready_at) - self._clock() if idle else None,
                    wake_at=job.due_again_at,
                    also=reports.tx.commands,
                )
                return
            except StoreAwayError:
                # Worth waiting for: without this write, a message just sent is sent again.
                if not attempts_left:
                    raise
                await asyncio.sleep(RELEASE_PAUSE)
