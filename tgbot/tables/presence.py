"""People come and go: they leave, step away, block the bot, come back, or ask to be forgotten."""

from tgbot.tables import ending, groups, lobby
from tgbot.tables.chats import Person
from tgbot.tables.match import Match
from tgbot.tables.refusal import Refusal
from tgbot.tables.standings import Ladder, Stats, count_game
from tgbot.tables.table import Seat, Table
from tgbot.tables.unit_of_work import Parting, UnitOfWork


async def leave(uow: UnitOfWork, table: Table, seat: Seat, why: Parting) -> None:
    if not table.play:
        await lobby.unseat(uow, table, seat, why)
        return
    match = await Match.at(uow, table)
    place = table.seats.index(seat)
    if seat.user is not None:
        uow.notifier.parted(uow, await uow.table_view(table, seat.user), why)
        await count_game(uow, table, seat, won=False)
        await ending.free_seat(uow, table, seat.user)
    seat.user, seat.away = None, False
    table.pass_host_on()
    if why == "handed-over":
        match.note("handed-over", place)
    else:
        match.remove(place)
    await match.settle()


async def leave_group(uow: UnitOfWork, chat_id: int, user: int) -> None:
    group = await uow.group(chat_id)
    groups.unwatch(group, user)
    for table in await uow.tables(group):
        if user in table.people:
            await leave(uow, table, table.people[user], "left")


async def come_back(uow: UnitOfWork, table: Table, user: int) -> None:
    seat = lobby.seat_of(table, user)
    if not seat.away:
        raise Refusal("not-away")
    match = await Match.at(uow, table)
    seat.away, seat.misses = False, 0
    match.note("back", table.seats.index(seat))
    await match.settle()


async def heard_from(uow: UnitOfWork, person: Person, date: float) -> None:
    """The person wrote to the bot or unblocked it, so the bot can write to them."""
    person.heard_at = max(person.heard_at, date)
    if person.reachable:
        return
    person.reachable = True
    for table in await uow.tables(person):
        seat = table.people[person.id]
        seat.resends += 1
        uow.tx.repaint(person.id)
        if not table.play:
            seat.ready = True
            uow.touch(table)


async def lose_touch(uow: UnitOfWork, user: int, date: float) -> None:
    """The bot cannot write to the person, as of `date`."""
    person = await uow.person(user)
    if date < person.heard_at:
        return
    person.reachable = False
    for table in await uow.tables(person):
        seat = table.people[user]
        if not table.play:
            seat.ready = False
            uow.repaint(table)
        elif not seat.away:
            match = await Match.at(uow, table)
            match.step_away(table.seats.index(seat))
            await match.settle()


async def apply_preferences(uow: UnitOfWork, person: Person) -> None:
    for table in await uow.tables(person):
        lobby.copy_preferences(person, table.people[person.id])
    uow.tx.repaint(person.id)


async def forget(uow: UnitOfWork, person: Person) -> None:
    for table in await uow.tables(person):
        seat = table.people[person.id]
        seat.name, seat.twin = "", seat.number
        await leave(uow, table, seat, "left")
    for chat_id in person.groups:
        group = await uow.group(chat_id)
        groups.unwatch(group, person.id)
        (await uow.tx.get_or(group.first_id, Ladder())).erase(person.id)
    uow.tx.delete(Stats, person.id)
    uow.tx.delete(Person, person.id)
