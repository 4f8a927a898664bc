"""How many tables a person and a group may have. Slow games are counted apart."""

from tgbot.tables.model.group import Group
from tgbot.tables.model.person import Person
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.unit_of_work import UnitOfWork

MOST_TABLES, MOST_SLOW_TABLES = 3, 10  # for one person
MOST_GROUP_SLOW_TABLES = 20
# Of those with a live message. They share its 20 calls a minute, so each is repainted every 24 s.
MOST_GROUP_TABLES = 8


async def has_room(uow: UnitOfWork, person: Person, *, slow: bool = False) -> bool:
    return await _count(uow, person, slow=slow) < (MOST_SLOW_TABLES if slow else MOST_TABLES)


async def require_room(uow: UnitOfWork, person: Person, *, slow: bool) -> None:
    if await has_room(uow, person, slow=slow):
        return
    if slow:
        raise Refusal("too-many-slow-tables", count=MOST_SLOW_TABLES)
    raise Refusal("too-many-tables", count=MOST_TABLES)


async def require_room_for_slow(uow: UnitOfWork, group: Group) -> None:
    if await _count(uow, group, slow=True) >= MOST_GROUP_SLOW_TABLES:
        raise Refusal("too-many-group-slow-tables", count=MOST_GROUP_SLOW_TABLES)


async def _count(uow: UnitOfWork, owner: Group | Person, *, slow: bool) -> int:
    return sum(table.options.slow == slow for table in await uow.tables(owner))
