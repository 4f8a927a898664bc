import random
from collections import Counter
from itertools import combinations, product

import pytest

from engine.game import ranked
from tgbot.nights.scoring import WIN, Result, ordered, points
from tgbot.nights.seating import seat, table_sizes


def meetings(tables):
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def repeats(tables, past):
    met = meetings(past)
    return sum(met[pair] for pair in meetings(tables))


def heats(people, lots):
    """The order, the tables and all earlier tables, for each of three heats with random results."""
    order, past, results = lots.sample(range(people), people), [], {n: [] for n in range(people)}
    for _ in range(3):
        tables = seat(order, past)
        yield order, tables, list(past)
        for table in tables:
            places = lots.sample(range(1, len(table) + 1), len(table))
            for person, place, won in zip(table, places, points(places), strict=True):
                results[person].append(Result(place, won, tuple(set(table) - {person})))
        order, past = ordered(results), past + tables


@pytest.mark.parametrize("people", range(3, 65))
def test_everyone_sits_once_at_tables_of_three_to_five_that_differ_by_at_most_one(people):
    for order, tables, past in heats(people, random.Random(people)):
        sizes = sorted(map(len, tables))
        assert sorted(person for table in tables for person in table) == sorted(order)
        assert sizes == table_sizes(people)
        assert sizes[0] >= 3 and sizes[-1] <= 5 and sizes[-1] - sizes[0] <= 1
        assert repeats(tables, past) <= repeats(seat(order), past)


def test_with_no_past_neighbours_in_the_order_sit_together():
    assert seat([5, 3, 8, 1, 2, 7, 4, 6]) == [[5, 3, 8, 1], [2, 7, 4, 6]]


@pytest.mark.parametrize("people", [8, 12, 17, 20])
def test_no_swap_of_two_people_would_spare_a_repeat_meeting(people):
    for _, tables, past in heats(people, random.Random(1)):
        for one, other in combinations(range(people), 2):
            swap = {one: other, other: one}
            swapped = [[swap.get(person, person) for person in table] for table in tables]
            assert repeats(swapped, past) >= repeats(tables, past)


def test_at_a_large_night_nobody_meets_twice_and_the_leaders_still_meet_the_leaders():
    for seed in range(5):
        for order, tables, past in heats(48, random.Random(seed)):
            assert repeats(tables, past) == 0
            assert max(map(order.index, tables[0])) < 16


@pytest.mark.parametrize("size", [3, 4, 5])
def test_however_a_table_ends_the_mean_is_the_same_and_a_better_place_is_worth_more(size):
    for places in {ranked(scores) for scores in product(range(size), repeat=size)}:
        won = points(places)
        assert sum(won) == size * WIN / 2
        for (place, own), (other, theirs) in combinations(zip(places, won, strict=True), 2):
            assert (place < other, place == other) == (own > theirs, own == theirs)


def test_first_place_is_worth_the_same_at_any_table_and_last_place_nothing():
    assert points([1, 2, 3]) == [24, 12, 0]
    assert points([1, 2, 3, 4]) == [24, 16, 8, 0]
    assert points([1, 2, 3, 4, 5]) == [24, 18, 12, 6, 0]


def test_ties_go_by_wins_then_by_the_rivals_points_then_by_who_signed_up_first():
    steady, winner = [Result(2, 12, ()), Result(2, 12, ())], [Result(1, 24, ()), Result(3, 0, ())]
    assert ordered({1: steady, 2: winner}) == [2, 1]
    strong, weak = [Result(1, 24, ())], [Result(3, 0, ())]
    tested = {1: [Result(2, 12, (4,))], 2: [Result(2, 12, (3,))], 3: strong, 4: weak}
    assert ordered(tested) == [3, 2, 1, 4]
    assert ordered({2: steady, 1: steady}) == [1, 2]
