"""Keywords, however they are spelt, in any of the languages."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Generic, TypeVar

from tgbot.support.spelling import levelled

T = TypeVar("T")


def folded(text: str) -> str:
    """Levelled, without punctuation and emoji, and with numbers apart from letters."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", levelled(text[:200])))


class Keywords(Generic[T]):
    def __init__(self, spellings: Iterable[tuple[T, str]], labels: Mapping[T, str]) -> None:
        """`labels` are the spellings that the author is shown."""
        self.labels = labels
        self._meanings: dict[str, T] = {}
        for meaning, spelling in (*labels.items(), *spellings):
            if word := folded(spelling):
                self._meanings.setdefault(word, meaning)

    def find(self, text: str) -> T | None:
        return self._meanings.get(folded(text))

    def guess(self, text: str, cutoff: float = 0.7) -> str:
        """The label of what comes nearest, if anything is near."""
        close = get_close_matches(folded(text), self._meanings, n=1, cutoff=cutoff)
        return self.labels[self._meanings[close[0]]] if close else ""
