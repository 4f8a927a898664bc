"""Loads the embedded store from its file, and saves what changes in it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

import structlog

from tgbot.store.embedded.data_file import DataError, DataFile
from tgbot.store.memory import MemoryServer
from tgbot.store.store import Store

log = structlog.get_logger()

SAVE_SECONDS = 0.5
_FLEETING = (b":pulse", b":health")  # alone they are no reason to wake an idle disk


@asynccontextmanager
async def saved_store(folder: Path, bot_id: int) -> AsyncIterator[Store]:
    """Raises DataError on the way in, and on the way out if the last changes cannot be saved."""
    with closing(DataFile(folder)) as file:
        (memory := MemoryServer()).load(file.read())
        store = Store(memory.pool, bot_id)
        saver = _Saver(store, memory, file)
        saving = asyncio.create_task(saver.run())
        try:
            yield store
        finally:
            await store.close()
            saver.stop.set()
            await saving
        if store.write_fault:
            raise DataError(f"{store.write_fault}. The changes since the last save are lost")


class _Saver:
    def __init__(self, store: Store, memory: MemoryServer, file: DataFile) -> None:
        self._store = store
        self._memory = memory
        self._file = file
        self._unsaved: set[bytes] = set()
        self.stop = asyncio.Event()

    async def run(self) -> None:
        stopping = False
        while not stopping:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.stop.wait(), SAVE_SECONDS)
            stopping = self.stop.is_set()
            try:
                await self._save()
            except Exception as error:  # whatever it is, no more must be taken on trust
                if not self._store.write_fault:
                    log.error("DATA_DIR: updates wait until it takes a write", cause=str(error))
                # /healthz shows this to anyone, so it names no path.
                said = str(error) if isinstance(error, DataError) else "saving has failed"
                self._store.write_fault = said.replace(str(self._file.path), "DATA_DIR")

    async def _save(self) -> None:
        self._unsaved |= self._memory.changed_keys()
        if all(key.endswith(_FLEETING) for key in self._unsaved):
            return
        changes = {key: self._memory.entry(key) for key in self._unsaved}
        await asyncio.to_thread(self._file.write, changes)
        self._store.write_fault = ""
        self._unsaved.clear()
