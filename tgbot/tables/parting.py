"""How a seat is given up, in a lobby or in a game."""

from tgbot.tables import ending
from tgbot.tables.match import Match
from tgbot.tables.notice import Parting
from tgbot.tables.standings import count_game
from tgbot.tables.table import Seat, Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue import Viewer


async def unseat(uow: UnitOfWork, table: Table, seat: Seat, why: Parting) -> None:
    if seat.user is not None:
        await uow.tell([Viewer("person", seat.user)], "parted", table, why)
        await ending.free_seat(uow, table, seat.user)
    if table.play:
        await _leave_game(uow, table, seat, why)
        return
    table.seats.remove(seat)
    table.pass_host_on()
    if table.people:
        uow.touch(table)
    else:
        await ending.close(uow, table, "deserted")


async def _leave_game(uow: UnitOfWork, table: Table, seat: Seat, why: Parting) -> None:
    match, place = await Match.at(uow, table), table.seats.index(seat)
    if seat.user is not None:
        await count_game(uow, table, seat, won=False)
    seat.user, seat.away = None, False
    table.pass_host_on()
    if why == "handed-over":
        match.note("handed-over", place)
    else:
        match.remove(place)
    await match.settle()
