"""Randomness as a hash of a seed and a counter, so that a game replays on any Python."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of lots. A state stores only `seed` and `count`."""

    def __init__(self, seed: str, count: int = 0) -> None:
        self.seed = seed
        self.count = count

    def below(self, limit: int) -> int:
        # 128 bits make the remainder's bias too small to matter.
        digest = blake2b(f"{self.seed}:{self.count}".encode(), digest_size=16).digest()
        self.count += 1
        return int.from_bytes(digest) % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile
