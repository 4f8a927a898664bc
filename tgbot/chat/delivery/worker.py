"""Leases chats that are out of date, and makes one call to each."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat, TelegramRetryAfter

from tgbot.chat.client import CALL_ERRORS
from tgbot.chat.delivery import call_limit, lockouts, plan, queue
from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.group_chat import GREETING_KEY, move_group, owe_greeting
from tgbot.chat.delivery.job import RETRY_SECONDS, ChatJob
from tgbot.chat.delivery.outbox import Replace, Send
from tgbot.chat.delivery.pacing import Pacing
from tgbot.chat.delivery.photo_cache import PhotoCache
from tgbot.chat.delivery.queue import ChatRef, Lease, Rank
from tgbot.chat.delivery.sender import MessageSender
from tgbot.chat.failures import Failure, cause_of, failure_of, fate_of
from tgbot.chat.renderer import Renderer
from tgbot.store import StoreAwayError, UnreadableError
from tgbot.support import metrics
from tgbot.support.worker import Worker
from tgbot.tables import presence
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import Core, UnitOfWork, report_unreadable

log = structlog.get_logger()

IDLE_SECONDS = 60  # only for work that came with no signal
RELEASE_ATTEMPTS = 10
RELEASE_PAUSE = 0.5
RELEASE_WITHIN = 0.02  # the leases of one move end at different moments, and can share one write
RENEW_SECONDS = 0.9
SLOW_SECONDS = 3  # a prompt that takes longer to paint does not count against its player


@dataclass(eq=False)
class _Call:
    lease: Lease
    began: float
    renewed_at: float
    chore: plan.Chore | None = None  # while Telegram has yet to answer
    reported: bool = False  # as slow


def _report_held_up(reports: UnitOfWork, lease: Lease, chore: plan.Chore | None) -> None:
    if isinstance(chore, plan.Paint) and chore.timed and chore.prompt:
        presence.prompt_held_up(reports, chore.table_id, lease.chat.id, chore.decision)


class DeliveryWorker(Worker):
    def __init__(self, core: Core, bot: Bot, renderer: Renderer, pacing: Pacing) -> None:
        super().__init__(core.store.alarms[queue.QUEUE], core.clock, IDLE_SECONDS)
        self._core = core
        self._store = core.store
        self._bot = bot
        self._renderer = renderer
        self._pacing = pacing
        self._photos = PhotoCache(core, renderer.games)
        self._calls: set[_Call] = set()

    async def claim(self, most: int) -> float:
        claim = await queue.claim(self._store, self._clock(), most)
        tables: dict[str, Table | None] = {}
        upgraded = set()
        for table_id, stored in claim.tables.items():
            try:
                table, former = self._store.recent.get(stored), None
                if stored and not table:
                    table, former = Table.open(stored, table_id)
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
                self.start(queue.put_back(self._store, lease, self._clock()))
            await asyncio.sleep(0)  # lets its call leave before the next screen is drawn
        return claim.next_due

    async def _upgrade(self, table_id: str) -> None:
        await self._core.transact(lambda uow: uow.find_table(table_id))

    async def renew(self) -> None:
        now = self._clock()
        if not (slow := [call for call in self._calls if now - call.renewed_at >= RENEW_SECONDS]):
            return
        await queue.renew(self._store, (call.lease for call in slow), now)
        reports = UnitOfWork(self._core)
        for call in slow:
            call.renewed_at = now
            if call in self._calls and not call.reported and now - call.began > SLOW_SECONDS:
                call.reported = True
                _report_held_up(reports, call.lease, call.chore)
        await reports.tx.commit()

    async def _serve(self, lease: Lease, tables: Mapping[str, Table | None]) -> None:
        now = self._clock()
        self._calls.add(call := _Call(lease, now, now))
        try:
            await self._attend(call, tables)
        finally:
            self._calls.discard(call)

    async def _attend(self, call: _Call, tables: Mapping[str, Table | None]) -> None:
        lease, ready_at = call.lease, call.began
        try:
            job = ChatJob.of(lease)
        except UnreadableError as error:
            report_unreadable(error)
            await queue.put_back(self._store, lease, ready_at + RETRY_SECONDS)
            return
        await job.draw(self._renderer, tables, UnitOfWork(self._core, read_only=True))

        reports = UnitOfWork(self._core)  # never committed: it joins the write that ends the lease
        kept_rank = Rank.TIDYING
        if chore := job.next_chore(ready_at):
            call.chore = chore
            pause = await self._take(job, chore, reports)
            call.chore, now = None, self._clock()
            if isinstance(chore, plan.Paint) and chore.timed and chore.is_shown(job.state):
                presence.prompt_shown(reports, chore.table_id, lease.chat.id, chore.decision, now)
            elif pause or job.state.failures:
                _report_held_up(reports, lease, chore)
                kept_rank = lease.rank  # whoever has tapped is still waiting
            ready_at = max(self._pacing.after_call(lease.chat, job.state, now), now + pause)
            chore = job.next_chore(now)
        elif lease.rationed:
            reports.tx.commands += call_limit.refund(self._store)
        more = min(plan.rank_of(chore), kept_rank) if chore else None
        await self._release(job, reports, ready_at, more=more)

    async def _take(self, job: ChatJob, chore: plan.Chore, reports: UnitOfWork) -> float:
        """Make the call, and return for how long Telegram wants the chat left alone."""
        chat, state, began = job.lease.chat, job.state, self._clock()
        alerted = set(state.alerts)
        sender = MessageSender(
            self._bot, self._photos, self._clock, chat, state, job.lease.home_topic
        )
        try:
            finished = await sender.take(chore, hushed=job.is_hushed(chore))
            job.finish(finished)
        except TelegramRetryAfter as error:
            await self._note_refusal(chat)
            return error.retry_after
        except TelegramMigrateToChat as error:
            await self._follow(job, error.migrate_to_chat_id)
        except CALL_ERRORS as error:
            if (failure := failure_of(error)) in (Failure.CHAT_GONE, Failure.REFUSED):
                return await self._shut_out(job, chore, began, None)
            if failure is Failure.TOPIC_GONE:
                return await self._shut_out(
                    job, chore, began, sender.sent_to or plan.topic_of(chore)
                )
            log.warning("a call failed", chat=chat.id, cause=cause_of(error))
            job.note_failure(chore, fate_of(error), self._clock(), sent=sender.sent_to is not None)
            return 0
        else:
            reports.tx.commands += call_limit.count_call(self._store, self._clock())
            await self._report_alerts(job, finished, alerted)
            await self._report_opened(job, chore)
            if since := job.lease.dirty_since:
                kind = "private" if chat.private else "group"
                metrics.TAP_TO_SCREEN.labels(kind).observe(self._clock() - since)
        state.failures = state.silences = 0
        return 0

    async def _note_refusal(self, chat: ChatRef) -> None:
        if ceiling := await call_limit.note_refusal(self._store, chat.id, self._clock()):
            metrics.CALL_LIMIT.set(ceiling)
            log.info("Telegram limits the whole bot", calls_a_second=round(ceiling))

    async def _report_opened(self, job: ChatJob, chore: plan.Chore) -> None:
        if not (job.state.lockouts and job.is_done(chore)):
            return
        if lockouts.lift(job.state, topic := plan.topic_of(chore)):
            reopened = partial(presence.group_reopened, chat_id=job.lease.chat.id, topic=topic)
            await self._core.transact(reopened)

    async def _report_alerts(self, job: ChatJob, keys: Iterable[str], before: set[str]) -> None:
        """A subscription lasts until its alert has gone out."""
        for key in keys if job.state.alerts.keys() - before else ():
            table = Table.from_json(job.notices[key].table, key)
            report = partial(presence.alert_sent, table=table, user=job.lease.chat.id)
            await self._core.transact(report)

    async def _follow(self, job: ChatJob, new_id: int) -> None:
        async def move(uow: UnitOfWork) -> None:
            await move_group(uow, job.lease.chat.id, new_id)
            for key, outgoing in job.outbox.items():
                if key not in job.lease.fields:
                    continue
                # Old message ids mean nothing in the new chat.
                if isinstance(old := outgoing.action, Replace):
                    outgoing.action = Send(screen=old.screen, fleeting=old.fleeting)
                moved = job.notices.get(key) or outgoing
                ChatWrites.of(uow.tx).put(ChatRef("group", new_id), moved, key.partition(":")[2])

        await self._core.transact(move)
        job.finish(list(job.outbox))
        job.paints.clear()
        job.state.live.clear()
        job.state.stale.clear()
        job.state.fleeting.clear()
        job.state.late_call = None

    async def _shut_out(
        self, job: ChatJob, chore: plan.Chore, since: float, topic: int | None
    ) -> float:
        """The chat, or this topic of it, refuses the bot. Its results wait for it to open."""
        chat, state = job.lease.chat, job.state
        if chat.private and topic:
            state.lost_topics = [*state.lost_topics[-3:], topic]
            return 0
        if chat.private:
            state.alerts.clear()
            await self._core.transact(lambda uow: presence.person_lost(uow, chat.id, since))
            job.paints.clear()
        else:
            lockouts.add(state, topic, self._clock())
            await self._core.transact(partial(presence.group_lost, chat_id=chat.id, topic=topic))
        waits = not chat.private or job.reader is not None
        job.finish(
            [
                key
                for key, each in job.outbox.items()
                if topic in (None, each.topic)
                and not (waits and each.vital and key != GREETING_KEY)
            ]
        )
        if isinstance(chore, plan.Deliver) and chore.names == (GREETING_KEY,):
            await self._core.transact(partial(owe_greeting, chat_id=chat.id))
        if job.reader:
            job.reader.reachable = False
        return 0

    async def _release(
        self, job: ChatJob, reports: UnitOfWork, ready_at: float, *, more: Rank | None
    ) -> None:
        state = job.state
        if job.watched:
            key = queue.key_of(self._store, job.lease.chat.id)
            reports.tx.commands.append(("HSET", key, "watched", job.watched))
        idle = state.empty and not job.due_again_at
        for attempts_left in reversed(range(RELEASE_ATTEMPTS)):
            try:
                await queue.release(
                    self._store,
                    job.lease,
                    state.to_json(),
                    ready_at=ready_at,
                    more=more,
                    finished=job.finished,
                    linger=max(state.busy_until, ready_at) - self._clock() if idle else None,
                    wake_at=job.due_again_at,
                    also=reports.tx.commands,
                    within=RELEASE_WITHIN if more is None and self.is_running else 0,
                )
                return
            except StoreAwayError:
                # Worth waiting for: without this write, a message just sent is sent again.
                if not attempts_left:
                    raise
                await asyncio.sleep(RELEASE_PAUSE)
