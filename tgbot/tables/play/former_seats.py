"""Seats that a person no longer has, but that still bear their name."""

import asyncio
from collections.abc import Collection

from tgbot.tables.model.ended_table import EndedTable
from tgbot.tables.model.table import Table
from tgbot.tables.play import latecomers
from tgbot.tables.unit_of_work import UnitOfWork


async def note(uow: UnitOfWork, table: Table, user: int, *numbers: int) -> None:
    """For /forget; a latecomer has no number yet. Tables that are gone are dropped."""
    person, store = await uow.person(user), uow.core.store
    found = await asyncio.gather(
        *(
            store.call("EXISTS", store.prefix + Table.key(id), store.prefix + EndedTable.key(id))
            for id in person.former_seats
        )
    )
    seats = zip(person.former_seats.items(), found, strict=False)
    kept = {id: former for (id, former), is_kept in seats if is_kept}
    person.former_seats = kept | {table.id: [*kept.get(table.id, []), *numbers]}


async def erase(uow: UnitOfWork, user: int, table_id: str, numbers: Collection[int]) -> None:
    if table := await uow.find_table(table_id):
        _erase_from(table, user, numbers)
        uow.announce_to_all(table)
    elif ended := await uow.tx.get(EndedTable, table_id):
        _erase_from(table := ended.unpacked(table_id), user, numbers)
        ended.table = table.to_json().decode()


def _erase_from(table: Table, user: int, numbers: Collection[int]) -> None:
    latecomers.drop(table, user)
    for seat in (seat for seat in table.seats if seat.number in numbers):
        if seat.user in (None, user):
            seat.user, seat.name, seat.twin = None, "", seat.number
        elif seat.predecessor:  # a latecomer has it now
            seat.predecessor.name, seat.predecessor.twin = "", seat.number
