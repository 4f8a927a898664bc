"""A table as it is stored: a lobby until it has a `play`."""

from typing import Any

from pydantic import Field

from engine.game import Event, Options
from tgbot.clock import DAY, HOUR, MINUTE, WEEK
from tgbot.store.document import Document, StoredModel

TURN_CHOICES = (30, MINUTE, 2 * MINUTE, 5 * MINUTE, HOUR, DAY, 0)


class TableOptions(StoredModel):
    length: int
    switches: tuple[str, ...] = ()
    turn_seconds: float  # 0: turns are not timed

    def switch(self, name: str, *, on: bool) -> None:
        self.switches = tuple(sorted({*self.switches, name} if on else {*self.switches} - {name}))


class Seat(StoredModel):
    number: int  # names the seat in buttons, since places shift in a lobby
    user: int | None = None  # None: the computer's, or left
    name: str = ""
    robot: int = 0  # which computer player, from 1, if it never was a person's
    twin: int = 1  # 2 for the second player of this name
    locale: str | None = None  # the player's own choice
    ready: bool = True  # False until the bot can write to the player
    away: bool = False
    left: bool = False
    misses: int = 0
    muted: bool = False
    tapped_at: float = 0
    resends: int = 0  # grows when the hand must come as a new message
    menu: str = ""
    moved_in_round: int = 0
    learnt: list[str] | None = None  # in a first game, the lessons that are no longer needed
    feats: dict[str, int] = Field(default_factory=dict)

    @property
    def by_computer(self) -> bool:
        return self.user is None or self.away


class Play(StoredModel):
    deck: str
    seed: str
    state: str
    ranked: bool  # two people or more sat down
    log: list[Event] = Field(default_factory=list)
    decision: int = -1  # the one that the timers below belong to
    last_window: int = -1
    asked_at: float = 0
    deadline: float | None = None
    restarts: int = 0
    computer_at: float | None = None
    notify_at: float | None = None
    notified: int = -1  # the last decision for which a hand was sent anew
    paused: bool = False

    @property
    def next_timer(self) -> float | None:
        timers = (self.deadline, self.computer_at, self.notify_at)
        return min((at for at in timers if at is not None), default=None)


class Table(Document):
    kind = "table"

    id: str
    chat_id: int | None  # None: a solo game, wholly in its player's chat
    topic: int = 0
    title: str = ""
    locale: str
    game: str
    options: TableOptions
    seats: list[Seat] = Field(default_factory=list)
    seats_taken: int = 0
    host: int | None = None  # a seat's number, as is `first`
    first: int | None = None
    options_open: bool = False
    by_button: bool = False
    resends: int = 0
    cut_off: bool = False  # the bot cannot write to the group
    told_cut_off: bool = False
    active_at: float
    play: Play | None = None

    @property
    def people(self) -> dict[int, Seat]:
        """Seats by user."""
        return {seat.user: seat for seat in self.seats if seat.user is not None}

    def place_of(self, user: int) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.user == user), None)

    def seat_numbered(self, number: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.number == number and not seat.left), None)

    def add_seat(self, **details: Any) -> Seat:
        self.seats_taken += 1
        self.seats.append(Seat(number=self.seats_taken, **details))
        self.pass_host_on()
        return self.seats[-1]

    def pass_host_on(self) -> None:
        numbers = [seat.number for seat in self.people.values()]
        if self.host not in numbers:
            self.host = numbers[0] if numbers else None

    @property
    def game_options(self) -> Options:
        starter = next((at for at, s in enumerate(self.seats) if s.number == self.first), None)
        return Options(self.options.length, self.options.switches, starter)

    @property
    def idle_at(self) -> float:
        """From then on, anyone may clear the table."""
        if self.play and not self.options.turn_seconds:
            return self.active_at + DAY
        return ((self.play and self.play.deadline) or self.active_at) + 15 * MINUTE

    @property
    def expires_at(self) -> float:
        if not self.play:
            return self.active_at + HOUR
        return self.active_at + (WEEK if self.play.paused else 30 * DAY)

    @property
    def due_at(self) -> float:
        return (self.play and self.play.next_timer) or self.expires_at
