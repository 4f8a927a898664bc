"""Pictures of cards and diagrams, drawn from a deck and its texts.

A game's are in `tgbot.pictures.games.<id>`, whose `picture(deck, name, words)` gives a Canvas.
"""

from importlib import import_module
from threading import Lock

from tgbot.decks.edition import Edition
from tgbot.pictures.canvas import Canvas

__all__ = ["draw"]

# The fonts are shared, and a FreeType face may serve one thread at a time.
_drawing = Lock()


def draw(edition: Edition, name: str, locale: str) -> bytes:
    """The PNG of a picture that /rules names, or KeyError. Slow: call it off the event loop."""
    painter = import_module(f"{__name__}.games.{edition.game.id}")
    with _drawing:
        canvas: Canvas = painter.picture(edition.deck, name, edition.translator(locale))
    return canvas.png()
