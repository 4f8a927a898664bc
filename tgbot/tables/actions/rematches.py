"""Rematch. The first to ask opens a table like the last one, and the others are seated at it."""

from tgbot.tables.model.actor import Actor
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.rematch import Rematch
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


async def is_offered(uow: UnitOfWork, key: str) -> bool:
    return await uow.tx.get(Rematch, key) is not None


async def rematch(uow: UnitOfWork, actor: Actor, key: str, locale: str) -> Table | None:
    """The lobby in which the actor now sits; None for a solo game, which is dealt at once."""
    past = await uow.tx.get(Rematch, key)
    if not past:
        raise Refusal("rematch-gone")
    lobby: Table | None = await uow.core.venues[past.venue.kind].rematch(
        uow, actor, key, past, locale
    )
    uow.rematches.append(key)
    return lobby
