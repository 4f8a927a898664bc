"""Pictures of cards and diagrams, drawn from a deck and its texts."""

from collections.abc import Callable
from threading import Lock
from typing import Any, Protocol

from tgbot.decks.edition import Edition
from tgbot.i18n import Translator
from tgbot.pictures.canvas import Canvas

__all__ = ["Illustrated", "draw"]

# The fonts are shared, and a FreeType face may serve one thread at a time.
_drawing = Lock()


class Illustrated(Protocol):
    """What drawing needs of a game."""

    @property
    def picture(self) -> Callable[[Any, str, Translator], Canvas] | None:
        """From a deck, the picture of this name."""


def draw(game: Illustrated, edition: Edition, name: str, locale: str) -> bytes:
    """The PNG of a picture that a screen names, or KeyError. Slow: call it off the event loop."""
    if game.picture is None:
        raise KeyError(name)
    with _drawing:
        canvas = game.picture(edition.deck, name, edition.translator(locale))
    return canvas.png()
