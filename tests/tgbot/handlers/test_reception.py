import json

import pytest

from tests.tgbot.club import hand, refusal, ways_to_move
from tgbot.clock import MINUTE
from tgbot.store.document import FORMAT


async def test_an_update_that_crashes_is_logged_acknowledged_and_blocks_nothing(
    club, logs, monkeypatch
):
    group, (olya, _) = await club.prod("hotfix", "hotfix")

    def broken(*_):
        raise ZeroDivisionError

    with monkeypatch.context() as patch:
        patch.setattr("tgbot.tables.match.Match.settle", broken)
        patch.setattr("tgbot.screens.welcome.help_page", broken)
        assert (await club.play(olya, "skip")).text == refusal("crash")
        assert (await club.say(olya, "/help", group)).text == refusal("crash")

    assert [entry["event"] for entry in logs] == ["a handler failed"] * 2
    logs.clear()
    assert await club.moves(olya) == []
    assert not (await club.play(olya, "skip")).text


async def test_a_repeated_command_is_applied_once(club):
    (olya,) = users = await club.people(1)
    group = await club.group(users)
    await club.lobby(group, users)

    first = await club.do(club.telegram.say(olya, "/addbot", group))
    await club.telegram.deliver(first.update)

    assert len((await club.table(olya)).seats) == 2


async def test_one_users_flood_is_slowed_and_hurts_nobody_else(club_with):
    club = await club_with(user_rate_limit=5)
    _, (olya, taras) = await club.prod("hotfix", "hotfix")
    await club.wait(2)
    look = taras.chat.button("Discards")

    answers = [(await club.tap(taras, look)).text for _ in range(15)]

    assert answers == [""] * 10 + [refusal("too-fast")] * 5
    assert not (await club.play(olya, "skip")).text
    await club.wait(0.2)
    assert not (await club.play(taras, "skip")).text


def newer(stored):
    return json.dumps(json.loads(stored) | {"format": FORMAT + 1})


def broken_state(stored):
    table = json.loads(stored)
    table["play"]["state"] = "[1, 2]"
    return json.dumps(table)


@pytest.mark.parametrize("damage", [newer, broken_state, lambda stored: stored[:50]])
async def test_an_unreadable_table_is_kept_and_reported_and_others_go_on(club, logs, damage):
    olya, taras = users = await club.people(2)
    group = await club.group(users)
    await club.deal(group, users)
    key, old_button = (
        f"{club.store.prefix}table:{(await club.table(olya)).id}",
        ways_to_move(olya)[0],
    )
    await club.store.call("SET", key, damage(await club.store.call("GET", key)))
    damaged = await club.store.call("GET", key)

    assert (await club.tap(olya, old_button)).text == refusal("unreadable")
    await club.wait(3 * MINUTE)
    await club.deal(await club.group(users, "Other"), users, "prod")
    await club.play(olya, "skip")
    assert "Оля skips" in hand(taras).text

    assert (await club.say(olya, "/stop", group)).text == refusal("unreadable")
    await club.say(group.admin, "/stop", group)
    assert "At the table" in (await club.say(olya, "/play", group)).text

    assert await club.store.call("GET", key) == damaged
    assert {entry["event"] for entry in logs} == {"stored data cannot be read and is left as it is"}
    assert "hand" not in repr(logs)
    logs.clear()


async def test_a_move_that_comes_again_is_told_that_it_counted(club):
    _, (olya, _) = await club.prod("hotfix", "hotfix")
    update = club.telegram.tap(olya, olya.chat.button("Skip")).update

    answers = [await club.service.reception.receive(update) for _ in range(2)]

    assert [answer.text for answer in answers] == [None, refusal("repeated")]
