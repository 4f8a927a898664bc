"""The process that does one piece of work, where no file can stall or exhaust the bot."""

import asyncio
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

from engine.game import AnyGame
from tgbot.decks.edition import Edition
from tgbot.workshop.spec import Paper

MEMORY_BYTES = 1024**3

_INHERITED = ("PATH", "PYTHONPATH", "SYSTEMROOT", "LD_LIBRARY_PATH")  # and so no secret


class _Message(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class PackedEdition(_Message):
    deck: dict[str, Any]
    texts: dict[str, str]
    art: dict[str, str] = {}
    images: dict[str, bytes] = {}

    @classmethod
    def of(cls, edition: Edition, images: Mapping[str, bytes] = MappingProxyType({})) -> Self:
        """It has only the pictures whose `images` are given."""
        return cls(
            deck=edition.deck.model_dump(mode="json"),
            texts=dict(edition.texts),
            art={card: name for card, name in edition.art.items() if name in images},
            images=dict(images),
        )

    def unpacked(self, game: AnyGame, name: str = "") -> Edition:
        return Edition(
            game, game.deck_model.model_validate(self.deck), self.texts, name, self.art, self.images
        )


class WorkRequest(_Message):
    locale: str
    cards: PackedEdition  # the group's
    task: Literal["write-sheet", "judge-sheet", "fit-picture", "print"]
    file: bytes = b""  # the sheet or the picture that was sent
    card: str = ""  # that the picture is for
    paper: Paper = "a4"


class WorkReport(_Message):
    """Its texts are plain, and in the request's language."""

    file: bytes = b""  # the sheet or PDF that was written, or a picture of the new cards
    image: bytes = b""  # the copy of a card's picture that may be kept
    mistakes: list[str] = []
    cards: PackedEdition | None = None  # those of a sheet with no mistakes
    summary: list[str] = []
    balance: list[str] = []
    warnings: list[str] = []
    own_cards: list[list[str]] = []  # the lines of each


async def ask(module: str, request: WorkRequest) -> WorkReport:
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
    return WorkReport.model_validate_json(answer)


def serve(answer: Callable[[WorkRequest], WorkReport]) -> None:
    """Limit this process, and answer the request on its standard input."""
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with suppress(ValueError, OSError):  # macOS refuses it
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    request = WorkRequest.model_validate_json(sys.stdin.buffer.read())
    sys.stdout.buffer.write(answer(request).model_dump_json().encode())
