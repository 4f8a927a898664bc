"""Leases chats that are out of date, and makes one call to each."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat, TelegramRetryAfter

from tgbot import metrics
from tgbot.chat.client import CALL_ERRORS
from tgbot.chat.delivery import plan
from tgbot.chat.delivery.chat_state import ChatState, StaleMessage
from tgbot.chat.delivery.outbox import OutboxMessage
from tgbot.chat.delivery.pacing import Pacing
from tgbot.chat.delivery.photo_cache import PhotoCache
from tgbot.chat.delivery.sender import MessageSender
from tgbot.chat.failures import Failure, failure_of
from tgbot.clock import MINUTE
from tgbot.store import StoreAwayError, UnreadableError, chats
from tgbot.store.chats import Lease
from tgbot.tables import groups, presence
from tgbot.tables.chats import Group, Person
from tgbot.tables.table import Table
from tgbot.tables.unit_of_work import AppContext, UnitOfWork, report_unreadable
from tgbot.tables.view import view_of
from tgbot.worker import Worker

log = structlog.get_logger()

RELEASE_ATTEMPTS = 10


@dataclass
class ChatJob:
    """One lease's worth of work on a chat."""

    lease: Lease
    state: ChatState
    outbox: dict[str, OutboxMessage]
    live: list[str]  # the tables that the chat has a message for
    reachable: bool
    paints: list[plan.Paint] = field(default_factory=list)
    finished: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, lease: Lease) -> "ChatJob":
        chat_id = lease.chat_id
        live, reachable = [], True
        if lease.owner and chat_id < 0:
            live = list(Group.from_json(lease.owner, chat_id).tables.values())
        elif lease.owner:
            person = Person.from_json(lease.owner, chat_id)
            live, reachable = person.tables, person.reachable
        state = ChatState.from_json(lease.state, chat_id) if lease.state else ChatState()
        if lease.in_doubt:
            for posted in state.posted.values():
                posted.digest = ""
        outbox = {name: OutboxMessage.from_json(stored, name) for name, stored in lease.outbox()}
        return cls(lease, state, outbox, live, reachable)

    def finish(self, names: Iterable[str]) -> None:
        for name in dict.fromkeys(names):
            self.finished.append(name)
            del self.outbox[name]

    def next_step(self, now: float) -> plan.Step | None:
        self.finished += plan.prune(self.state, self.outbox, self.live, now)
        return plan.next_step(self.state, self.paints, self.outbox)


class DeliveryWorker(Worker):
    def __init__(self, app: AppContext, bot: Bot, username: str, pacing: Pacing) -> None:
        super().__init__(app.store.chat_alarm, app.clock)
        self._app = app
        self._store = app.store
        self._bot = bot
        self._username = username
        self._pacing = pacing
        self._photos = PhotoCache(app)

    async def claim(self, most: int) -> float:
        claim = await chats.claim(self._store, self._clock(), most)
        tables = {}
        for table_id, stored in claim.tables.items():
            try:
                if stored:
                    tables[table_id] = Table.from_json(stored, table_id)
            except UnreadableError as error:
                report_unreadable(error)
        for lease in claim.leases:
            self.start(self._serve(lease, tables))
            await asyncio.sleep(0)  # lets its call leave before the next screen is drawn
        return claim.next_due

    async def _serve(self, lease: Lease, tables: dict[str, Table]) -> None:
        try:
            job, chat_id = ChatJob.of(lease), lease.chat_id
        except UnreadableError as error:
            report_unreadable(error)
            later = self._clock() + MINUTE
            await chats.release(self._store, lease, lease.state, ready_at=later, more=True)
            return
        for table_id in job.live if job.reachable else ():
            if (table := tables.get(table_id)) and (paint := await self._paint_of(table, chat_id)):
                job.paints.append(paint)

        ready_at = self._clock()
        if step := job.next_step(ready_at):
            pause = await self._take(job, step)
            now = self._clock()
            ready_at = max(self._pacing.after_call(chat_id, job.state, now), now + pause)
            step = job.next_step(now)
        await self._release(job, ready_at, more=step is not None)

    async def _paint_of(self, table: Table, chat_id: int) -> plan.Paint | None:
        if chat_id not in table.people and (table.chat_id != chat_id or table.cut_off):
            return None
        try:
            edition = await self._app.decks.of(table)
            table_view = view_of(table, edition, chat_id if chat_id > 0 else None)
            return plan.paint_of(table_view, self._username)
        except UnreadableError as error:
            report_unreadable(error)
        except StoreAwayError:
            raise
        except Exception:
            # The chat's other tables and its outbox go on.
            log.exception("a screen cannot be drawn", table=table.id)
        return None

    async def _take(self, job: ChatJob, step: plan.Step) -> float:
        """Make the call, and return for how long Telegram wants the chat left alone."""
        chat_id, state, began = job.lease.chat_id, job.state, self._clock()
        try:
            sender = MessageSender(self._bot, self._photos, self._clock, chat_id, state)
            job.finish(await sender.take(step))
        except TelegramRetryAfter as error:
            return error.retry_after
        except TelegramMigrateToChat as error:
            await self._follow(job, error.migrate_to_chat_id)
        except CALL_ERRORS as error:
            if (failure := failure_of(error)) not in (Failure.CHAT_GONE, Failure.TOPIC_GONE):
                state.failures += 1
                # The error's text may quote a body, and a body may quote a hand.
                log.warning("a call failed", chat=chat_id, error=type(error).__name__)
                return 0
            await self._shut_out(job, step, began, whole_chat=failure is Failure.CHAT_GONE)
        else:
            if since := job.lease.dirty_since:
                kind = "private" if chat_id > 0 else "group"
                metrics.TAP_TO_SCREEN.labels(kind).observe(self._clock() - since)
        state.failures = 0
        return 0

    async def _follow(self, job: ChatJob, new_id: int) -> None:
        async def move(uow: UnitOfWork) -> None:
            await groups.migrate(uow, job.lease.chat_id, new_id)
            for name, outgoing in job.outbox.items():
                # Old message ids mean nothing in the new chat.
                uow.tx.post(new_id, name, outgoing.model_copy(update={"replaces": None}))

        await self._app.transact(move)
        job.finish(list(job.outbox))
        job.paints.clear()
        job.state.posted.clear()
        job.state.litter.clear()

    async def _shut_out(
        self, job: ChatJob, step: plan.Step, since: float, whole_chat: bool
    ) -> None:
        assert not isinstance(step, StaleMessage)
        chat_id = job.lease.chat_id
        topic = step.topic if isinstance(step, plan.Paint) else step.outgoing.topic
        if chat_id > 0:
            await self._app.transact(lambda uow: presence.lose_touch(uow, chat_id, since))
        else:
            lost = None if whole_chat else topic
            await self._app.transact(lambda uow: groups.cut_off(uow, chat_id, lost))
        job.finish(
            [n for n, outgoing in job.outbox.items() if whole_chat or outgoing.topic == topic]
        )
        job.paints = [] if whole_chat else [p for p in job.paints if p.topic != topic]

    async def _release(self, job: ChatJob, ready_at: float, *, more: bool) -> None:
        state = job.state
        linger = max(state.busy_until, ready_at) - self._clock() if state.empty else None
        for attempts_left in reversed(range(RELEASE_ATTEMPTS)):
            try:
                await chats.release(
                    self._store,
                    job.lease,
                    state.to_json(),
                    ready_at=ready_at,
                    more=more,
                    finished=job.finished,
                    linger=linger,
                )
                return
            except StoreAwayError:
                # Worth waiting for: without this write, a message just sent is sent again.
                if not attempts_left:
                    raise
                await asyncio.sleep(0.5)
