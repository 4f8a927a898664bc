"""What a place at a table is worth, and the order of the standings."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

WIN = 24  # the least that makes every share whole, at tables of three to five


class Result(NamedTuple):
    """One person's, in one heat."""

    place: int
    points: int
    rivals: tuple[int, ...]


def points(places: Sequence[int]) -> list[int]:
    """By the share of one's rivals who finished lower, where a level one counts as half.

    So the mean is the same at a table of any size.
    """
    halves = [sum(2 * (other > own) + (other == own) for other in places) - 1 for own in places]
    return [WIN * count // (2 * (len(places) - 1)) for count in halves]


def total(results: Sequence[Result]) -> int:
    return sum(result.points for result in results)


def ordered(results: Mapping[int, Sequence[Result]]) -> list[int]:
    """By points, then wins, then the mean points of one's rivals, and then the lower number."""
    totals = {person: total(own) for person, own in results.items()}

    def merit(person: int) -> tuple[int, int, Fraction, int]:
        own = results[person]
        rivals = [totals[each] for result in own for each in result.rivals if each in totals]
        wins = sum(result.place == 1 for result in own)
        return totals[person], wins, Fraction(sum(rivals), len(rivals) or 1), -person

    return sorted(results, key=merit, reverse=True)
