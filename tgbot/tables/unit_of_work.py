"""The unit of work of one update or timer: a transaction that knows tables."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

import structlog

from engine.game import AnyGame
from tgbot.store import ConflictError, Store, StoreAwayError, UnreadableError
from tgbot.store.document import Json
from tgbot.store.timers import Span
from tgbot.support import metrics
from tgbot.support.clock import Clock
from tgbot.tables.deck_registry import DeckRegistry
from tgbot.tables.model.actor import Actor, Role
from tgbot.tables.model.group import Group
from tgbot.tables.model.language import locale_for
from tgbot.tables.model.notice import CloseReason, LeaveReason, News, Notice
from tgbot.tables.model.person import Person
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.model.venue import Viewer
from tgbot.tables.transaction import TableTransaction
from tgbot.tables.view import TableView, state_of, view_of

log = structlog.get_logger()

T = TypeVar("T")

_ATTEMPTS = 30


class FrontEnd(Protocol):
    """A way to show tables. Both methods only add to the write: they draw and send nothing."""

    async def join_write(self, uow: "UnitOfWork") -> None:
        """Take note of the work's `changed`, `asked`, `notices` and its other lists."""

    async def adopt(self, uow: "UnitOfWork", document: Table | Group, former: Json) -> None:
        """Take over what an older format kept for this front end inside the core's document."""


class Organizer(Protocol):
    """Runs tables of its own for groups. Each method works in the write that it is called from."""

    queue: str  # of its timers

    async def attend(self, uow: "UnitOfWork", name: str, outages: Sequence[Span]) -> None:
        """One of its timers is due, and must be set again or cleared."""

    async def reach_changed(self, uow: "UnitOfWork", person: Person) -> None:
        """The bot can now write to them, or no longer can."""

    async def person_gone(self, uow: "UnitOfWork", user: int, group: Group | None) -> None:
        """They have left this group. With none, the operator has banned them."""

    async def person_forgotten(self, uow: "UnitOfWork", person: Person) -> None:
        """They have left their tables, and all that is stored about them must go."""

    async def group_changed(self, uow: "UnitOfWork", group: Group, former_id: int) -> None:
        """It has another language or time zone, or as a supergroup another id."""

    async def close_all(self, uow: "UnitOfWork", group: Group) -> int:
        """The bot no longer serves the group. Returns how many tables that has closed."""

    async def erase_group(self, uow: "UnitOfWork", group: Group) -> None: ...


class Membership(Protocol):
    async def __call__(self, group: int, user: int) -> Role:
        """Ask Telegram for a person's place in a group. It never raises."""


class RoleNeededError(Exception):
    """Of a group and a user. `Core.transact` settles it, for any front end."""


@dataclass(frozen=True)
class Core:
    """What all tables share: the store, the decks, the clock and the operator's settings."""

    store: Store
    decks: DeckRegistry
    front_ends: Sequence[FrontEnd]
    venues: Mapping[str, Any]  # by kind, a subclass of `VenueRules`
    membership: Membership
    clock: Clock
    default_locale: str
    turn_seconds: float
    throw_in_seconds: float
    computer_delay: float
    deck_uploads: bool = True
    allowed_groups: frozenset[int] = frozenset()  # empty: any
    default_timezone: str = "UTC"
    organizers: Sequence[Organizer] = ()

    async def transact(
        self, work: Callable[["UnitOfWork"], Awaitable[T]], update: tuple[int, int] | None = None
    ) -> T:
        """Do `work` and write its changes at once; again from the start if it lost a race.

        So `work` must call nothing outside the store, and least of all Telegram. If a rule needs
        someone's role in a group, that is asked between two attempts.
        """
        roles: dict[tuple[int, int], Role] = {}
        for attempt in range(_ATTEMPTS):
            uow = UnitOfWork(self, roles)
            try:
                result = await work(uow)
            except RoleNeededError as needed:
                roles[needed.args] = await self.membership(*needed.args)
                continue
            for front_end in self.front_ends:
                await front_end.join_write(uow)
            try:
                await uow.tx.commit(update)
            except ConflictError:
                await asyncio.sleep(random.uniform(0, 0.002 * attempt))
                continue
            for game in uow.moves_made:
                metrics.MOVES.labels(game).inc()
            for call in uow.afterwards:
                call()
            return result
        raise StoreAwayError("too many writers at once")


def report_unreadable(error: UnreadableError) -> None:
    metrics.UNREADABLE.inc()
    log.error("stored data cannot be read and is left as it is", cause=str(error))


class UnitOfWork:
    def __init__(
        self,
        core: Core,
        roles: Mapping[tuple[int, int], Role] | None = None,
        *,
        read_only: bool = False,
    ) -> None:
        self.core = core
        self.roles = roles or {}  # by group and user, those that were asked for
        self.now = core.clock()
        self.tx = TableTransaction(core.store, self.now, read_only=read_only)
        self.moves_made: list[str] = []
        self.afterwards: list[Callable[[], None]] = []  # called once the write has succeeded
        # By viewer, since a signal for the whole table would betray a secret pass.
        self.changed: dict[Viewer, str] = {}  # with the table, if nothing else has changed
        self.asked: set[Viewer] = set()  # those of them who must now act, or come back
        self.bystanders: set[Viewer] = set()  # those who only watch a step of another's turn
        self.openly_changed: set[str] = set()  # tables, as their spectators see them
        self.rematches: list[str] = []  # the names of those that someone has accepted
        self.notices: list[tuple[Table, Notice]] = []
        self.arrivals: list[tuple[Table, int]] = []  # which user has sat down in which lobby
        self.departures: list[tuple[Table, Viewer]] = []  # who is no longer shown which table
        self.watches: list[tuple[Table, Viewer]] = []  # who has begun to watch which table live
        self.erased_groups: list[int] = []
        self.organizers_news: dict[type, Any] = {}  # for the front ends, by its class

    def game(self, game_id: str) -> AnyGame:
        if game_id not in self.core.decks.current:
            raise Refusal("unknown-button")
        return self.core.decks.current[game_id].game

    async def group(self, chat_id: int) -> Group:
        blank = Group(chat_id=chat_id, first_id=chat_id, locale=self.core.default_locale)
        group = await self.tx.get_or(chat_id, blank)
        await self._upgrade(group, chat_id)
        return await self.group(group.moved_to) if group.moved_to else group

    async def group_of(self, table: Table) -> Group | None:
        return await self.group(chat_id) if (chat_id := table.venue.group_id) else None

    def zone_of(self, owner: Group | Person) -> str:
        return owner.zone or self.core.default_timezone

    def role_of(self, actor: Actor, group: int) -> Role:
        if group == actor.group and actor.is_anonymous_admin:
            return Role.ADMIN
        if actor.user is None:
            return Role.OUTSIDER
        if (group, actor.user) not in self.roles:
            raise RoleNeededError(group, actor.user)
        return self.roles[group, actor.user]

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
            edition = await self.core.decks.of(table)
            if table.play:
                state_of(table, edition)
            await self._upgrade(table, table_id)
        return table

    async def table_in(self, group: Group, topic: int) -> Table | None:
        return await self.find_table(group.tables[topic]) if topic in group.tables else None

    async def tables(self, owner: Group | Person) -> list[Table]:
        """Those that can be read, so that a damaged one holds up no other."""
        tables = []
        if isinstance(owner, Group):
            table_ids = [*owner.slow_tables.values(), *owner.tables.values()]
        else:
            table_ids = owner.tables
        for table_id in table_ids:
            try:
                if table := await self.find_table(table_id):
                    tables.append(table)
            except UnreadableError as error:
                report_unreadable(error)
        return tables

    async def _upgrade(self, document: Table | Group, name: str | int) -> None:
        if former := self.tx.rewrite_if_outdated(type(document), name):
            for front_end in self.core.front_ends:
                await front_end.adopt(self, document, former)

    async def view(self, table: Table, user: int | None = None) -> TableView:
        return view_of(table, await self.core.decks.of(table), user)

    def announce(self, *viewers: Viewer, table_id: str = "") -> None:
        """What these viewers see has changed: if a table is named, only there."""
        for viewer in viewers:
            self.changed[viewer] = (
                table_id if self.changed.get(viewer, table_id) == table_id else ""
            )

    def announce_to_all(self, table: Table) -> None:
        self.announce(*table.viewers, table_id=table.id)
        self.openly_changed.add(table.id)

    def touch(self, table: Table) -> None:
        """Something happened that everyone sees, and that shows the table to be alive."""
        table.active_at = self.now
        self.tx.set_timer(table.id, table.due_at)
        self.announce_to_all(table)

    async def tell(
        self,
        viewers: Iterable[Viewer],
        news: News,
        table: Table,
        why: CloseReason | LeaveReason | None = None,
    ) -> None:
        """Give each viewer a notice of the table as it is now."""
        stored = table.to_json().decode()
        for viewer in viewers:
            reader = None if viewer.user is None else await self.person(viewer.user)
            place = table.shared_locale if viewer in table.viewers else None
            locale = locale_for(reader, place=place, default=table.locale)
            notice = Notice(
                news=news, why=why, viewer=viewer, locale=locale, at=self.now, table=stored
            )
            self.notices.append((table, notice))

    def dismiss(self, table: Table, viewer: Viewer) -> None:
        """The table is gone for this viewer."""
        self.departures.append((table, viewer))
        self.announce(viewer)
