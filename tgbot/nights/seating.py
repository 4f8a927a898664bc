"""Who sits with whom in a heat."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, islice

TABLE_SIZES = range(3, 6)

_BEST_SIZE = 4


def table_sizes(people: int) -> list[int]:
    """As near to four as they can be, the smaller ones first. It takes three people or more."""
    tables = (people + _BEST_SIZE // 2) // _BEST_SIZE
    return [(people + number) // tables for number in range(tables)]


def seat(order: Sequence[int], past_tables: Iterable[Iterable[int]] = ()) -> list[list[int]]:
    """Neighbours in the order sit together, but change places for as long as that spares rematches.

    The nearest two who can do so go first. Tables, and the people at each, keep the order.
    """
    rank = {person: at for at, person in enumerate(order)}
    met: Counter[tuple[int, int]] = Counter()
    for past in past_tables:
        for one, other in combinations([rank[each] for each in past if each in rank], 2):
            met.update([(one, other), (other, one)])
    ranks = iter(range(len(order)))
    tables = [set(islice(ranks, size)) for size in table_sizes(len(order))]
    while _swap_nearest(tables, met):
        pass
    return [[order[at] for at in table] for table in sorted(map(sorted, tables))]


def _swap_nearest(tables: list[set[int]], met: Counter[tuple[int, int]]) -> bool:
    """False if no swap would lessen the repeat meetings."""
    table_of = {person: table for table in tables for person in table}
    repeats = {one: sum(met[one, other] for other in table_of[one]) for one in table_of}
    for distance in range(1, len(table_of)):
        for one in range(len(table_of) - distance):
            here, there = table_of[one], table_of[other := one + distance]
            if here is there or not (before := repeats[one] + repeats[other]):
                continue
            after = sum(met[one, each] for each in there - {other})
            if after + sum(met[other, each] for each in here - {one}) < before:
                here ^= {one, other}
                there ^= {one, other}
                return True
    return False
