"""People who come after the deal, and take over computers' seats when the next round begins."""

from tgbot.tables import room
from tgbot.tables.model.group import Group
from tgbot.tables.model.table import Predecessor, Table
from tgbot.tables.standings.stats import is_new_to
from tgbot.tables.unit_of_work import UnitOfWork


def drop(table: Table, user: int) -> bool:
    """True if they were waiting."""
    if not table.play:
        return False
    waiting = table.play.latecomers
    table.play.latecomers = [each for each in waiting if each.user != user]
    return len(table.play.latecomers) < len(waiting)


async def take_seats(uow: UnitOfWork, table: Table) -> list[int]:
    """The places that change hands. One who cannot be given a hand yet waits on."""
    assert table.play
    places = []
    for latecomer in table.play.latecomers:
        person, free = await uow.person(latecomer.user), table.computer_seats
        has_room = await room.has_room(uow, person, slow=table.options.slow)
        if not (free and person.reachable and has_room):
            continue
        seat = free[0]
        seat.predecessor = Predecessor(
            name=seat.name, twin=seat.twin, robot=seat.robot, easy=seat.easy
        )
        seat.twin, seat.name = table.twin_for(latecomer.name), latecomer.name
        seat.user, seat.robot, seat.easy, seat.by_shortcut = person.id, 0, False, False
        seat.feats, seat.misses, seat.forced_taps = {}, 0, 0
        seat.auto_answer, seat.passes_on = person.auto_answer, False
        seat.news_from = seat.seen_to = table.play.log.end
        seat.first_game = await is_new_to(uow, person.id, table.game)
        person.tables.append(table.id)
        drop(table, person.id)
        if group := await uow.group_of(table):
            group.unsubscribe(person.id)
        places.append(table.seats.index(seat))
    return places


async def stop_waiting_in(uow: UnitOfWork, group: Group, user: int) -> None:
    """For a seat at any of its tables, and for word of its next lobby."""
    group.unsubscribe(user)
    for table in await uow.tables(group):
        drop(table, user)
