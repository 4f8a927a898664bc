"""How a seat is given up, in a lobby or in a game."""

from tgbot.support.clock import MINUTE
from tgbot.tables.model.notice import LeaveReason
from tgbot.tables.model.table import Seat, Table
from tgbot.tables.model.venue import Viewer
from tgbot.tables.play import ending
from tgbot.tables.play.match import Match
from tgbot.tables.standings.stats import count_game
from tgbot.tables.unit_of_work import UnitOfWork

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
    table.pass_host_on()
    if table.people:
        uow.touch(table)
    else:
        await ending.close(uow, table, "deserted")


async def rest_shortcuts(uow: UnitOfWork, table: Table, seat: Seat) -> None:
    """For one who gives up a table. Else Play, Leave, Play, Leave would fill the group."""
    if seat.by_shortcut and seat.user is not None and (group := await uow.group_of(table)):
        person = await uow.person(seat.user)
        resting = {id: until for id, until in person.shortcuts_rest.items() if until > uow.now}
        person.shortcuts_rest = resting | {group.first_id: uow.now + SHORTCUT_REST}


async def _note_former_seat(uow: UnitOfWork, table: Table, user: int, number: int) -> None:
    person = await uow.person(user)
    ids = list(person.former_seats)
    stored = await uow.core.store.fetch([Table.key(each) for each in ids]) if ids else []
    kept = {id: person.former_seats[id] for id, found in zip(ids, stored, strict=True) if found}
    person.former_seats = kept | {table.id: [*kept.get(table.id, []), number]}


async def _leave_game(uow: UnitOfWork, table: Table, seat: Seat, why: LeaveReason) -> None:
    match, place = await Match.at(uow, table), table.seats.index(seat)
    seat.kicked = why == "kicked"
    if seat.user is not None:
        await count_game(uow, table, seat, won=False)
        await _note_former_seat(uow, table, seat.user, seat.number)
    seat.user, seat.away = None, False
    table.pass_host_on()
    if why == "handed-over":
        match.note("handed-over", place)
    else:
        match.remove(place, kicked=seat.kicked)
    await match.settle()
