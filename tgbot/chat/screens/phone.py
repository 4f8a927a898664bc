"""The phone that screens are laid out for, and how much of it a screen takes."""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import unescape

from tgbot.chat.screens.screen import Screen

HEIGHT, MARGIN, LINE_HEIGHT = 660, 16, 21  # in px, on a phone 360 wide
PHOTO_HEIGHT = 340
COLUMNS = 36  # in a line of text, and in the labels of a row
LINES = (HEIGHT - MARGIN) // LINE_HEIGHT
ROW_LINES = 2  # a row of buttons is as high as so many lines

_TAG = re.compile(r"<[^<>]*>")


def width(plain: str) -> int:
    """In UTF-16 units, where most emoji take two, as they do on screen."""
    return len(plain.encode("utf-16-le", "replace")) // 2


@lru_cache(maxsize=8192)
def _wrapped(line: str) -> int:
    return max(1, -(-width(unescape(_TAG.sub("", line))) // COLUMNS))


@lru_cache(maxsize=8192)
def line_count(html: str) -> int:
    return sum(map(_wrapped, html.split("\n"))) if html else 0


def height(screen: Screen) -> int:
    text_and_rows = line_count(screen.text) + ROW_LINES * len(screen.keyboard)
    return MARGIN + LINE_HEIGHT * text_and_rows + PHOTO_HEIGHT * bool(screen.picture)


def room_left(screen: Screen) -> int:
    """In lines."""
    return (HEIGHT - height(screen)) // LINE_HEIGHT


def paged(blocks: Iterable[str], room: int) -> list[list[str]]:
    """Whole blocks, at most `room` lines to a page, unless one alone has more."""
    pages: list[list[str]] = []
    left = 0
    for block in blocks:
        if (size := line_count(block)) > left:
            pages.append([])
            left = room
        pages[-1].append(block)
        left -= size
    return pages
