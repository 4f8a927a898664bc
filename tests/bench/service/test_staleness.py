"""The benchmark's judge of stale screens must not be flattered by calls that show no news."""

import pytest

from tests.bench.service.processes import TIMER_SECONDS
from tests.bench.service.staleness import Staleness

MOVER, ONLOOKER = 1, 2


def screen(asked_at):
    return f'Your move <tg-time unix="{asked_at + TIMER_SECONDS}" format="r">soon</tg-time>'


def move(table, at):
    table.moved(MOVER, at)
    table.painted(MOVER, screen(at), at + 0.5)


@pytest.fixture
def table():
    """Dealt at 100, with 10 s more for the first turn."""
    table = Staleness([MOVER, ONLOOKER])
    for chat in (MOVER, ONLOOKER):
        table.painted(chat, screen(110), 100)
    return table


def test_a_chat_is_stale_from_the_first_move_that_it_lacks(table):
    move(table, 120)
    move(table, 130)
    table.painted(ONLOOKER, screen(130), 150)
    assert (table.worst(now=500), table.stale_since) == (30, [])


@pytest.mark.parametrize("html", [screen(110), "Round 1 is over"])
def test_an_older_screen_or_a_result_leaves_it_stale(table, html):
    move(table, 120)
    table.painted(ONLOOKER, html, 121)
    assert table.worst(now=160) == 40


def test_a_pass_is_owed_only_to_its_player(table):
    move(table, 120)
    table.painted(ONLOOKER, screen(120), 121)
    table.moved(MOVER, 125)
    assert table.stale_since == [125]
    table.painted(MOVER, screen(120), 128)
    assert table.worst(now=500) == 3


def test_a_deadline_that_comes_again_is_a_new_position(table):
    move(table, 104)
    table.painted(ONLOOKER, screen(104), 105)
    move(table, 110)
    assert table.stale_since == [110]
