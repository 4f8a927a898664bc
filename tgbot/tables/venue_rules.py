"""What a kind of venue answers for: who may do what at its tables, and where their results go."""

from math import inf
from typing import Any, Generic, TypeVar

from engine.game import Outcome, ranked
from tgbot.tables import rights
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.rematch import Rematch
from tgbot.tables.model.table import Seat, Table
from tgbot.tables.model.venue import BaseVenue
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.view import state_of

V = TypeVar("V", bound=BaseVenue)


class VenueRules(Generic[V]):
    """The defaults are those of a table that its host runs from their private chat.

    Each `require` passes or refuses. Every method works in the write that it is called from.
    """

    def __init__(self, uow: UnitOfWork, table: Table) -> None:
        self.uow, self.table = uow, table
        self.venue: V = table.venue  # type: ignore[assignment]

    def require_lobby(self) -> None:
        if self.table.play:
            raise Refusal("started" if self.venue.home_chat else "invitation-begun")

    async def require_may_join(self, actor: Actor, link_secret: str = "") -> None:
        raise Refusal("unknown-button")

    async def require_may_watch(self, actor: Actor, link_secret: str = "") -> None:
        """To see, with no seat, what lies open."""
        raise Refusal("unknown-button")

    def require_may_arrange(self, actor: Actor) -> Seat:
        """To seat computers, go first and deal. Returns the actor's seat."""
        self.require_lobby()
        seat = rights.seat_of(actor, self.table)
        self._require_arranger(actor)
        return seat

    async def may_host(self, user: int) -> bool:
        """Asked of those who are left in a lobby when its host goes. With no heir, it closes."""
        return True

    async def require_may_open_options(self, actor: Actor) -> None:
        self.require_may_arrange(actor)

    async def require_may_set_terms(self, actor: Actor) -> None:
        """To choose the lobby's game and its options."""
        self.require_may_arrange(actor)

    async def require_may_kick(self, actor: Actor) -> None:
        self._require_private_host(actor)

    async def require_may_call_last(self, actor: Actor) -> None:
        self._require_private_host(actor)

    async def require_may_stop(self, actor: Actor) -> None:
        self._require_private_host(actor)

    @property
    def is_ranked(self) -> bool:
        """Asked at the deal."""
        return False

    async def game_dealt(self) -> None:
        """Before anyone is asked to move."""

    async def count_result(self, seat: Seat, *, won: bool) -> None:
        """A person's ranked game is over, at its end or because they have left it."""

    async def seat_left(self, seat: Seat) -> None:
        """Its person is leaving a running game, or is kicked from it."""

    async def game_finished(self, outcome: Outcome) -> None:
        """After the results are counted, and before the table is cleared."""

    async def table_cleared(self) -> None:
        """It has finished or was closed, and is about to be deleted."""

    async def next_table(self) -> Table | None:
        """Asked of a finished game: where its Rematch leads, if that table is open."""
        return None

    async def places(self) -> tuple[int, ...]:
        """By seat, from 1. People who have gone are last, and with no winner the rest are level."""
        edition = await self.uow.core.decks.of(self.table)
        state, seats = state_of(self.table, edition), self.table.seats
        by_rules = edition.game.places(state) if edition.game.outcome(state) else [1] * len(seats)
        merits = zip(seats, by_rules, strict=True)
        return ranked([-place if seat.user or seat.robot else -inf for seat, place in merits])

    @classmethod
    async def rematch(
        cls, uow: UnitOfWork, actor: Actor, key: str, past: Rematch, locale: str
    ) -> Table | None:
        """The lobby in which the actor now sits, or None for a game that is dealt at once."""
        raise Refusal("rematch-gone")

    def _require_arranger(self, actor: Actor) -> None:
        self._require_private_host(actor)

    def _require_private_host(self, actor: Actor) -> None:
        rights.require_private(actor, Refusal("unknown-button"))
        if not self.table.is_host(actor.user):
            raise Refusal("own-host-only")


def rules_at(uow: UnitOfWork, table: Table) -> VenueRules[Any]:
    rules: type[VenueRules[Any]] = uow.core.venues[table.venue.kind]
    return rules(uow, table)
