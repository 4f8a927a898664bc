"""One lease's worth of work on a chat: what it should show and send, drawn from what is stored."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Self

import structlog

from tgbot.chat.delivery import late_calls, lockouts, nights, notices, plan, resend
from tgbot.chat.delivery.chat_state import ChatState, StaleMessage
from tgbot.chat.delivery.group_chat import FAREWELL_KEY
from tgbot.chat.delivery.outbox import LeaveGroup, OutboxMessage
from tgbot.chat.delivery.queue import Lease
from tgbot.chat.failures import Fate
from tgbot.chat.renderer import Renderer
from tgbot.chat.screen_state import ScreenState, screen_name, screen_state
from tgbot.chat.screens.looks import shows_history
from tgbot.nights.model import Agenda, Night, NightNotice
from tgbot.store import StoreAwayError, UnreadableError
from tgbot.support.clock import DAY, MINUTE
from tgbot.tables import quiet
from tgbot.tables.model.group import Group
from tgbot.tables.model.notice import Notice
from tgbot.tables.model.person import Person
from tgbot.tables.model.table import Table
from tgbot.tables.model.venue import Viewer
from tgbot.tables.unit_of_work import UnitOfWork, report_unreadable

log = structlog.get_logger()

RETRY_SECONDS = MINUTE  # by then a newer replica may be there, which can read or draw it
NOTICE_PATIENCE = DAY  # for a result that cannot be drawn, or that its chat refuses

_REDO = "redo "  # such a key is in the chat's state, not in its hash


@dataclass
class ChatJob:
    lease: Lease
    state: ChatState
    reader: Person | None  # None: a group
    table_ids: list[str]
    night_ids: list[str] = field(default_factory=list)
    outbox: dict[str, OutboxMessage] = field(default_factory=dict)  # by key
    notices: dict[str, Notice] = field(default_factory=dict)  # those that it was drawn from
    paints: list[plan.Paint] = field(default_factory=list)
    finished: list[str] = field(default_factory=list)
    wake_at: float | None = None
    watched: str = ""  # a table whose hand stands still, since its player has it open in the app
    hushed: set[str] = field(default_factory=set)  # the tables and keys that must make no sound

    @classmethod
    def of(cls, lease: Lease) -> Self:
        chat_id, reader, table_ids = lease.chat.id, None, []
        if lease.owner and lease.chat.private:
            reader = Person.from_json(lease.owner, chat_id)
            table_ids = reader.tables
        elif lease.owner:
            table_ids = list(Group.from_json(lease.owner, chat_id).tables.values())
        state = ChatState.from_json(lease.state, chat_id) if lease.state else ChatState()
        if lease.follows_lost_call or lease.may_be_ahead:
            for live in state.live.values():
                live.digest = ""
        if lease.opened:
            for lockout in state.lockouts:
                lockout.try_at = 0
        return cls(lease, state, reader, table_ids)

    async def draw(
        self, renderer: Renderer, tables: Mapping[str, Table | None], reads: UnitOfWork
    ) -> None:
        """`tables` has None for one that is gone, and lacks one that cannot be read."""
        now, is_open = reads.now, not self.reader or self.reader.reachable
        for key, stored in self.lease.outbox():
            with self._on_its_own(key, now):
                await self._draw_outgoing(renderer, key, stored, reads)
        if self.lease.agenda:
            with self._on_its_own(Agenda.kind, now):
                self.night_ids = Agenda.from_json(self.lease.agenda, self.lease.chat.id).shown
        for night_id in self.night_ids if is_open else ():
            with self._on_its_own(night_id, now):
                await self._draw_night(renderer, night_id, reads)
        for table_id in self.table_ids if is_open else ():
            with self._on_its_own(table_id, now):
                if table_id not in self.lease.screens:
                    raise UnreadableError(f"chat:{self.lease.chat.id}: its tables were not fetched")
                if table_id not in tables:
                    self._wake(now + RETRY_SECONDS)
                elif (table := tables[table_id]) and Viewer(*self.lease.chat) in table.audience:
                    await self._draw_table(renderer, table, reads)
        if self.lease.follows_lost_call:
            late_calls.expect(self.state, now, sent=True)  # nothing tells what the call was
        late_calls.check(self.state, now)
        for message_id, again in late_calls.to_write_again(self.state):
            self.outbox[f"{_REDO}{message_id}"] = again

    @contextmanager
    def _on_its_own(self, what: str, now: float) -> Iterator[None]:
        """What cannot be read or drawn is tried again later, and holds up nothing else."""
        try:
            yield
        except StoreAwayError:
            raise
        except UnreadableError as error:
            report_unreadable(error)
            self._wake(now + RETRY_SECONDS)
        except Exception:
            log.exception("a screen cannot be drawn", of=what)
            self._wake(now + RETRY_SECONDS)

    @property
    def due_again_at(self) -> float | None:
        times = [self.wake_at, *(each.until for each in self.state.fleeting)]
        times += self.state.late_call.checks_at if self.state.late_call else []
        return min(filter(None, times), default=None)

    def _wake(self, at: float) -> None:
        self.wake_at = min(self.wake_at or at, at)

    async def _draw_outgoing(
        self, renderer: Renderer, key: str, stored: bytes, reads: UnitOfWork
    ) -> None:
        kind, _, name = key.partition(":")
        if kind == Notice.kind:
            await self._draw_notice(renderer, key, Notice.from_json(stored, name), reads)
        elif kind == NightNotice.kind:
            notice = NightNotice.from_json(stored, name)
            night = await reads.tx.get(Night, notice.night)
            if night and (self.reader or not self.lease.chat.private):
                self.outbox[key] = nights.message_for(name, night, notice, renderer, self.reader)
            else:
                self.finished.append(key)
        else:
            self.outbox[key] = OutboxMessage.from_json(stored, name)

    async def _draw_notice(
        self, renderer: Renderer, key: str, notice: Notice, reads: UnitOfWork
    ) -> None:
        self.notices[key], name = notice, key.partition(":")[2]
        table = Table.from_json(notice.table, name)
        ctx = await renderer.context_in(notice.locale, table, notice.viewer.user)
        if await self._is_silent(notice, table, reads):
            self.hushed.add(key)
        try:
            self.outbox[key] = notices.message_for(name, table, notice, ctx)
        except Exception:
            if reads.now > notice.at + NOTICE_PATIENCE:
                self.finished.append(key)
            raise

    async def _is_silent(self, notice: Notice, table: Table, reads: UnitOfWork) -> bool:
        if await quiet.must_hush(reads, table, self.reader):
            return True
        # A slow game's 🏆 rings once: in its group, unless someone there is asleep.
        is_repeat = notice.news == "game-over" and self.reader and table.venue.slow_number
        return bool(is_repeat) and not await quiet.must_hush(reads, table, None)

    async def _draw_night(self, renderer: Renderer, night_id: str, reads: UnitOfWork) -> None:
        if watched_until := self.lease.watched.get(night_id):
            self._wake(watched_until)
            screen = await screen_state(reads, night_id, self.lease.chat.id)
            if not resend.is_asked_for(screen, self.state.live.get(night_id), reads.now):
                return
        if paint := await nights.paint_of(
            reads, renderer, night_id, self.lease.chat.id, self.reader
        ):
            self.paints.append(paint)

    async def _draw_table(self, renderer: Renderer, table: Table, reads: UnitOfWork) -> None:
        now = reads.now
        stored, name = self.lease.screens[table.id], screen_name(table.id, self.lease.chat.id)
        screen = ScreenState.from_json(stored, name) if stored else ScreenState()
        live = self.state.live.get(table.id)
        # A night's page turns to its guest's new table by itself.
        watches, fixture = self.lease.watched, table.venue.fixture
        if watched_until := table.play and (
            watches.get(table.id) or (fixture and watches.get(fixture.night))
        ):
            self._wake(watched_until)
            if not resend.is_asked_for(screen, live, now):
                self.watched = table.id
                return
        ctx = await renderer.context(table, self.reader, history=shows_history(screen.menu))
        own = ctx.table.own
        if (
            self.lease.follows_lost_call
            and live
            and own
            and resend.may_have_a_newer_copy(live, own)
        ):
            live.give_up()
        muted = bool(self.reader and self.reader.muted)
        notify_at = remind_at = None
        if self.reader and not watched_until:
            hours = await quiet.hours_of(reads, self.reader, table)
            notify_at = resend.notify_at(ctx.table, screen, live, now, muted=muted)
            notify_at = notify_at and hours.waking_from(notify_at)
            remind_at = resend.remind_at(ctx.table, screen, live, hours, now)
        for at in (notify_at, remind_at):
            if at and at > now:
                self._wake(at)
        if table.options.slow and (
            await quiet.must_hush(reads, table, self.reader)
            or resend.has_just_rung(self.state, table.id, now)
        ):
            self.hushed.add(table.id)
        shared = None if own else table.venue.shared_chat
        topic = shared.topic if shared else 0
        if shared and not shared.reachable:
            self._probe(table.id, topic, now)
        self.paints.append(
            plan.paint_of(
                ctx, screen, topic, notifies=notify_at == now, reminds=remind_at == now, muted=muted
            )
        )

    def _probe(self, table_id: str, topic: int, now: float) -> None:
        """Painting a table that is cut off is the try that finds its group open again."""
        if not lockouts.of(self.state, topic):
            lockouts.add(self.state, topic, now)
        if live := self.state.live.get(table_id):
            live.digest = ""

    def finish(self, keys: Iterable[str]) -> None:
        for key in dict.fromkeys(keys):
            self.outbox.pop(key, None)
            if key.startswith(_REDO):
                self.state.redo.pop(int(key.removeprefix(_REDO)), None)
            else:
                self.finished.append(key)

    def is_hushed(self, chore: plan.Chore) -> bool:
        if isinstance(chore, plan.Paint):
            return chore.table_id in self.hushed
        return isinstance(chore, plan.Deliver) and chore.names[0] in self.hushed

    def is_done(self, chore: plan.Chore) -> bool:
        """Whether a message has gone through, and is not just to be tried in another way."""
        if isinstance(chore, plan.Paint):
            return chore.is_shown(self.state)
        return isinstance(chore, plan.Deliver) and chore.names[0] not in self.outbox

    def note_failure(self, chore: plan.Chore, fate: Fate, now: float, *, sent: bool) -> None:
        """`sent`: the call was for a new message."""
        state = self.state
        state.failures += 1
        if fate is Fate.UNSENT or isinstance(chore, StaleMessage):
            return
        if fate is Fate.UNANSWERED or not sent:
            late_calls.expect(state, now, sent=sent)
        if fate is Fate.FAILED or not sent:
            return
        state.silences += 1
        if isinstance(chore, plan.Deliver) and not chore.outgoing.vital:
            # Each try may have left a copy, and a reply is not worth a third.
            if chore.names[0] in state.unanswered:
                self.finish(chore.names)
            state.unanswered.append(chore.names[0])

    def next_chore(self, now: float) -> plan.Chore | None:
        self.finish(plan.prune(self.state, self.outbox, [*self.table_ids, *self.night_ids], now))
        if self.state.fleeting and not self.outbox:
            plan.bring_down(self.state, self.paints)
        paints = [paint for paint in self.paints if self._may_try(paint.topic, now)]
        outbox = {key: each for key, each in list(self.outbox.items()) if self._may_send(key, now)}
        if not (self.outbox or self.paints):
            self.state.lockouts.clear()
        return plan.next_chore(self.state, paints, outbox, rationed=self.lease.rationed)

    def _may_try(self, topic: int, now: float) -> bool:
        if (at := lockouts.next_try(self.state, topic)) > now:
            self._wake(at)
        return at <= now

    def _may_send(self, key: str, now: float) -> bool:
        outgoing = self.outbox[key]
        if key.startswith(_REDO) and int(key.removeprefix(_REDO)) not in self.state.redo:
            del self.outbox[key]
            return False
        if isinstance(outgoing.action, LeaveGroup) and FAREWELL_KEY in self.outbox:
            return False
        if outgoing.not_before > now:
            self._wake(outgoing.not_before)
            return False
        # A person who unblocks the bot is heard from, so their chat needs no tries.
        blocked = outgoing.vital and self.reader is not None and not self.reader.reachable
        if not blocked and self._may_try(outgoing.topic, now):
            return True
        if now < outgoing.posted_at + NOTICE_PATIENCE:
            self._wake(outgoing.posted_at + NOTICE_PATIENCE)
        else:
            self.finish([key])
        return False
