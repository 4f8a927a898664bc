"""How much the bot is played, counted in the writes that deal and end games."""

from datetime import date, timedelta
from typing import Literal, NamedTuple

from tgbot.store import Store, tallies
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


class Day(NamedTuple):
    day: date
    games: int = 0  # dealt
    finished: int = 0
    abandoned: int = 0  # stopped, deserted or expired
    groups: int = 0  # with a game dealt or finished, as are `people`
    people: int = 0


def count(uow: UnitOfWork, table: Table, what: Literal["games", "finished", "abandoned"]) -> None:
    if table.is_guided:
        return
    store, now = uow.core.store, uow.now
    uow.tx.commands += tallies.add(store, now, what)
    if what == "abandoned":
        return
    uow.tx.commands += tallies.add_once(store, now, "people", list(table.people))
    if group := table.venue.group_id:
        uow.tx.commands += tallies.add_once(store, now, "groups", [group])


def forget(uow: UnitOfWork, user: int) -> None:
    uow.tx.commands += tallies.forget(uow.core.store, uow.now, "people", user)


async def last_days(store: Store, now: float, count: int) -> list[Day]:
    """The oldest first."""
    days = [tallies.day_of(now) - timedelta(days=ago) for ago in reversed(range(count))]
    found = await tallies.read(store, days)
    return [
        Day(day, *(counts.get(name, 0) for name in Day._fields[1:]))
        for day, counts in zip(days, found, strict=True)
    ]
