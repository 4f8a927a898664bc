"""A night as it is stored."""

from datetime import time
from typing import Literal

from pydantic import Field

from tgbot.nights.scoring import Result
from tgbot.store.document import Document, StoredModel
from tgbot.support.clock import DAY, MINUTE
from tgbot.support.names import twin_number
from tgbot.tables.model.venue import Viewer

FEWEST_GUESTS, MOST_GUESTS = 6, 64
HEATS, FINALISTS = 3, 4
REMINDER_SECONDS = 15 * MINUTE
ROLL_CALL_SECONDS = 3 * MINUTE
KEPT_SECONDS = DAY  # after its end; and a night that is given no time waits as long for one

Stage = Literal["sign-up", "roll-call", "heat", "break", "final", "over"]
Ending = Literal[
    "champion",
    "one-table",
    "one-table-apart",
    "too-few",
    "missed",
    "expired",
    "stopped",
    "deserted",
]
# `busy`: they are here, but sat at as many other tables as one may when the last heat was dealt.
Attendance = Literal["expected", "here", "busy", "absent", "left"]


class Guest(StoredModel):
    number: int  # in the order of signing up; it names them to a front end
    user: int | None  # None: they have had their data erased
    name: str  # as it was given
    twin: int
    ready: bool = True  # False while the bot cannot write to them
    attendance: Attendance = "expected"
    results: list[Result] = Field(default_factory=list)
    final_place: int | None = None

    @property
    def is_here(self) -> bool:
        return self.attendance in ("here", "busy")


class HeatTable(StoredModel):
    id: str
    guests: list[int]  # their numbers, by seat
    gone: list[int] = Field(default_factory=list)  # those of them who have left it
    is_over: bool = False


class Weekly(StoredModel):
    weekday: int
    clock: time  # in the night's zone
    empty_nights: int = 0  # in a row, just before this one


class Night(Document):
    kind = "night"
    is_cached = True

    id: str
    chat_id: int
    topic: int
    title: str  # the group's
    locale: str
    zone: str
    game: str
    deck: str = ""  # the group's own, as it was at the start
    seed: str  # of its lots
    host: int | None  # a user
    host_name: str
    starts_at: float | None = None
    was_moved: bool = False
    weekly: Weekly | None = None
    wants_weekly: bool = False  # once it has a time
    stage: Stage = "sign-up"
    stage_at: float
    due_at: float  # of its timer
    is_reminded: bool = False
    stays_open: bool = False  # it was called at no notice, so the roll call waits for newcomers
    heat: int = 0  # the last that was dealt
    tables: list[HeatTable] = Field(default_factory=list)  # that heat's, or the final's
    guests: list[Guest] = Field(default_factory=list)
    guests_taken: int = 0
    kicked: list[int] = Field(default_factory=list)  # users, who may not sign up again
    ending: Ending | None = None
    ends_series: bool = False  # it was weekly, and nobody came twice

    @property
    def viewer(self) -> Viewer:
        return Viewer("group", self.chat_id)

    @property
    def is_running(self) -> bool:
        return self.stage not in ("sign-up", "over")

    @property
    def has_dealt(self) -> bool:
        return self.stage not in ("sign-up", "roll-call")

    @property
    def open_tables(self) -> list[HeatTable]:
        return [table for table in self.tables if not table.is_over]

    def guest(self, user: int | None) -> Guest | None:
        return next((each for each in self.guests if user and each.user == user), None)

    def staying_guest(self, user: int | None) -> Guest | None:
        """None too for one who has left, and is kept only for their points."""
        guest = self.guest(user)
        return guest if guest and guest.attendance != "left" else None

    def guest_numbered(self, number: int) -> Guest | None:
        return next((each for each in self.guests if each.number == number), None)

    def table_of(self, guest: Guest) -> HeatTable | None:
        """Where they are playing now."""
        tables = (table for table in self.open_tables if guest.number not in table.gone)
        return next((table for table in tables if guest.number in table.guests), None)

    def add_guest(self, user: int, name: str) -> Guest:
        self.guests_taken += 1
        twin = twin_number(name, ((each.name, each.twin) for each in self.guests))
        self.guests.append(Guest(number=self.guests_taken, user=user, name=name, twin=twin))
        return self.guests[-1]

    def enter(self, stage: Stage, now: float, seconds: float) -> None:
        self.stage, self.stage_at, self.due_at = stage, now, now + seconds


class Agenda(Document):
    """A group's nights, or a person's. claim_chats.lua reads it by its key."""

    kind = "agenda"

    nights: list[str] = Field(default_factory=list)  # until each is deleted, a day after its end
    shown: list[str] = Field(default_factory=list)  # those of them that have a live message


class NightNotice(Document):
    """News of a night for one viewer. It is drawn at delivery, from the night as it is then."""

    kind = "night-notice"

    news: Literal["ended", "kicked"]
    night: str
    viewer: Viewer
    at: float
