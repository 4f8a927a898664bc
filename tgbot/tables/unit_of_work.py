"""The unit of work of one update or timer: a transaction that knows tables."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar

import structlog

from tgbot import metrics
from tgbot.clock import Clock
from tgbot.store import ConflictError, Store, StoreAwayError, Transaction, UnreadableError
from tgbot.tables.chats import Group, Person
from tgbot.tables.deck_registry import DeckRegistry
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import Table
from tgbot.tables.view import TableView, state_of, view_of

log = structlog.get_logger()

T = TypeVar("T")

Closing = Literal["stopped", "expired", "deserted", "cut-off"]
Parting = Literal["left", "kicked", "handed-over", "not-ready"]

_ATTEMPTS = 30


class Notifier(Protocol):
    """Puts news into outboxes, in the same write as its cause."""

    def round_over(self, uow: "UnitOfWork", table_view: TableView) -> None: ...
    def game_over(self, uow: "UnitOfWork", table_view: TableView) -> None: ...
    def closed(self, uow: "UnitOfWork", table_view: TableView, why: Closing) -> None: ...
    def parted(self, uow: "UnitOfWork", table_view: TableView, why: Parting) -> None: ...
    def cut_off(self, uow: "UnitOfWork", table_view: TableView) -> None: ...
    def invite(self, uow: "UnitOfWork", table_view: TableView, user: int, locale: str) -> None: ...


@dataclass(frozen=True)
class AppContext:
    """What all tables share."""

    store: Store
    decks: DeckRegistry
    notifier: Notifier
    clock: Clock
    default_locale: str
    turn_seconds: float
    throw_in_seconds: float
    computer_delay: float

    async def transact(
        self, work: Callable[["UnitOfWork"], Awaitable[T]], update: tuple[int, int] | None = None
    ) -> T:
        """Do `work` and write its changes at once; again from the start if it lost a race."""
        for attempt in range(_ATTEMPTS):
            uow = UnitOfWork(self)
            result = await work(uow)
            try:
                await uow.tx.commit(update)
            except ConflictError:
                await asyncio.sleep(random.uniform(0, 0.002 * attempt))
                continue
            for game in uow.moves_made:
                metrics.MOVES.labels(game).inc()
            return result
        raise StoreAwayError("too many writers at once")


def report_unreadable(error: UnreadableError) -> None:
    metrics.UNREADABLE.inc()
    log.error("stored data cannot be read and is left as it is", cause=str(error))


class UnitOfWork:
    def __init__(self, app: AppContext) -> None:
        self.app = app
        self.notifier = app.notifier
        self.now = app.clock()
        self.tx = Transaction(app.store, self.now)
        self.moves_made: list[str] = []

    async def group(self, chat_id: int) -> Group:
        blank = Group(chat_id=chat_id, first_id=chat_id, locale=self.app.default_locale)
        group = await self.tx.get_or(chat_id, blank)
        return await self.group(group.moved_to) if group.moved_to else group

    async def person(self, user: int) -> Person:
        return await self.tx.get_or(user, Person(id=user))

    async def table(self, table_id: str) -> Table:
        if table := await self.find_table(table_id):
            return table
        raise Refusal("table-gone")

    async def find_table(self, table_id: str) -> Table | None:
        """Read to its depths, so that nothing is ever written over a table that cannot be."""
        table = await self.tx.get(Table, table_id)
        if table:
            edition = await self.app.decks.of(table)
            if table.play:
                state_of(table, edition)
        return table

    async def tables(self, owner: Group | Person) -> list[Table]:
        """Those that can be read, so that a damaged one holds up no other."""
        tables = []
        for table_id in owner.tables.values() if isinstance(owner, Group) else owner.tables:
            try:
                if table := await self.find_table(table_id):
                    tables.append(table)
            except UnreadableError as error:
                report_unreadable(error)
        return tables

    async def table_view(self, table: Table, user: int | None = None) -> TableView:
        return view_of(table, await self.app.decks.of(table), user)

    async def table_views(self, table: Table) -> list[TableView]:
        """One for each chat that shows the table."""
        viewers = [*table.people, *([None] if table.chat_id and not table.cut_off else [])]
        return [await self.table_view(table, user) for user in viewers]

    def repaint(self, table: Table) -> None:
        for user in table.people:
            self.tx.repaint(user)
        if table.chat_id:
            self.tx.repaint(table.chat_id)

    def touch(self, table: Table) -> None:
        """Something happened that everyone sees, and that shows the table to be alive."""
        table.active_at = self.now
        self.tx.set_timer(table.id, table.due_at)
        self.repaint(table)
