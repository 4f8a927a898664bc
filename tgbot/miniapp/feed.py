"""A game as its spectators see it in one language. Each frame is drawn once for them all."""

import asyncio
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from tgbot.miniapp.frames import Face
from tgbot.miniapp.game_board import AppGames
from tgbot.miniapp.reads import SharedReads, table_or_its_end
from tgbot.miniapp.socket import Socket
from tgbot.miniapp.table_painter import TablePainter
from tgbot.tables.model.table import Table


class Feed:
    def __init__(self, games: AppGames, reads: SharedReads, table_id: str, locale: str) -> None:
        self._reads, self._table_id, self._locale = reads, table_id, locale
        self._painter = TablePainter(games, None)
        self._painting = asyncio.Lock()
        self._latest: dict[str, Any] = {}
        self._faces: dict[str, Face] = {}  # all that it has sent
        self.pages: dict[Socket, Callable[[], None]] = {}  # with what tells each of the end

    async def add(self, socket: Socket, on_end: Callable[[], None]) -> None:
        async with self._painting:
            now = await self._paint()
            self.pages[socket] = on_end
            if self._latest:
                last = [each | {"flights": []} for each in self._latest["happenings"][-1:]]
                first = {"happenings": last, "faces": self._faces, "now": now, "live": False}
                await socket.push(to_json(self._latest | first))

    async def refresh(self) -> None:
        async with self._painting:
            await self._paint()

    async def _paint(self) -> float:
        uow = await self._reads.of(Table.key(self._table_id))
        table, ending = await table_or_its_end(uow, self._table_id)
        is_shown = table and not (ending and ending.closed)
        if table and is_shown and (frame := await self._painter.frame(uow, table, self._locale)):
            self._latest = frame
            self._faces |= frame["faces"]
            packed = to_json(frame)
            for socket in list(self.pages):
                await socket.push(packed)
        if ending or not table:
            for on_end in self.pages.values():
                on_end()
        return uow.now
