"""Pictures of cards and diagrams, drawn from a deck and its texts."""

from collections.abc import Callable, Iterable
from threading import Lock
from typing import Any, Protocol

from PIL import Image

from tgbot.decks.edition import Edition
from tgbot.pictures.canvas import Surface
from tgbot.pictures.contact_sheet import contact_sheet
from tgbot.support.i18n import Translator

__all__ = ["Illustrated", "draw", "draw_together"]

# The fonts are shared, and a FreeType face may serve one thread at a time.
_drawing = Lock()


class Illustrated(Protocol):
    """What drawing needs of a game."""

    @property
    def picture(self) -> Callable[[Any, str, Translator], Surface] | None:
        """From a deck, the picture of this name."""


def draw(game: Illustrated, edition: Edition, name: str, locale: str) -> bytes:
    """The PNG of a picture that a screen names, or KeyError. Slow: call it off the event loop."""
    return _canvas(game, edition, name, locale).png()


def draw_together(
    game: Illustrated, edition: Edition, names: Iterable[str], count: int, locale: str
) -> Image.Image:
    """`count` cards on one contact sheet."""
    return contact_sheet((_canvas(game, edition, name, locale) for name in names), count)


def _canvas(game: Illustrated, edition: Edition, name: str, locale: str) -> Surface:
    if game.picture is None:
        raise KeyError(name)
    with _drawing:
        return game.picture(edition.deck, name, edition.translator(locale))
