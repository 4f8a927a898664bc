import json

import pytest

from tests.tgbot.harness import hand, refusal, ways_to_move
from tgbot.chat.handlers.processor import UpdateProcessor
from tgbot.store import ConflictError, Transaction
from tgbot.support.clock import MINUTE


async def test_an_update_that_crashes_is_logged_acknowledged_and_blocks_nothing(
    harness, logs, monkeypatch
):
    group, (olya, _) = await harness.prod("hotfix", "hotfix")

    def broken(*_):
        raise ZeroDivisionError

    with monkeypatch.context() as patch:
        patch.setattr("tgbot.tables.play.match.Match.settle", broken)
        patch.setattr("tgbot.chat.screens.welcome.help_page", broken)
        assert (await harness.play(olya, "skip")).text == refusal("crash")
        assert (await harness.say(olya, "/help", group)).text == refusal("crash")

    assert [entry["event"] for entry in logs] == ["a handler failed"] * 2
    logs.clear()
    assert await harness.moves(olya) == []
    assert not (await harness.play(olya, "skip")).text


async def test_a_repeated_command_is_applied_once(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    await harness.lobby(group, users)

    first = await harness.do(harness.telegram.say(olya, "/addbot", group))
    await harness.telegram.deliver(first.update)

    assert len((await harness.table(olya)).seats) == 2


async def test_one_users_flood_is_slowed_and_hurts_nobody_else(harness_with):
    harness = await harness_with(user_rate_limit=5)
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await harness.wait(2)
    look = taras.chat.button("Table")

    answers = [(await harness.tap(taras, look)).text for _ in range(15)]

    assert answers == [""] * 10 + [refusal("too-fast")] * 5
    assert not (await harness.play(olya, "skip")).text
    await harness.wait(1)
    assert not (await harness.play(taras, "skip")).text


def newer(stored):
    return json.dumps(json.loads(stored) | {"format": 99})


def broken_state(stored):
    table = json.loads(stored)
    table["play"]["state"] = "[1, 2]"
    return json.dumps(table)


@pytest.mark.parametrize("damage", [newer, broken_state, lambda stored: stored[:50]])
async def test_an_unreadable_table_is_kept_and_reported_and_others_go_on(harness, logs, damage):
    olya, taras = users = await harness.people(2)
    group = await harness.group(users)
    await harness.deal(group, users)
    key, old_button = (
        f"{harness.store.prefix}table:{(await harness.table(olya)).id}",
        ways_to_move(olya)[0],
    )
    await harness.store.call("SET", key, damage(await harness.store.call("GET", key)))
    damaged = await harness.store.call("GET", key)

    assert (await harness.tap(olya, old_button)).text == refusal("unreadable")
    await harness.wait(3 * MINUTE)
    await harness.deal(await harness.group(users, "Other"), users, "prod")
    await harness.play(olya, "skip")
    assert "Оля skips" in hand(taras).text

    assert (await harness.say(olya, "/stop", group)).text == refusal("unreadable")
    await harness.say(group.admin, "/stop", group)
    assert "At the table" in (await harness.say(olya, "/play", group)).text

    assert await harness.store.call("GET", key) == damaged
    assert {entry["event"] for entry in logs} == {"stored data cannot be read and is left as it is"}
    assert "hand" not in repr(logs)
    logs.clear()


async def test_a_move_that_comes_again_is_told_that_it_counted(harness):
    _, (olya, _) = await harness.prod("hotfix", "hotfix")
    update = harness.telegram.tap(olya, olya.chat.button("Skip")).update

    answers = [await harness.service.processor.receive(update) for _ in range(2)]

    assert [answer.text for answer in answers] == [None, refusal("repeated")]


async def test_telegram_is_asked_for_a_role_once_and_never_inside_a_transaction(
    harness, monkeypatch
):
    group, _ = await harness.game()
    route, commit, seen = UpdateProcessor._route, Transaction.commit, []

    def asked():
        return sum(call.method == "getChatMember" for call in harness.calls())

    async def watched(*arguments):
        before = asked()
        try:
            return await route(*arguments)
        finally:
            seen.append(asked() - before)

    losses = [ConflictError] * 3

    async def losing(*arguments):
        if losses:
            raise losses.pop()
        await commit(*arguments)

    monkeypatch.setattr(UpdateProcessor, "_route", watched)
    monkeypatch.setattr(Transaction, "commit", losing)
    before = asked()

    assert (await harness.say(group.admin, "/stop", group)).button("Yes")

    assert asked() == before + 1 and not losses and set(seen) == {0}
