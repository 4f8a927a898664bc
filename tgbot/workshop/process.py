"""The process that works on one sheet, where no file can stall or exhaust the bot."""

import asyncio
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from engine.game import AnyGame
from tgbot.decks.edition import Edition

MEMORY_BYTES = 1024**3

_INHERITED = ("PATH", "PYTHONPATH", "SYSTEMROOT", "LD_LIBRARY_PATH")  # and so no secret


class _Message(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class PackedEdition(_Message):
    deck: dict[str, Any]
    texts: dict[str, str]

    @classmethod
    def of(cls, edition: Edition) -> Self:
        return cls(deck=edition.deck.model_dump(mode="json"), texts=dict(edition.texts))

    def unpacked(self, game: AnyGame, name: str = "") -> Edition:
        return Edition(game, game.deck_model.model_validate(self.deck), self.texts, name)


class SheetRequest(_Message):
    locale: str
    cards: PackedEdition  # the group's
    sheet: bytes | None = None  # to judge; without one, a sheet of `cards` is written


class SheetReport(_Message):
    """Its texts are plain, and in the request's language."""

    file: bytes = b""  # the sheet that was written, or a picture of the new cards
    mistakes: list[str] = []
    cards: PackedEdition | None = None  # those of a sheet with no mistakes
    summary: list[str] = []
    balance: list[str] = []
    warnings: list[str] = []
    own_cards: list[list[str]] = []  # the lines of each


async def ask(module: str, request: SheetRequest) -> SheetReport:
    """Runs `module`, which must call `serve`."""
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        module,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env={name: os.environ[name] for name in _INHERITED if name in os.environ},
    )
    try:
        answer, errors = await process.communicate(request.model_dump_json().encode())
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if process.returncode:
        raise ChildProcessError(process.returncode, errors[-2000:].decode(errors="replace"))
    return SheetReport.model_validate_json(answer)


def serve(answer: Callable[[SheetRequest], SheetReport]) -> None:
    """Limit this process, and answer the request on its standard input."""
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with suppress(ValueError, OSError):  # macOS refuses it
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    request = SheetRequest.model_validate_json(sys.stdin.buffer.read())
    sys.stdout.buffer.write(answer(request).model_dump_json().encode())
