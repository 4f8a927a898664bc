"""All that one viewer may know of a table. Whatever is not copied here stays secret."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from engine.game import Decision, Event, Outcome, RoundResult
from tgbot.decks.edition import Edition
from tgbot.store import UnreadableError
from tgbot.tables.options import TableOptions
from tgbot.tables.table import Seat, Table
from tgbot.tables.venue import GroupVenue


class SeatView(NamedTuple):
    """What the whole table knows of a seat."""

    number: int
    name: str  # as it was given: make it safe where it is drawn
    twin: int
    robot: int
    has_person: bool
    by_computer: bool
    ready: bool
    left: bool


class OwnView(NamedTuple):
    """What only its player knows of a seat."""

    place: int
    away: bool
    first_game: bool
    asked_in: int
    answered_in: int
    moved_in_round: int


class PlayView(NamedTuple):
    view: Any  # the game's own
    decision: Decision
    asked: bool  # the viewer is to move
    can_interject: bool  # in a window, the viewer can do more than pass
    events: Sequence[Event]
    deadline: float | None
    paused: bool
    last_round: RoundResult | None
    outcome: Outcome | None
    feats: Sequence[Mapping[str, int]]  # by place, once the game is over


class TableView(NamedTuple):
    id: str
    game: str
    deck: str  # its edition's digest
    venue: Literal["group", "solo"]
    title: str  # the group's, as it was given
    locale: str
    options: TableOptions
    seats: Sequence[SeatView]
    host: int | None  # a seat's number, as is `first`
    first: int | None
    can_start_without_unready: bool
    own: OwnView | None  # None: an onlooker
    play: PlayView | None  # None: a lobby

    def as_json(self) -> Any:
        """Only dicts, lists and plain values."""
        return _plain(self)


def view_of(table: Table, edition: Edition, user: int | None = None) -> TableView:
    place = None if user is None else table.place_of(user)
    return TableView(
        id=table.id,
        game=table.game,
        deck=edition.digest,
        venue=table.venue.kind,
        title=table.venue.title if isinstance(table.venue, GroupVenue) else "",
        locale=table.locale,
        options=table.options,
        seats=[seat_view(seat) for seat in table.seats],
        host=table.host,
        first=table.first,
        can_start_without_unready=not table.play and table.can_start_without_unready(edition.game),
        own=None if place is None else own_view(table.seats[place], place),
        play=_play_view(table, edition, place) if table.play else None,
    )


def seat_view(seat: Seat) -> SeatView:
    return SeatView(
        seat.number,
        seat.name,
        seat.twin,
        seat.robot,
        seat.user is not None,
        seat.by_computer,
        seat.ready,
        seat.left,
    )


def own_view(seat: Seat, place: int) -> OwnView:
    return OwnView(
        place, seat.away, seat.first_game, seat.asked_in, seat.answered_in, seat.moved_in_round
    )


def _play_view(table: Table, edition: Edition, place: int | None) -> PlayView:
    assert table.play
    game, state = edition.game, state_of(table, edition)
    decision, outcome = game.decision(state), game.outcome(state)
    asked = can_interject = False
    if place is not None and not table.seats[place].away and place in game.waiting_for(state):
        asked, can_interject = True, decision.window and len(game.legal_moves(state, place)) > 1
    return PlayView(
        view=game.shown_view(state, place),
        decision=decision,
        asked=asked,
        can_interject=can_interject,
        events=[event for event in table.play.log if event.visible_to(place)],
        deadline=table.play.deadline,
        paused=table.play.paused,
        last_round=game.last_round(state),
        outcome=outcome,
        feats=[dict(seat.feats) for seat in table.seats] if outcome else (),
    )


def state_of(table: Table, edition: Edition) -> Any:
    assert table.play
    try:
        return _load(edition, table.play.state)
    except ValueError:
        raise UnreadableError(f"table:{table.id}: the game's state does not load") from None


@lru_cache(maxsize=128)
def _load(edition: Edition, stored: str) -> Any:
    # States are immutable, and each one is read by every chat that shows it.
    return edition.game.load(stored, edition.deck)


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: _plain(part) for key, part in value.items()}
    if isinstance(value, frozenset | set):
        value = sorted(value)  # a set's own order can betray how it was built
    return [_plain(part) for part in value] if isinstance(value, list | tuple) else value
