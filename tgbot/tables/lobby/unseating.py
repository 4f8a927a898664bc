"""How a seat is given up, in a lobby or in a game."""

from tgbot.support.clock import MINUTE
from tgbot.tables.model.notice import LeaveReason
from tgbot.tables.model.table import Seat, Table
from tgbot.tables.model.venue import Viewer
from tgbot.tables.play import ending, former_seats
from tgbot.tables.play.match import Match
from tgbot.tables.standings.stats import count_game
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import rules_at

SHORTCUT_REST = 5 * MINUTE


async def unseat(uow: UnitOfWork, table: Table, seat: Seat, why: LeaveReason) -> None:
    if seat.user is not None:
        await uow.tell([Viewer("person", seat.user)], "parted", table, why)
        await ending.free_seat(uow, table, seat.user)
        if why == "kicked":
            table.kicked.append(seat.user)
        elif why != "not-ready" and (not table.play or len(table.people) == 1):
            await rest_shortcuts(uow, table, seat)
    if table.play:
        await _leave_game(uow, table, seat, why)
        return
    table.seats.remove(seat)
    if table.host == seat.number:
        rules = rules_at(uow, table)
        heirs = [each.number for user, each in table.people.items() if await rules.may_host(user)]
        table.host = heirs[0] if heirs else None
    if table.host is not None:
        uow.touch(table)
    else:
        await ending.close(uow, table, "hostless" if table.people else "deserted")


async def rest_shortcuts(uow: UnitOfWork, table: Table, seat: Seat) -> None:
    """For one who gives up a table. Else Play, Leave, Play, Leave would fill the group."""
    if seat.by_shortcut and seat.user is not None and (group := await uow.group_of(table)):
        person = await uow.person(seat.user)
        resting = {id: until for id, until in person.shortcuts_rest.items() if until > uow.now}
        person.shortcuts_rest = resting | {group.first_id: uow.now + SHORTCUT_REST}


async def _leave_game(uow: UnitOfWork, table: Table, seat: Seat, why: LeaveReason) -> None:
    match, place = await Match.at(uow, table), table.seats.index(seat)
    seat.kicked = why == "kicked"
    if seat.user is not None:
        await count_game(uow, table, seat, won=False)
        await rules_at(uow, table).seat_left(seat)
        await former_seats.note(uow, table, seat.user, seat.number)
    seat.user, seat.away = None, False
    table.pass_host_on()
    if why == "handed-over":
        match.note("handed-over", place)
    else:
        match.remove(place, kicked=seat.kicked)
    await match.settle()
