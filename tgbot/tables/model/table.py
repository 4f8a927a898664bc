"""A table as it is stored: a lobby until it has a `play`."""

from types import MappingProxyType
from typing import Any, Literal

from pydantic import Field, field_serializer

from engine.game import AnyGame, Options
from tgbot.store.document import SparseDocument, StoredModel, format_number, only_additions
from tgbot.support.clock import DAY, HOUR, MINUTE, WEEK
from tgbot.support.names import twin_number
from tgbot.tables.model import migrations
from tgbot.tables.model.estimate import Company
from tgbot.tables.model.log import Log
from tgbot.tables.model.options import IDLE_SECONDS, TableOptions
from tgbot.tables.model.venue import GroupVenue, Venue, Viewer

ANONYMOUS = 0  # in place of a seat's number
CUTOFF_WARNING = MINUTE

Unranked = Literal["kicks", "computer", "last-call"]  # what keeps a ranked game off the ladder


class Predecessor(StoredModel):
    """Whom a seat was named after, before a latecomer took it."""

    name: str
    twin: int
    robot: int
    easy: bool


class Seat(StoredModel):
    number: int  # names the seat to a front end, since places shift in a lobby
    user: int | None = None  # None: the computer's, or left
    name: str = ""  # as it was given
    robot: int = 0  # which computer player, from 1, if it never was a person's
    easy: bool = False  # the computer's level in this seat
    twin: int = 1  # 2 for the second player of this name
    ready: bool = True  # False until the player can be reached
    away: bool = False
    left: bool = False
    kicked: bool = False  # and so left
    by_shortcut: bool = False  # its player opened the table with one tap, such as Play or Rematch
    first_game: bool = False  # of this kind, for its player
    was_guided: bool = False  # its player has finished this game's guided round
    misses: int = 0
    asked_in: int = -1  # the last decision that was put to the seat
    answered_in: int = -1
    news_from: int = 0  # the log's entry for the last move that its player made themselves
    own_moves: int = 0  # outside windows, as are `computer_moves`
    computer_moves: int = 0
    auto_answer: bool | None = None  # its player's setting, which nobody else may learn
    passes_on: bool = False  # in every window until its next turn, which is as secret
    seen_to: int = 0  # in a slow game, where the log ended when its player last looked
    forced_taps: int = 0  # answers that they gave by hand with no choice
    feats: dict[str, int] = Field(default_factory=dict)
    predecessor: Predecessor | None = None  # who played the last finished round here

    @property
    def by_computer(self) -> bool:
        return self.user is None or self.away


class Latecomer(StoredModel):
    """Someone who waits for the next round, to take a computer's seat."""

    user: int
    name: str  # as it was given


class Play(StoredModel):
    deck: str
    seed: str
    state: str
    ranked: bool  # two people or more sat down in a group
    unranked: Unranked | None = None
    dealt_at: float = 0
    log: Log = Field(default_factory=Log)
    opening: int = -1  # the decision that follows a round's end
    decision: int = -1  # the one that the timers below belong to
    last_window: int = -1
    asked_at: float = 0
    deadline: float | None = None
    # In a slow game: the seconds from the question to its first deadline, nights included; and
    # by place, the deadlines of those in a window whose waking time is up before the others'.
    allowed: float = 0
    own_deadlines: dict[int, float] = Field(default_factory=dict)
    restarts: int = 0
    computer_at: float | None = None
    answers_at: dict[int, float] = Field(default_factory=dict)  # by place, automatic ones
    paused: bool = False
    paused_at: float | None = None
    ends_at: float | None = None  # by the time limit
    last_call_at: float | None = None
    last_call: bool = False  # this round has been made the last
    by_limit: bool = False  # and it was the time limit that made it so
    last_caller: int | None = None  # the seat's number, if one of the players did that
    round_moves: int = 0
    skipping: bool = False  # to this round's result
    latecomers: list[Latecomer] = Field(default_factory=list)
    rematch: str = ""  # names the finished game's `Rematch`
    cutoff_at: float | None = None  # when the computer begins to move for everyone
    cutoff: Literal["far", "near", "past"] = "far"  # when it is near, the players have been warned

    @property
    def cutoff_timer(self) -> float | None:
        if self.cutoff_at is None or self.cutoff == "past":
            return None
        return self.cutoff_at - CUTOFF_WARNING * (self.cutoff == "far")

    @property
    def next_timer(self) -> float | None:
        timers = [self.deadline, self.computer_at, self.last_call_at, self.cutoff_timer]
        timers += [*self.answers_at.values(), *self.own_deadlines.values()]
        return min((at for at in timers if at is not None), default=None)


class Table(SparseDocument):
    kind = "table"
    is_cached = True
    migrations = MappingProxyType(
        {
            1: migrations.table_1,
            2: migrations.table_2,
            3: only_additions,
            4: migrations.table_4,
            5: only_additions,
            6: only_additions,
        }
    )

    format: int = format_number(7)
    id: str
    venue: Venue
    locale: str
    game: str
    options: TableOptions
    deck: str = ""  # the digest of an uploaded one, which holds if it is of the table's game
    is_guided: bool = False  # it follows its game's script, and counts nowhere
    seats: list[Seat] = Field(default_factory=list)
    seats_taken: int = 0
    host: int | None = None  # a seat's number, as is `first`
    first: int | None = None
    kicked: list[int] = Field(default_factory=list)  # users, who may not sit down here again
    alerted: list[int] = Field(default_factory=list, alias="called")  # users, told of this lobby
    active_at: float
    play: Play | None = None

    @field_serializer("venue")
    def _with_its_kind(self, venue: Venue) -> dict[str, Any]:
        return venue.model_dump(mode="json")  # the kind is a default, and would be left out

    @property
    def people(self) -> dict[int, Seat]:
        """Seats by user."""
        return {seat.user: seat for seat in self.seats if seat.user is not None}

    @property
    def viewers(self) -> list[Viewer]:
        """Who is shown the table: its people, and its group while that can be reached."""
        shared = self.venue.shared_chat
        return self.audience[:-1] if shared and not shared.reachable else self.audience

    @property
    def audience(self) -> list[Viewer]:
        """Who is owed its results: its group too while that is out of reach, for when it is not."""
        viewers = [Viewer("person", user) for user in self.people]
        return [*viewers, shared.viewer] if (shared := self.venue.shared_chat) else viewers

    @property
    def group_venue(self) -> GroupVenue:
        """For a table that was found in a group's lists."""
        assert isinstance(self.venue, GroupVenue)
        return self.venue

    @property
    def shared_locale(self) -> str | None:
        return self.locale if self.venue.has_language else None

    @property
    def computer_seats(self) -> list[Seat]:
        """Those that are the computer's for good."""
        return [seat for seat in self.seats if seat.user is None and not seat.left]

    @property
    def company(self) -> Company:
        return Company(sum(seat.user is not None for seat in self.seats), len(self.computer_seats))

    def is_host(self, user: int | None) -> bool:
        host = self.seat_numbered(self.host)
        return host is not None and host.user == user

    def twin_for(self, name: str) -> int:
        return twin_number(name, ((seat.name, seat.twin) for seat in self.seats if not seat.robot))

    def place_of(self, user: int) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.user == user), None)

    def has_computers_alone(self, game: AnyGame, state: Any) -> bool:
        """No person is left in the round, or they have all run out of time."""
        if self.play and self.play.cutoff == "past":
            return True
        return all(self.seats[place].user is None for place in game.involved(state))

    def answers_for(self, seat: Seat) -> bool:
        """Whether the bot gives the answers in which this seat has no choice."""
        return self.options.slow if seat.auto_answer is None else seat.auto_answer

    def note_look(self, seat: Seat) -> None:
        """Its player has seen all that has happened so far."""
        if self.play and self.options.slow:
            seat.seen_to = self.play.log.end

    def seat_numbered(self, number: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.number == number and not seat.left), None)

    def add_seat(self, **details: Any) -> Seat:
        self.seats_taken += 1
        self.seats.append(Seat(number=self.seats_taken, **details))
        self.pass_host_on()
        return self.seats[-1]

    def pass_host_on(self) -> None:
        numbers = [seat.number for seat in self.people.values()]
        if self.host not in numbers and not self.venue.fixture:
            self.host = numbers[0] if numbers else None

    def can_start_without_unready(self, game: AnyGame) -> bool:
        ready = [seat for seat in self.seats if seat.ready]
        return game.players[0] <= len(ready) < len(self.seats) and any(s.user for s in ready)

    @property
    def game_options(self) -> Options:
        starter = next((at for at, s in enumerate(self.seats) if s.number == self.first), None)
        return Options(self.options.length, self.options.switches, starter)

    @property
    def idle_at(self) -> float:
        """From then on, anyone may clear the table."""
        if not self.play:
            return self.active_at + (WEEK if self.options.slow else IDLE_SECONDS)
        return max(self.play.deadline or 0, self.active_at) + self.options.idle_seconds

    def is_abandoned(self, now: float) -> bool:
        """A slow game that any of its players may stop, wherever it is played."""
        return self.options.slow and now >= self.idle_at

    @property
    def expires_at(self) -> float:
        if not self.play:
            return self.active_at + (DAY if self.options.slow else HOUR)
        return self.active_at + (WEEK if self.play.paused and not self.options.slow else 30 * DAY)

    @property
    def due_at(self) -> float:
        return (self.play and self.play.next_timer) or self.expires_at
