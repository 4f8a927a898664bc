"""One lease's worth of work on a chat: what it should show and send, drawn from what is stored."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Self

import structlog

from tgbot.chat import resend
from tgbot.chat.chat_state import ChatState
from tgbot.chat.delivery import notices, plan
from tgbot.chat.delivery.outbox import OutboxMessage
from tgbot.chat.renderer import Renderer
from tgbot.chat.screen_state import ScreenState, screen_name
from tgbot.chat.screens.looks import shows_history
from tgbot.clock import DAY, MINUTE
from tgbot.store import StoreAwayError, UnreadableError
from tgbot.store.chats import Lease
from tgbot.tables.group import Group
from tgbot.tables.notice import Notice
from tgbot.tables.person import Person
from tgbot.tables.table import Table
from tgbot.tables.unit_of_work import report_unreadable
from tgbot.tables.venue import Viewer

log = structlog.get_logger()

RETRY_SECONDS = MINUTE  # by then a newer replica may be there, which can read or draw it
NOTICE_PATIENCE = DAY


@dataclass
class ChatJob:
    lease: Lease
    state: ChatState
    reader: Person | None  # None: a group
    table_ids: list[str]
    outbox: dict[str, OutboxMessage] = field(default_factory=dict)  # by key
    notices: dict[str, Notice] = field(default_factory=dict)  # those that it was drawn from
    paints: list[plan.Paint] = field(default_factory=list)
    finished: list[str] = field(default_factory=list)
    wake_at: float | None = None

    @classmethod
    def of(cls, lease: Lease) -> Self:
        chat_id, reader, table_ids = lease.chat.id, None, []
        if lease.owner and lease.chat.private:
            reader = Person.from_json(lease.owner, chat_id)
            table_ids = reader.tables
        elif lease.owner:
            table_ids = list(Group.from_json(lease.owner, chat_id).tables.values())
        state = ChatState.from_json(lease.state, chat_id) if lease.state else ChatState()
        if lease.in_doubt:
            for live in state.live.values():
                live.digest = ""
        return cls(lease, state, reader, table_ids)

    async def draw(
        self, renderer: Renderer, tables: Mapping[str, Table | None], now: float
    ) -> None:
        """`tables` has None for one that is gone, and lacks one that cannot be read."""
        for key, stored in self.lease.outbox():
            with self._on_its_own(key, now):
                await self._draw_outgoing(renderer, key, stored, now)
        for table_id in self.table_ids if not self.reader or self.reader.reachable else ():
            with self._on_its_own(table_id, now):
                if table_id not in self.lease.screens:
                    raise UnreadableError(f"chat:{self.lease.chat.id}: its tables were not fetched")
                if table_id not in tables:
                    self._wake(now + RETRY_SECONDS)
                elif (table := tables[table_id]) and Viewer(*self.lease.chat) in table.viewers:
                    await self._draw_table(renderer, table, now)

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
        return min(filter(None, times), default=None)

    def _wake(self, at: float) -> None:
        self.wake_at = min(self.wake_at or at, at)

    async def _draw_outgoing(self, renderer: Renderer, key: str, stored: bytes, now: float) -> None:
        kind, _, name = key.partition(":")
        if kind != Notice.kind:
            self.outbox[key] = OutboxMessage.from_json(stored, name)
            return
        notice = self.notices[key] = Notice.from_json(stored, name)
        table = Table.from_json(notice.table, name)
        ctx = await renderer.context_in(notice.locale, table, notice.viewer.user)
        try:
            self.outbox[key] = notices.message_for(name, table, notice, ctx)
        except Exception:
            if now > notice.at + NOTICE_PATIENCE:
                self.finished.append(key)
            raise

    async def _draw_table(self, renderer: Renderer, table: Table, now: float) -> None:
        stored, name = self.lease.screens[table.id], screen_name(table.id, self.lease.chat.id)
        screen = ScreenState.from_json(stored, name) if stored else ScreenState()
        ctx = await renderer.context(table, self.reader, history=shows_history(screen.menu))
        own, live = ctx.table.own, self.state.live.get(table.id)
        if self.lease.in_doubt and live and own and resend.may_have_a_newer_copy(live, own):
            live.give_up()
        muted = bool(self.reader and self.reader.muted)
        notify_at = resend.notify_at(ctx.table, screen, live, now, muted=muted)
        if notify_at and notify_at > now:
            self._wake(notify_at)
        topic = 0 if own else table.group_venue.topic
        self.paints.append(
            plan.paint_of(ctx, screen, topic, notifies=notify_at == now, muted=muted)
        )

    def finish(self, keys: Iterable[str]) -> None:
        for key in dict.fromkeys(keys):
            self.finished.append(key)
            del self.outbox[key]

    def next_step(self, now: float) -> plan.Step | None:
        self.finished += plan.prune(self.state, self.outbox, self.table_ids, now)
        if self.state.fleeting and not self.outbox:
            plan.bring_down(self.state, self.paints)
        return plan.next_step(self.state, self.paints, self.outbox)
