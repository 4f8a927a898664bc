"""Pictures: each is drawn off the event loop, uploaded once, and then sent by its file id."""

import asyncio
from hashlib import sha256

from aiogram.types import BufferedInputFile

from tgbot.clock import DAY
from tgbot.pictures import draw
from tgbot.screens.screen import Picture
from tgbot.store import Document
from tgbot.tables.desk import Desk, House


class Upload(Document):
    """Named by the hash of the picture, so that a changed card is uploaded again."""

    kind = "upload"
    lifetime = 365 * DAY

    file_id: str


class Gallery:
    def __init__(self, house: House) -> None:
        self._house = house
        self._hashes: dict[Picture, str] = {}

    async def photo(self, picture: Picture) -> str | BufferedInputFile:
        png = None if picture in self._hashes else await self._draw(picture)
        if upload := await Desk(self._house).tx.get(Upload, self._hashes[picture]):
            return upload.file_id
        return BufferedInputFile(png or await self._draw(picture), f"{picture.name}.png")

    async def remember(self, picture: Picture, file_id: str | None) -> None:
        """None forgets a file id that Telegram no longer knows."""

        async def write(desk: Desk) -> None:
            name = self._hashes[picture]
            await desk.tx.get(Upload, name)
            if file_id:
                desk.tx.put(name, Upload(file_id=file_id))
            else:
                desk.tx.delete(Upload, name)

        await self._house.transact(write)

    async def _draw(self, picture: Picture) -> bytes:
        edition = self._house.shelf.current[picture.game]
        png = await asyncio.to_thread(draw, edition, picture.name, picture.locale)
        self._hashes[picture] = sha256(png).hexdigest()[:24]
        return png
