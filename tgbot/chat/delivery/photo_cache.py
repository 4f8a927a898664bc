"""Pictures: each is drawn off the event loop, uploaded once, and then sent by its file id."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256

import structlog
from aiogram.types import BufferedInputFile

from tgbot.chat.screens.game_screens import Games
from tgbot.chat.screens.screen import Picture
from tgbot.decks.edition import Edition
from tgbot.pictures import draw
from tgbot.store import Document
from tgbot.support.clock import DAY
from tgbot.tables.unit_of_work import Core, UnitOfWork

log = structlog.get_logger()

Photo = str | BufferedInputFile  # a file id, or a file to upload

_WAIT_SECONDS = 1.5


def _yield_to_taps() -> None:
    if sys.platform == "linux":  # elsewhere a priority is the whole process's
        with suppress(OSError):
            os.nice(15)


# One thread, since each that has drawn keeps its tens of megabytes.
_PAINTER = ThreadPoolExecutor(1, "pictures", _yield_to_taps)


class Upload(Document):
    """Named by the hash of the picture, so that a changed card is uploaded again."""

    kind = "upload"
    lifetime = 365 * DAY

    file_id: str


class PhotoCache:
    def __init__(self, core: Core, games: Games) -> None:
        self._games = games
        self._core = core
        self._drawings: dict[Picture, asyncio.Task[bytes | None]] = {}  # until each is collected

    async def photo(self, picture: Picture) -> Photo | None:
        """None if it cannot be drawn. TimeoutError while it is being drawn: ask again."""
        hashes = _hashes(await self._edition(picture))
        if picture not in hashes:
            if not (png := await self._drawn(picture)):
                return None
            hashes[picture] = sha256(png).hexdigest()[:24]
        if upload := await UnitOfWork(self._core).tx.get(Upload, hashes[picture]):
            self._drawings.pop(picture, None)
            return upload.file_id
        png = await self._drawn(picture)
        self._drawings.pop(picture, None)
        return BufferedInputFile(png, f"{picture.name}.png") if png else None

    async def remember(self, picture: Picture, file_id: str | None) -> None:
        """None forgets a file id that Telegram no longer knows."""

        async def write(uow: UnitOfWork) -> None:
            name = _hashes(await self._edition(picture))[picture]
            await uow.tx.get(Upload, name)
            if file_id:
                uow.tx.put(name, Upload(file_id=file_id))
            else:
                uow.tx.delete(Upload, name)

        await self._core.transact(write)

    async def _edition(self, picture: Picture) -> Edition:
        decks = self._core.decks
        return await decks.stored(picture.deck) if picture.deck else decks.current[picture.game]

    async def _drawn(self, picture: Picture) -> bytes | None:
        if picture not in self._drawings:
            edition = await self._edition(picture)
            self._drawings.setdefault(picture, asyncio.create_task(self._draw(picture, edition)))
        # Pictures are drawn one at a time, and a chat's lease must not run out in that queue.
        return await asyncio.wait_for(asyncio.shield(self._drawings[picture]), _WAIT_SECONDS)

    async def _draw(self, picture: Picture, edition: Edition) -> bytes | None:
        game = self._games[picture.game]
        try:
            return await asyncio.wrap_future(
                _PAINTER.submit(draw, game, edition, picture.name, picture.locale)
            )
        except Exception:
            log.exception("a picture cannot be drawn", name=picture.name)
            return None


def _hashes(edition: Edition) -> dict[Picture, str]:
    return edition.cached("picture hashes", dict)
