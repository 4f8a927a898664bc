"""All that one viewer may know of a table. Whatever is not copied here stays secret."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from pydantic import BaseModel

from engine.game import Decision, Outcome, RoundResult
from tgbot.decks.edition import Edition
from tgbot.store import UnreadableError
from tgbot.tables.model.estimate import Company
from tgbot.tables.model.log import LogEntry
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.table import Seat, Table, Unranked

ONLOOKERS_NEWS = 5  # entries
AUTO_ANSWER_OFFERS = 3  # in one game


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
    easy: bool  # the computer's level in it


class OwnView(NamedTuple):
    """What only its player knows of a seat."""

    place: int
    away: bool
    first_game: bool
    asked_in: int
    answered_in: int
    round: int  # 0 in a lobby
    out: bool  # of this round


class PlayView(NamedTuple):
    view: Any  # the game's own
    decision: Decision
    asked: bool  # the viewer is to move
    can_interject: bool  # in a window, the viewer can do more than pass
    answers_itself: bool  # the viewer has no choice, and the bot is about to answer for them
    offers_auto_answer: bool  # they have none, and may not know that it could
    computers_alone: bool  # no person is left in the round
    news: Sequence[LogEntry]  # from `since` or the viewer's last move; an onlooker's latest
    history: Sequence[LogEntry]  # this round's and the last one's, if it was asked for
    asked_at: float | None  # with a deadline, when the time began to run
    deadline: float | None
    paused: bool
    ends_at: float | None  # by the time limit, while that runs
    last_call: bool  # this round has been made the last
    last_round: RoundResult | None
    outcome: Outcome | None
    unranked: Unranked | None
    # Once the game is over: by place, the final ranks from 1 and the feats; its Rematch's name.
    ranks: Sequence[int]
    feats: Sequence[Mapping[str, int]]
    rematch: str


class TableView(NamedTuple):
    id: str
    game: str
    deck: str  # its edition's digest
    venue: str  # its kind, which picks texts
    has_shared_chat: bool
    is_practice: bool
    title: str  # the group's, as it was given
    invitation: str  # the link's secret, for those who sit in its lobby
    locale: str
    options: TableOptions
    seats: Sequence[SeatView]
    host: int | None  # a seat's number, as is `first`
    first: int | None
    can_start_without_unready: bool
    company: Company
    own: OwnView | None  # None: an onlooker
    play: PlayView | None  # None: a lobby

    def as_json(self) -> Any:
        """Only dicts, lists and plain values."""
        return _plain(self)


def view_of(
    table: Table,
    edition: Edition,
    user: int | None = None,
    *,
    history: bool = False,
    since: int | None = None,
) -> TableView:
    """`since` is where the log ended at a player's last view. It counts secrets: never show it."""
    place = None if user is None else table.place_of(user)
    invited, shared = place is not None and not table.play, table.venue.shared_chat
    return TableView(
        id=table.id,
        game=table.game,
        deck=edition.digest,
        venue=table.venue.kind,
        has_shared_chat=bool(shared),
        is_practice=table.venue.is_practice,
        title=shared.title if shared else "",
        invitation=table.venue.link_secret if invited else "",
        locale=table.locale,
        options=table.options,
        seats=[seat_view(seat) for seat in table.seats],
        host=table.host,
        first=table.first,
        can_start_without_unready=not table.play and table.can_start_without_unready(edition.game),
        company=table.company,
        own=None if place is None else own_view(table, edition, place),
        play=_play_view(table, edition, place, history, since) if table.play else None,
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
        seat.easy,
    )


def own_view(table: Table, edition: Edition, place: int) -> OwnView:
    seat, game, number, out = table.seats[place], edition.game, 0, False
    if table.play:
        state = state_of(table, edition)
        number, out = game.decision(state).round, place not in game.in_round(state)
    return OwnView(place, seat.away, seat.first_game, seat.asked_in, seat.answered_in, number, out)


def _play_view(
    table: Table, edition: Edition, place: int | None, history: bool, since: int | None
) -> PlayView:
    assert table.play
    game, state = edition.game, state_of(table, edition)
    decision, outcome = game.decision(state), game.outcome(state)
    asked = can_interject = offers = False
    if place is not None and not table.seats[place].away and place in game.waiting_for(state):
        asked, can_interject = True, decision.window and len(game.legal_moves(state, place)) > 1
        seat = table.seats[place]
        if seat.auto_answer is None and seat.forced_taps < AUTO_ANSWER_OFFERS:
            offers = game.forced_answer(state, place) is not None
    log = table.play.log
    if place is None:
        news = list(islice(log.newest_first(None), ONLOOKERS_NEWS))
    else:
        since = table.seats[place].news_from if since is None else since
        news = list(log.newest_first(place, since))
    return PlayView(
        view=game.shown_view(state, place),
        decision=decision,
        asked=asked,
        can_interject=can_interject,
        answers_itself=place in table.play.answers_at,
        offers_auto_answer=offers,
        computers_alone=table.has_computers_alone(game, state),
        news=news[::-1],
        history=list(log.newest_first(place))[::-1] if history else (),
        asked_at=table.play.deadline and table.play.asked_at,
        deadline=table.play.deadline,
        paused=table.play.paused,
        ends_at=table.play.last_call_at and table.play.ends_at,
        last_call=table.play.last_call,
        last_round=game.last_round(state),
        outcome=outcome,
        unranked=table.play.unranked,
        ranks=game.places(state) if outcome else (),
        feats=[dict(seat.feats) for seat in table.seats] if outcome else (),
        rematch=table.play.rematch,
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
