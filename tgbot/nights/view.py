"""All that one viewer may know of a night. It holds no Telegram id."""

from collections.abc import Sequence
from typing import NamedTuple

from tgbot.nights import scoring
from tgbot.nights.model import HEATS, Attendance, Ending, Guest, Night, Stage
from tgbot.nights.standings import standings

__all__ = ["HEATS", "GuestView", "HeatTableView", "NightView", "view_of"]


class GuestView(NamedTuple):
    number: int
    name: str  # as it was given: make it safe where it is drawn
    twin: int
    ready: bool
    attendance: Attendance
    is_here: bool
    points: int
    in_final: bool


class HeatTableView(NamedTuple):
    id: str
    number: int
    guests: Sequence[GuestView]
    is_over: bool


class NightView(NamedTuple):
    id: str
    game: str
    title: str  # the group's, as it was given
    locale: str
    zone: str
    host: str | None  # their name, as it was given
    is_host: bool  # the viewer
    starts_at: float | None
    was_moved: bool
    is_reminded: bool
    is_weekly: bool
    stage: Stage
    stage_at: float
    due_at: float  # the end of a roll call or of a break
    heat: int
    guests: Sequence[GuestView]  # in the order of signing up
    tables: Sequence[HeatTableView]
    standings: Sequence[GuestView]  # those who have played, from the leader down
    own: GuestView | None
    own_table: str  # where the viewer is playing now
    ending: Ending | None
    ends_series: bool

    def guest_numbered(self, number: int) -> GuestView:
        return next(guest for guest in self.guests if guest.number == number)

    @property
    def is_in(self) -> bool:
        """Whether the viewer is a guest, and has not left."""
        return self.own is not None and self.own.attendance != "left"

    @property
    def own_rank(self) -> int | None:
        return self.standings.index(self.own) + 1 if self.own in self.standings else None

    @property
    def has_dealt(self) -> bool:
        return self.heat > 0

    @property
    def takes_newcomers(self) -> bool:
        return self.heat < HEATS and self.stage not in ("final", "over")

    @property
    def open_tables(self) -> list[HeatTableView]:
        return [table for table in self.tables if not table.is_over]


def view_of(night: Night, user: int | None = None) -> NightView:
    guests = {guest.number: _guest_view(night, guest) for guest in night.guests}
    own = night.guest(user)
    own_table = night.table_of(own) if own else None
    return NightView(
        id=night.id,
        game=night.game,
        title=night.title,
        locale=night.locale,
        zone=night.zone,
        host=None if night.host is None else night.host_name,
        is_host=user is not None and user == night.host,
        starts_at=night.starts_at,
        was_moved=night.was_moved,
        is_reminded=night.is_reminded,
        is_weekly=night.wants_weekly,
        stage=night.stage,
        stage_at=night.stage_at,
        due_at=night.due_at,
        heat=night.heat,
        guests=list(guests.values()),
        tables=[
            HeatTableView(
                each.id, at, [guests[n] for n in each.guests if n in guests], each.is_over
            )
            for at, each in enumerate(night.tables, 1)
        ],
        standings=[guests[guest.number] for guest in standings(night)],
        own=guests[own.number] if own else None,
        own_table=own_table.id if own_table else "",
        ending=night.ending,
        ends_series=night.ends_series,
    )


def _guest_view(night: Night, guest: Guest) -> GuestView:
    plays_final = night.stage == "final" and guest.number in night.tables[0].guests
    return GuestView(
        guest.number,
        guest.name,
        guest.twin,
        guest.ready,
        guest.attendance,
        guest.is_here,
        scoring.total(guest.results),
        plays_final or guest.final_place is not None,
    )
