"""What one viewer may know of a table. Screens are drawn from this alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from engine.game import Decision, Event, Outcome, RoundResult
from tgbot.decks.edition import Edition
from tgbot.store import UnreadableError
from tgbot.tables.table import Seat, Table


@dataclass(frozen=True, slots=True)
class PlayView:
    view: Any
    decision: Decision
    asked: bool  # the viewer is to move
    events: Sequence[Event]
    deadline: float | None
    paused: bool
    last_round: RoundResult | None
    outcome: Outcome | None


@dataclass(frozen=True, slots=True)
class TableView:
    table: Table  # without its play, which holds the seed and all hands
    edition: Edition
    seat: Seat | None  # None: the group
    game: PlayView | None  # None: a lobby

    @property
    def locale(self) -> str:
        return (self.seat and self.seat.locale) or self.table.locale


@lru_cache(maxsize=128)
def _load(edition: Edition, stored: str) -> Any:
    # States are immutable, and each one is read by every chat that shows it.
    return edition.game.load(stored, edition.deck)


def state_of(table: Table, edition: Edition) -> Any:
    assert table.play
    try:
        return _load(edition, table.play.state)
    except ValueError:
        raise UnreadableError(f"table:{table.id}: the game's state does not load") from None


def view_of(table: Table, edition: Edition, user: int | None = None) -> TableView:
    place = None if user is None else table.place_of(user)
    seat = None if place is None else table.seats[place]
    if not (play := table.play):
        return TableView(table, edition, seat, None)
    game, state = edition.game, state_of(table, edition)
    seen = PlayView(
        view=game.view(state, place),
        decision=game.decision(state),
        asked=seat is not None and not seat.away and place in game.waiting_for(state),
        events=[event for event in play.log if event.visible_to(place)],
        deadline=play.deadline,
        paused=play.paused,
        last_round=game.last_round(state),
        outcome=game.outcome(state),
    )
    return TableView(table.model_copy(update={"play": None}), edition, seat, seen)
