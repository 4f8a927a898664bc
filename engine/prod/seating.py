"""Seats in the order of play."""

from bisect import bisect_left
from collections.abc import Iterable

Seats = frozenset[int]

NOBODY: Seats = frozenset()


def clockwise(seats: Iterable[int], first: int) -> list[int]:
    """The seats in order of play, from `first` or the nearest one after it."""
    order = sorted(seats)
    at = bisect_left(order, first)
    return order[at:] + order[:at]


def next_after(seats: Iterable[int], seat: int) -> int:
    return clockwise(seats, seat + 1)[0]
