"""Pictures: each is drawn off the event loop, uploaded once, and then sent by its file id."""

import asyncio
from hashlib import sha256

from aiogram.types import BufferedInputFile

from tgbot.chat.screens.game_screens import Games
from tgbot.chat.screens.screen import Picture
from tgbot.clock import DAY
from tgbot.pictures import draw
from tgbot.store import Document
from tgbot.tables.unit_of_work import AppContext, UnitOfWork


class Upload(Document):
    """Named by the hash of the picture, so that a changed card is uploaded again."""

    kind = "upload"
    lifetime = 365 * DAY

    file_id: str


class PhotoCache:
    def __init__(self, app: AppContext, games: Games) -> None:
        self._games = games
        self._app = app
        self._hashes: dict[Picture, str] = {}

    async def photo(self, picture: Picture) -> str | BufferedInputFile:
        png = None if picture in self._hashes else await self._draw(picture)
        if upload := await UnitOfWork(self._app).tx.get(Upload, self._hashes[picture]):
            return upload.file_id
        return BufferedInputFile(png or await self._draw(picture), f"{picture.name}.png")

    async def remember(self, picture: Picture, file_id: str | None) -> None:
        """None forgets a file id that Telegram no longer knows."""

        async def write(uow: UnitOfWork) -> None:
            name = self._hashes[picture]
            await uow.tx.get(Upload, name)
            if file_id:
                uow.tx.put(name, Upload(file_id=file_id))
            else:
                uow.tx.delete(Upload, name)

        await self._app.transact(write)

    async def _draw(self, picture: Picture) -> bytes:
        edition = self._app.decks.current[picture.game]
        png = await asyncio.to_thread(
            draw, self._games[picture.game], edition, picture.name, picture.locale
        )
        self._hashes[picture] = sha256(png).hexdigest()[:24]
        return png
