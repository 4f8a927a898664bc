"""Whose quiet hours hold at a table. Only a slow game keeps any."""

from tgbot.tables.model.person import Person
from tgbot.tables.model.quiet_hours import QuietHours
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


async def hours_of(uow: UnitOfWork, person: Person, table: Table) -> QuietHours:
    if not table.options.slow:
        return QuietHours()
    group = None if person.zone else await uow.group_of(table)
    return QuietHours(*person.quiet_hours, uow.zone_of(group or person))


async def hours_by_place(uow: UnitOfWork, table: Table) -> dict[int, QuietHours]:
    """Of its people. Empty at an ordinary table, where they need not be read."""
    if not table.options.slow:
        return {}
    return {
        place: await hours_of(uow, await uow.person(seat.user), table)
        for place, seat in enumerate(table.seats)
        if seat.user
    }


async def must_hush(uow: UnitOfWork, table: Table, reader: Person | None) -> bool:
    """Whether a message about the table must come silently. A group's reaches all its players."""
    if reader:
        return (await hours_of(uow, reader, table)).cover(uow.now)
    return any(hours.cover(uow.now) for hours in (await hours_by_place(uow, table)).values())
