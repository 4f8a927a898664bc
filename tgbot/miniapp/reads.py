"""One read of the store for all the pages that a move has woken."""

import asyncio

from tgbot.tables.model.ended_table import EndedTable
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import Core, UnitOfWork


class SharedReads:
    """Those who ask in one turn of the event loop share a round trip, and each parsed document."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._keys: set[str] = set()
        self._next: asyncio.Task[UnitOfWork] | None = None

    async def of(self, *keys: str) -> UnitOfWork:
        """It has these documents, as they stood after this call. It must never be committed."""
        self._keys.update(keys)
        if self._next is None:
            self._next = asyncio.create_task(self._read())
            # Its error is no news once all who waited have gone.
            self._next.add_done_callback(lambda read: read.cancelled() or read.exception())
        return await asyncio.shield(self._next)

    async def _read(self) -> UnitOfWork:
        keys, self._keys, self._next = self._keys, set(), None
        uow = UnitOfWork(self._core, read_only=True)
        await uow.tx.preload(*keys)
        return uow


async def table_or_its_end(
    uow: UnitOfWork, table_id: str
) -> tuple[Table | None, EndedTable | None]:
    table, ending = await uow.find_table(table_id), None
    if not table and (ending := await uow.tx.get(EndedTable, table_id)):
        table = ending.unpacked(table_id)
    return table, ending
