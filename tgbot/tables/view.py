"""All that one viewer may know of a table. Whatever is not copied here stays secret."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from engine.game import AnyGame, Decision, Outcome, RoundResult
from engine.guide import Cue
from tgbot.decks.edition import Edition
from tgbot.store import UnreadableError
from tgbot.tables.guided import next_cue
from tgbot.tables.model.estimate import Company
from tgbot.tables.model.log import LogEntry
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.table import Seat, Table, Unranked
from tgbot.tables.model.venue import Fixture

LONGEST_TURN = 10  # in entries that one viewer sees: an attack, with all its answers and notes
AUTO_ANSWER_OFFERS = 3  # in one game
_FEWEST_FOR_A_WINDOW = 3  # besides an attacker and a target, someone to throw in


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
    was_guided: bool
    asked_in: int
    answered_in: int
    round: int  # 0 in a lobby
    out: bool  # of this round


class PlayView(NamedTuple):
    view: Any  # the game's own
    decision: Decision
    asked: bool  # the viewer is to move
    cue: Cue | None  # in a guided round, the one move that they are to make
    can_interject: bool  # in a window, the viewer can do more than pass
    answers_itself: bool  # the viewer has no choice, and the bot is about to answer for them
    offers_auto_answer: bool  # they have none, and may not know that it could
    warns_of_auto_answer: bool  # it is on in a slow game, whose player has yet to move
    may_pass_on: bool  # every window until their next turn
    passes_on: bool
    computers_alone: bool  # no person is left in the round
    news: Sequence[LogEntry]  # from `since` or the viewer's last move; an onlooker's latest
    lead_up: Sequence[LogEntry]  # what came just before the viewer's last move
    unseen: Sequence[LogEntry]  # in a slow game, since the viewer last looked
    history: Sequence[LogEntry]  # this round's and the last one's, if it was asked for
    asked_at: float | None  # with a deadline, when the time began to run
    deadline: float | None
    paused: bool
    ends_at: float | None  # by the time limit, while that runs
    last_call: Literal["limit", "command"] | None  # what has made this round the last
    cutoff_at: float | None  # when the computer will finish the game, once that is near
    was_cut_off: bool
    last_round: RoundResult | None
    last_round_seats: Sequence[SeatView]  # if latecomers have taken some since
    outcome: Outcome | None
    unranked: Unranked | None
    # Once the game is over: by place, the final ranks from 1 and the feats; its Rematch's name.
    ranks: Sequence[int]
    feats: Sequence[Mapping[str, int]]
    rematch: str

    @property
    def waits(self) -> bool:
        """For the viewer's own move."""
        return self.asked and not self.answers_itself


class TableView(NamedTuple):
    id: str
    game: str
    deck: str  # its edition's digest
    venue: str  # its kind, which picks texts
    fixture: Fixture | None
    slow_number: int
    has_shared_chat: bool
    is_practice: bool
    is_guided: bool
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
    invited, home = place is not None and not table.play, table.venue.home_chat
    return TableView(
        id=table.id,
        game=table.game,
        deck=edition.digest,
        venue=table.venue.kind,
        fixture=table.venue.fixture,
        slow_number=table.venue.slow_number,
        has_shared_chat=bool(table.venue.shared_chat),
        is_practice=table.venue.is_practice,
        is_guided=table.is_guided,
        title=home.title if home else "",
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
    return OwnView(
        place,
        seat.away,
        seat.first_game,
        seat.was_guided,
        seat.asked_in,
        seat.answered_in,
        number,
        out,
    )


def _play_view(
    table: Table, edition: Edition, place: int | None, history: bool, since: int | None
) -> PlayView:
    assert table.play
    game, state = edition.game, state_of(table, edition)
    decision, outcome = game.decision(state), game.outcome(state)
    asked = can_interject = offers = False
    is_own = place is not None and not table.seats[place].away and table.play.cutoff != "past"
    if place is not None and is_own and place in game.waiting_for(state):
        asked, can_interject = True, decision.window and len(game.legal_moves(state, place)) > 1
        seat = table.seats[place]
        is_undecided = seat.auto_answer is None and not table.options.slow
        if is_undecided and seat.forced_taps < AUTO_ANSWER_OFFERS:
            offers = game.forced_answer(state, place) is not None
    play, is_latecomer = table.play, place is not None and bool(table.seats[place].predecessor)
    entries = partial(play.log.newest_first, place, is_latecomer=is_latecomer)
    lead_up: list[LogEntry] = []
    if since is not None:
        news = list(entries(since))
    elif place is None:
        news = list(islice(entries(), LONGEST_TURN))
    elif news := list(entries(table.seats[place].news_from)):
        lead_up = list(islice(entries(), len(news), len(news) + LONGEST_TURN))
    cue = next_cue(table, game, state)
    slow_seat = table.seats[place] if place is not None and table.options.slow else None
    is_new = slow_seat is not None and not slow_seat.own_moves and table.answers_for(slow_seat)
    deadline = play.deadline if place is None else play.own_deadlines.get(place, play.deadline)
    return PlayView(
        view=game.shown_view(state, place),
        decision=decision,
        asked=asked,
        cue=cue if asked and cue and cue.seat == place else None,
        can_interject=can_interject,
        answers_itself=place in play.answers_at,
        offers_auto_answer=offers,
        warns_of_auto_answer=is_new and game.has_windows,
        may_pass_on=place is not None and may_pass_on(table, game, state, place),
        passes_on=slow_seat is not None and slow_seat.passes_on,
        computers_alone=table.has_computers_alone(game, state),
        news=news[::-1],
        lead_up=lead_up[::-1],
        unseen=list(entries(slow_seat.seen_to))[::-1] if slow_seat else (),
        history=list(entries())[::-1] if history else (),
        asked_at=play.deadline and play.asked_at,
        deadline=deadline,
        paused=play.paused,
        ends_at=play.last_call_at and play.ends_at,
        last_call=("limit" if play.by_limit else "command") if play.last_call else None,
        cutoff_at=play.cutoff_at if play.cutoff == "near" else None,
        was_cut_off=play.cutoff == "past",
        last_round=game.last_round(state),
        last_round_seats=_last_round_seats(table),
        outcome=outcome,
        unranked=play.unranked,
        ranks=game.places(state) if outcome else (),
        feats=[dict(seat.feats) for seat in table.seats] if outcome else (),
        rematch=play.rematch,
    )


def may_pass_on(table: Table, game: AnyGame, state: Any, place: int) -> bool:
    if not (table.options.slow and game.has_windows) or table.seats[place].away:
        return False
    involved = game.involved(state)
    must_move = place in game.waiting_for(state) and not game.decision(state).window
    return place in involved and len(involved) >= _FEWEST_FOR_A_WINDOW and not must_move


def _last_round_seats(table: Table) -> Sequence[SeatView]:
    if not any(seat.predecessor for seat in table.seats):
        return ()
    changes = [
        dict(seat.predecessor, user=None) if seat.predecessor else {} for seat in table.seats
    ]
    pairs = zip(table.seats, changes, strict=True)
    return [seat_view(seat.model_copy(update=change)) for seat, change in pairs]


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
