"""Pictures: each is drawn off the event loop, uploaded once, and then sent by its file id."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import structlog
from aiogram.types import BufferedInputFile

from tgbot.chat.screens.game_screens import Games
from tgbot.chat.screens.screen import Picture
from tgbot.pictures import Fingerprint, draw, draw_podium, fingerprint
from tgbot.store import Document, StoreAwayError
from tgbot.support.clock import DAY
from tgbot.support.i18n import translator_for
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
    """Named by the picture's fingerprint, so that a changed card is uploaded again."""

    kind = "upload"
    lifetime = 365 * DAY

    file_id: str


class PhotoCache:
    def __init__(self, core: Core, games: Games) -> None:
        self._games = games
        self._core = core
        self._drawings: dict[str, asyncio.Future[bytes]] = {}  # until each is collected

    async def photo(self, picture: Picture) -> Photo | None:
        """None if it cannot be drawn. TimeoutError while it is being drawn: ask again."""
        try:
            paint, (name, hashes) = await self._identify(picture)
            if upload := await UnitOfWork(self._core).tx.get(Upload, name):
                self._drawings.pop(name, None)
                return upload.file_id
            if hashes:
                paint = partial(paint, images=await self._core.decks.art.images(hashes))
            return BufferedInputFile(await self._drawn(name, paint), f"{picture.name}.jpg")
        except (TimeoutError, StoreAwayError):
            raise
        except Exception:
            log.exception("a picture cannot be drawn", name=picture.name)
            return None

    async def remember(self, picture: Picture, file_id: str | None) -> None:
        """None forgets a file id that Telegram no longer knows."""
        if picture.podium:  # which is shown once
            return
        _, (name, _) = await self._identify(picture)

        async def write(uow: UnitOfWork) -> None:
            await uow.tx.get(Upload, name)
            if file_id:
                uow.tx.put(name, Upload(file_id=file_id))
            else:
                uow.tx.delete(Upload, name)

        await self._core.transact(write)

    async def _identify(self, picture: Picture) -> tuple[Callable[..., bytes], Fingerprint]:
        """What draws it, and its name among the uploads."""
        if picture.podium:
            tr = translator_for(picture.locale)
            title = tr(f"{picture.game}-title")
            return partial(draw_podium, title, picture.podium), Fingerprint(ascii(picture), [])
        decks = self._core.decks
        edition = await decks.stored(picture.deck) if picture.deck else decks.current[picture.game]
        game = self._games[picture.game]
        # Telegram makes a JPEG of every photo, and a PNG takes ten times as long.
        paint = partial(draw, game, edition, picture.name, picture.locale, "JPEG")
        return paint, edition.cached(
            picture, lambda: fingerprint(game, edition, picture.name, picture.locale)
        )

    async def _drawn(self, name: str, paint: Callable[[], bytes]) -> bytes:
        if name not in self._drawings:
            self._drawings[name] = asyncio.wrap_future(_PAINTER.submit(paint))
        # Pictures are drawn one at a time, and a chat's lease must not run out in that queue.
        await asyncio.wait([drawing := self._drawings[name]], timeout=_WAIT_SECONDS)
        if not drawing.done():
            raise TimeoutError
        self._drawings.pop(name, None)
        return drawing.result()
