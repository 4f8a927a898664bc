"""Pictures of cards and diagrams, drawn from a deck and its texts."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from hashlib import sha256
from threading import Lock
from typing import Any, Literal, NamedTuple, Protocol

from PIL import Image

from tgbot.decks.edition import Edition
from tgbot.pictures.canvas import Art, ArtOf, Surface
from tgbot.pictures.contact_sheet import contact_sheet
from tgbot.pictures.podium import podium
from tgbot.support.i18n import Translator

__all__ = ["Illustrated", "draw", "draw_podium", "draw_to_size", "draw_together", "fingerprint"]

VERSION = 1  # raise it when the same strokes look different: a change to `canvas`, or a new font

# The fonts are shared, and a FreeType face may serve one thread at a time.
_drawing = Lock()


class Illustrated(Protocol):
    """What drawing needs of a game."""

    @property
    def picture(self) -> Callable[[Any, str, Translator, ArtOf], Surface] | None:
        """From a deck, the picture of this name."""


class Fingerprint(NamedTuple):
    name: str  # the same for two pictures that look the same
    images: list[str]  # the hashes of the authors' pictures that are in it


def fingerprint(game: Illustrated, edition: Edition, name: str, locale: str) -> Fingerprint:
    """It is quick, since it paints nothing."""
    asked = defaultdict[str, bytes](bytes)
    strokes = f"{VERSION} {_surface(game, edition, name, locale, asked)!r}"
    return Fingerprint(sha256(strokes.encode()).hexdigest()[:24], list(asked))


def draw(
    game: Illustrated,
    edition: Edition,
    name: str,
    locale: str,
    kind: Literal["PNG", "JPEG"] = "PNG",
    images: Mapping[str, bytes] | None = None,
) -> bytes:
    """A picture that a screen names, or KeyError. Slow: call it off the event loop."""
    with _drawing:
        return _surface(game, edition, name, locale, images or edition.images).encoded(kind)


def draw_to_size(
    game: Illustrated, edition: Edition, name: str, locale: str, size: tuple[int, int]
) -> Image.Image:
    with _drawing:
        surface = _surface(game, edition, name, locale, edition.images)
        return surface.image.resize(size, Image.Resampling.LANCZOS)


def draw_together(
    game: Illustrated, edition: Edition, names: Iterable[str], count: int, locale: str
) -> Image.Image:
    """`count` cards on one contact sheet."""
    with _drawing:
        cards = (_surface(game, edition, name, locale, edition.images) for name in names)
        return contact_sheet(cards, count)


def draw_podium(title: str, names: Sequence[str]) -> bytes:
    with _drawing:
        return podium(title, names).encoded("JPEG")


def _surface(
    game: Illustrated, edition: Edition, name: str, locale: str, images: Mapping[str, bytes]
) -> Surface:
    def art_of(card: str) -> Art | None:
        return Art(found, images[found]) if (found := edition.art.get(card)) else None

    if game.picture is None:
        raise KeyError(name)
    return game.picture(edition.deck, name, edition.translator(locale), art_of)
