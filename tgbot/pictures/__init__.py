"""Pictures of cards and diagrams, drawn from a deck and its texts."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from threading import Lock
from typing import Any, Literal, Protocol

from PIL import Image

from tgbot.decks.edition import Edition
from tgbot.pictures.canvas import Surface
from tgbot.pictures.contact_sheet import contact_sheet
from tgbot.pictures.podium import podium
from tgbot.support.i18n import Translator

__all__ = ["Illustrated", "draw", "draw_podium", "draw_together", "fingerprint"]

VERSION = 1  # raise it when the same strokes look different: a change to `canvas`, or a new font

# The fonts are shared, and a FreeType face may serve one thread at a time.
_drawing = Lock()


class Illustrated(Protocol):
    """What drawing needs of a game."""

    @property
    def picture(self) -> Callable[[Any, str, Translator], Surface] | None:
        """From a deck, the picture of this name."""


def fingerprint(game: Illustrated, edition: Edition, name: str, locale: str) -> str:
    """The same for two pictures that look the same. It is quick, since it paints nothing."""
    strokes = f"{VERSION} {_surface(game, edition, name, locale)!r}"
    return sha256(strokes.encode()).hexdigest()[:24]


def draw(
    game: Illustrated,
    edition: Edition,
    name: str,
    locale: str,
    kind: Literal["PNG", "JPEG"] = "PNG",
) -> bytes:
    """A picture that a screen names, or KeyError. Slow: call it off the event loop."""
    with _drawing:
        return _surface(game, edition, name, locale).encoded(kind)


def draw_together(
    game: Illustrated, edition: Edition, names: Iterable[str], count: int, locale: str
) -> Image.Image:
    """`count` cards on one contact sheet."""
    with _drawing:
        return contact_sheet((_surface(game, edition, name, locale) for name in names), count)


def draw_podium(title: str, names: Sequence[str]) -> bytes:
    with _drawing:
        return podium(title, names).encoded("JPEG")


def _surface(game: Illustrated, edition: Edition, name: str, locale: str) -> Surface:
    if game.picture is None:
        raise KeyError(name)
    return game.picture(edition.deck, name, edition.translator(locale))
