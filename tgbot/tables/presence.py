"""People come and go: they leave, step away, block the bot, come back, or ask to be forgotten."""

from tgbot.tables import ending, groups, lobby
from tgbot.tables.chats import Person
from tgbot.tables.desk import Desk, Parting
from tgbot.tables.match import Match
from tgbot.tables.refusal import Refusal
from tgbot.tables.standings import Ladder, Stats, count_game
from tgbot.tables.table import Seat, Table


async def leave(desk: Desk, table: Table, seat: Seat, why: Parting) -> None:
    if not table.play:
        await lobby.unseat(desk, table, seat, why)
        return
    match = await Match.at(desk, table)
    place = table.seats.index(seat)
    if seat.user is not None:
        desk.herald.parted(desk, await desk.sight(table, seat.user), why)
        await count_game(desk, table, seat, won=False)
        await ending.release(desk, table, seat.user)
    seat.user, seat.away = None, False
    table.pass_host_on()
    if why == "handed-over":
        match.note("handed-over", place)
    else:
        match.remove(place)
    await match.settle()


async def leave_group(desk: Desk, chat_id: int, user: int) -> None:
    group = await desk.group(chat_id)
    groups.unwatch(group, user)
    for table in await desk.tables(group):
        if user in table.people:
            await leave(desk, table, table.people[user], "left")


async def come_back(desk: Desk, table: Table, user: int) -> None:
    seat = lobby.seat_of(table, user)
    if not seat.away:
        raise Refusal("not-away")
    match = await Match.at(desk, table)
    seat.away, seat.misses = False, 0
    match.note("back", table.seats.index(seat))
    await match.settle()


async def heard_from(desk: Desk, person: Person, date: float) -> None:
    """The person wrote to the bot or unblocked it, so the bot can write to them."""
    person.heard_at = max(person.heard_at, date)
    if person.reachable:
        return
    person.reachable = True
    for table in await desk.tables(person):
        seat = table.people[person.id]
        seat.resends += 1
        desk.tx.repaint(person.id)
        if not table.play:
            seat.ready = True
            desk.touch(table)


async def lose_touch(desk: Desk, user: int, date: float) -> None:
    """The bot cannot write to the person, as of `date`."""
    person = await desk.person(user)
    if date < person.heard_at:
        return
    person.reachable = False
    for table in await desk.tables(person):
        seat = table.people[user]
        if not table.play:
            seat.ready = False
            desk.repaint(table)
        elif not seat.away:
            match = await Match.at(desk, table)
            match.step_away(table.seats.index(seat))
            await match.settle()


async def apply_preferences(desk: Desk, person: Person) -> None:
    for table in await desk.tables(person):
        lobby.copy_preferences(person, table.people[person.id])
    desk.tx.repaint(person.id)


async def forget(desk: Desk, person: Person) -> None:
    for table in await desk.tables(person):
        seat = table.people[person.id]
        seat.name, seat.twin = "", seat.number
        await leave(desk, table, seat, "left")
    for chat_id in person.groups:
        group = await desk.group(chat_id)
        groups.unwatch(group, person.id)
        (await desk.tx.get_or(group.first_id, Ladder())).erase(person.id)
    desk.tx.delete(Stats, person.id)
    desk.tx.delete(Person, person.id)
