"""Leases chats that are out of date, and makes one call to each."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat, TelegramRetryAfter

from tgbot import metrics
from tgbot.clock import MINUTE
from tgbot.delivery import plan
from tgbot.delivery.api import CALL_ERRORS
from tgbot.delivery.brush import Brush
from tgbot.delivery.canvas import Canvas, Litter
from tgbot.delivery.faults import Fault, fault_of
from tgbot.delivery.gallery import Gallery
from tgbot.delivery.letter import Letter
from tgbot.delivery.pacing import Pacing
from tgbot.store import StoreAwayError, UnreadableError, chats
from tgbot.store.chats import Lease
from tgbot.tables import groups, presence
from tgbot.tables.chats import Group, Person
from tgbot.tables.desk import Desk, House, report_unreadable
from tgbot.tables.sight import sight_of
from tgbot.tables.table import Table
from tgbot.worker import Worker

log = structlog.get_logger()

RELEASE_ATTEMPTS = 10


@dataclass
class Errand:
    """One lease's worth of work on a chat."""

    lease: Lease
    canvas: Canvas
    letters: dict[str, Letter]
    live: list[str]  # the tables that the chat has a message for
    reachable: bool
    paints: list[plan.Paint] = field(default_factory=list)
    finished: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, lease: Lease) -> "Errand":
        chat_id = lease.chat_id
        live, reachable = [], True
        if lease.owner and chat_id < 0:
            live = list(Group.read(lease.owner, chat_id).tables.values())
        elif lease.owner:
            person = Person.read(lease.owner, chat_id)
            live, reachable = person.tables, person.reachable
        canvas = Canvas.read(lease.canvas, chat_id) if lease.canvas else Canvas()
        if lease.in_doubt:
            for posted in canvas.posted.values():
                posted.digest = ""
        letters = {name: Letter.read(stored, name) for name, stored in lease.letters()}
        return cls(lease, canvas, letters, live, reachable)

    def finish(self, names: Iterable[str]) -> None:
        for name in dict.fromkeys(names):
            self.finished.append(name)
            del self.letters[name]

    def next_step(self, now: float) -> plan.Step | None:
        self.finished += plan.tidy(self.canvas, self.letters, self.live, now)
        return plan.next_step(self.canvas, self.paints, self.letters)


class Courier(Worker):
    def __init__(self, house: House, bot: Bot, username: str, pacing: Pacing) -> None:
        super().__init__(house.store.chat_alarm, house.clock)
        self._house = house
        self._store = house.store
        self._bot = bot
        self._username = username
        self._pacing = pacing
        self._gallery = Gallery(house)

    async def claim(self, most: int) -> float:
        claim = await chats.claim(self._store, self._clock(), most)
        tables = {}
        for table_id, stored in claim.tables.items():
            try:
                if stored:
                    tables[table_id] = Table.read(stored, table_id)
            except UnreadableError as error:
                report_unreadable(error)
        for lease in claim.leases:
            self.start(self._serve(lease, tables))
            await asyncio.sleep(0)  # lets its call leave before the next screen is drawn
        return claim.next_due

    async def _serve(self, lease: Lease, tables: dict[str, Table]) -> None:
        try:
            errand, chat_id = Errand.of(lease), lease.chat_id
        except UnreadableError as error:
            report_unreadable(error)
            later = self._clock() + MINUTE
            await chats.release(self._store, lease, lease.canvas, ready_at=later, more=True)
            return
        for table_id in errand.live if errand.reachable else ():
            if (table := tables.get(table_id)) and (paint := await self._paint_of(table, chat_id)):
                errand.paints.append(paint)

        ready_at = self._clock()
        if step := errand.next_step(ready_at):
            pause = await self._take(errand, step)
            now = self._clock()
            ready_at = max(self._pacing.after_call(chat_id, errand.canvas, now), now + pause)
            step = errand.next_step(now)
        await self._release(errand, ready_at, more=step is not None)

    async def _paint_of(self, table: Table, chat_id: int) -> plan.Paint | None:
        if chat_id not in table.people and (table.chat_id != chat_id or table.cut_off):
            return None
        try:
            edition = await self._house.shelf.of(table)
            sight = sight_of(table, edition, chat_id if chat_id > 0 else None)
            return plan.paint_of(sight, self._username)
        except UnreadableError as error:
            report_unreadable(error)
        except StoreAwayError:
            raise
        except Exception:
            # The chat's other tables and its letters go on.
            log.exception("a screen cannot be drawn", table=table.id)
        return None

    async def _take(self, errand: Errand, step: plan.Step) -> float:
        """Make the call, and return for how long Telegram wants the chat left alone."""
        chat_id, canvas, began = errand.lease.chat_id, errand.canvas, self._clock()
        try:
            brush = Brush(self._bot, self._gallery, self._clock, chat_id, canvas)
            errand.finish(await brush.take(step))
        except TelegramRetryAfter as error:
            return error.retry_after
        except TelegramMigrateToChat as error:
            await self._follow(errand, error.migrate_to_chat_id)
        except CALL_ERRORS as error:
            if (fault := fault_of(error)) not in (Fault.CHAT_GONE, Fault.TOPIC_GONE):
                canvas.failures += 1
                # The error's text may quote a body, and a body may quote a hand.
                log.warning("a call failed", chat=chat_id, error=type(error).__name__)
                return 0
            await self._shut_out(errand, step, began, whole_chat=fault is Fault.CHAT_GONE)
        else:
            if since := errand.lease.dirty_since:
                kind = "private" if chat_id > 0 else "group"
                metrics.TAP_TO_SCREEN.labels(kind).observe(self._clock() - since)
        canvas.failures = 0
        return 0

    async def _follow(self, errand: Errand, new_id: int) -> None:
        async def move(desk: Desk) -> None:
            await groups.migrate(desk, errand.lease.chat_id, new_id)
            for name, letter in errand.letters.items():
                # Old message ids mean nothing in the new chat.
                desk.tx.post(new_id, name, letter.model_copy(update={"replaces": None}))

        await self._house.transact(move)
        errand.finish(list(errand.letters))
        errand.paints.clear()
        errand.canvas.posted.clear()
        errand.canvas.litter.clear()

    async def _shut_out(
        self, errand: Errand, step: plan.Step, since: float, whole_chat: bool
    ) -> None:
        assert not isinstance(step, Litter)
        chat_id = errand.lease.chat_id
        topic = step.topic if isinstance(step, plan.Paint) else step.letter.topic
        if chat_id > 0:
            await self._house.transact(lambda desk: presence.lose_touch(desk, chat_id, since))
        else:
            lost = None if whole_chat else topic
            await self._house.transact(lambda desk: groups.cut_off(desk, chat_id, lost))
        errand.finish(
            [n for n, letter in errand.letters.items() if whole_chat or letter.topic == topic]
        )
        errand.paints = [] if whole_chat else [p for p in errand.paints if p.topic != topic]

    async def _release(self, errand: Errand, ready_at: float, *, more: bool) -> None:
        canvas = errand.canvas
        linger = max(canvas.busy_until, ready_at) - self._clock() if canvas.empty else None
        for attempts_left in reversed(range(RELEASE_ATTEMPTS)):
            try:
                await chats.release(
                    self._store,
                    errand.lease,
                    canvas.written(),
                    ready_at=ready_at,
                    more=more,
                    finished=errand.finished,
                    linger=linger,
                )
                return
            except StoreAwayError:
                # Worth waiting for: without this write, a message just sent is sent again.
                if not attempts_left:
                    raise
                await asyncio.sleep(0.5)
