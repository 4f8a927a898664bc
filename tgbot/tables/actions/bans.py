"""What the operator does: banning a person or a group, and ending their games."""

from typing import NamedTuple

from tgbot.tables.admin.admission import Ban, is_banned
from tgbot.tables.lobby import unseating
from tgbot.tables.model.group import Group
from tgbot.tables.play import ending, latecomers
from tgbot.tables.unit_of_work import UnitOfWork


class Banned(NamedTuple):
    at: float
    id: int  # a group's present one
    title: str = ""


async def listed(uow: UnitOfWork) -> list[Banned]:
    """The oldest first. It goes through the whole store, so it is only for the operator."""
    found = []
    for name in map(int, await uow.core.store.names_of(Ban.kind)):
        if (ban := await uow.tx.get(Ban, name)) and name > 0:
            found.append(Banned(ban.at, name))
        elif ban:
            group = await uow.group(name)
            found.append(Banned(ban.at, group.chat_id, group.title))
    return sorted(found)


async def ban_person(uow: UnitOfWork, user: int) -> int:
    """Returns how many tables they have lost. The others there play on."""
    await _ban(uow, user)
    person = await uow.person(user)
    for chat_id in person.groups:
        await latecomers.stop_waiting_in(uow, await uow.group(chat_id), user)
    for table_id in person.former_seats:  # among them, those where they wait for a seat
        if table := await uow.find_table(table_id):
            latecomers.drop(table, user)
    tables = await uow.tables(person)
    for table in tables:
        await unseating.unseat(uow, table, table.people[user], "kicked")
    for organizer in uow.core.organizers:
        await organizer.person_gone(uow, user, None)
    return len(tables)


async def ban_group(uow: UnitOfWork, group: Group) -> int:
    await _ban(uow, group.first_id)
    return await close_tables(uow, group)


async def close_tables(uow: UnitOfWork, group: Group) -> int:
    """Of a group that the bot does not serve. Returns how many."""
    return await ending.close_all(uow, group)


async def unban(uow: UnitOfWork, name: int) -> bool:
    """False if there was no such ban."""
    was_banned = await is_banned(uow, name)
    uow.tx.delete(Ban, name)
    return was_banned


async def _ban(uow: UnitOfWork, name: int) -> None:
    if not await is_banned(uow, name):
        uow.tx.put(name, Ban(at=uow.now))
