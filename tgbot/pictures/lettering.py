"""Fonts, icons, and setting a text so that it fits its box."""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from PIL.ImageFont import FreeTypeFont

BOLD = "Rubik-ExtraBold"
PLAIN = "Rubik-Medium"
ITALIC = "Rubik-Italic"
ICONS = "MaterialDesignIcons"

LEADING = 1.2
_NO_GLYPH = "\U0010ffff"


class Block(NamedTuple):
    font: FreeTypeFont
    lines: list[str]


@cache
def _file(name: str) -> bytes:
    return (files("tgbot.pictures") / "fonts" / name).read_bytes()


@lru_cache(maxsize=64)
def font(face: str, size: int) -> FreeTypeFont:
    return FreeTypeFont(BytesIO(_file(f"{face}.ttf")), size)


@cache
def icon_names() -> frozenset[str]:
    return frozenset(json.loads(_file(f"{ICONS}.json")))


@cache
def glyph(icon: str) -> str:
    """The character of an icon, by its name in Material Design Icons."""
    return chr(int(json.loads(_file(f"{ICONS}.json"))[icon], 16))


@lru_cache(maxsize=1024)
def has_glyph(face: str, char: str) -> bool:
    sample = font(face, 24)
    return char.isspace() or bytes(sample.getmask(char)) != bytes(sample.getmask(_NO_GLYPH))


def fitted(text: str, face: str, size: int, width: float, height: float) -> Block:
    """The text in the largest type, up to `size`, that fits. What the font lacks is left out."""
    words = _words("".join(char for char in text if has_glyph(face, char)))
    whole_words_from = size * 0.6
    while True:
        type_ = font(face, size)
        if size < whole_words_from or all(type_.getlength(word) <= width for word in words):
            lines = _wrapped(words, type_, width)
            if len(lines) * size * LEADING <= height:
                return Block(type_, _balanced(words, type_, width, lines))
        size -= max(1, size // 20)


def _words(text: str) -> list[str]:
    # A dash stays with the word before it, so that it does not start a line.
    return [word for word in " ".join(text.split()).replace(" —", "\xa0—").split(" ") if word]


def _wrapped(words: list[str], type_: FreeTypeFont, width: float) -> list[str]:
    lines: list[str] = []
    for word in words:
        if lines and type_.getlength(joined := f"{lines[-1]} {word}") <= width:
            lines[-1] = joined
        else:
            lines += _pieces(word, type_, width)
    return lines


def _pieces(word: str, type_: FreeTypeFont, width: float) -> Iterator[str]:
    start = 0
    if type_.getlength(word) > width:
        for end in range(1, len(word)):
            if type_.getlength(word[start : end + 1]) > width:
                yield word[start:end]
                start = end
    yield word[start:]


def _balanced(words: list[str], type_: FreeTypeFont, width: float, lines: list[str]) -> list[str]:
    """As many lines, but of more even length, so that no short word is left alone at the end."""
    for share in (0.6, 0.7, 0.8, 0.9) if len(lines) > 1 else ():
        narrow = _wrapped(words, type_, width * share)
        if len(narrow) == len(lines) and " ".join(narrow) == " ".join(words):
            return narrow
    return lines
