"""Putting pieces of text together. A piece that is empty or None is left out."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def rows_of(width: int, items: Iterable[T]) -> list[list[T]]:
    flat = list(items)
    return [flat[start : start + width] for start in range(0, len(flat), width)]
