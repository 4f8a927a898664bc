"""A screen: one message, as the player will see it."""

from collections.abc import Sequence
from typing import NamedTuple

APP = "app"  # in place of a style: the button's `url` opens as a Mini App


class Button(NamedTuple):
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None  # primary, success or danger; older apps ignore it


class Picture(NamedTuple):
    """Names a picture, for delivery to draw when Telegram does not have it yet."""

    game: str
    name: str
    locale: str
    deck: str = ""  # the digest of a stored edition; empty for today's
    podium: tuple[str, ...] = ()  # of a night: the names on it, from the first place down


class Screen(NamedTuple):
    text: str  # HTML; with a picture it is the caption, and must make sense alone
    keyboard: Sequence[Sequence[Button]] = ()
    picture: Picture | None = None


def quoted(text: str) -> str:
    return f"<blockquote>{text}</blockquote>" if text else ""
