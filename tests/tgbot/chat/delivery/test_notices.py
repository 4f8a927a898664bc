"""Notices are drawn at delivery, each on its own."""

import json

import pytest

from tests.tgbot.harness import hand, trophies
from tgbot.chat.delivery import queue
from tgbot.games import GAMES
from tgbot.playground import Fault
from tgbot.store import Script
from tgbot.support.clock import DAY, MINUTE


def broken(*_, **__):
    raise ZeroDivisionError


async def last_move_ahead(harness):
    return await harness.prod("friday_deploy", "", bugs=(2, 0), reputation=(0, 2), goal=3)


async def test_no_fault_in_a_games_screens_refuses_a_move(harness, logs, monkeypatch):
    group, (olya, taras) = await last_move_ahead(harness)
    screens = GAMES["prod"].screens
    with monkeypatch.context() as patch:
        for name in type(screens).__base__.__abstractmethods__:
            patch.setattr(type(screens), name, broken)
        assert not (await harness.play(olya, "p.friday_deploy")).text
    assert not await harness.table(olya) and logs
    logs.clear()

    await harness.wait(MINUTE)

    assert group.find("wins round 1") and len(trophies(group)) == 1 and taras.chat.find("🏁")


@pytest.mark.parametrize(("mended_after", "sent"), [(0, True), (DAY + MINUTE, False)])
async def test_a_notice_that_cannot_be_drawn_holds_up_no_other_and_waits_a_day(
    harness, logs, monkeypatch, mended_after, sent
):
    group, (olya, _) = await last_move_ahead(harness)
    with monkeypatch.context() as patch:
        patch.setattr("tgbot.chat.screens.results.round_result", broken)
        await harness.play(olya, "p.friday_deploy")
        assert trophies(group) and "/play" in (await harness.say(olya, "/help", group)).text
        harness.clock.now += mended_after
        await harness.settle()
    assert {entry["event"] for entry in logs} == {"a screen cannot be drawn"}
    logs.clear()

    await harness.wait(4 * MINUTE)

    assert any(message.photo for message in group.bot_messages) == sent
    assert "due:reminders" not in await harness.keys()


@pytest.mark.parametrize("kind", ["notice", "letter", "postcard"])
async def test_what_a_newer_release_left_in_an_outbox_is_kept_and_passed_by(harness, logs, kind):
    (olya,) = await harness.people(1)
    key, newer = f"{harness.store.prefix}chat:{olya.id}", b'0 {"format": 99}'
    await harness.store.call("HSET", key, f"{kind}:x", newer)

    assert "/hand" in (await harness.say(olya, "/help")).text

    assert await harness.store.call("HGET", key, f"{kind}:x") == newer
    assert await harness.store.call("TTL", key) == -1
    assert "format" in logs[0]["cause"]
    logs.clear()


async def test_a_table_that_only_a_newer_replica_can_read_is_painted_once_it_can_be(harness, logs):
    group, (olya, _) = await harness.prod("hotfix", "hotfix")
    key = f"{harness.store.prefix}table:{(await harness.table(olya)).id}"
    await harness.telegram.tap(olya, olya.chat.button("Skip"))
    stored = await harness.store.call("GET", key)
    await harness.store.call("SET", key, json.dumps(json.loads(stored) | {"format": 99}))
    await harness.settle()
    assert "Оля to move" in group.last.text
    logs.clear()

    await harness.store.call("SET", key, stored)
    await harness.wait(MINUTE)

    assert "Оля skips" in group.last.text


async def test_a_script_that_finds_no_tables_in_a_chats_owner_does_not_pass_in_silence(
    harness, logs, monkeypatch
):
    _, (olya, _) = await harness.prod("hotfix", "hotfix")
    outdated = Script(queue._CLAIM.source.replace(".tables)", ".renamed)"))
    monkeypatch.setattr(queue, "_CLAIM", outdated)

    await harness.play(olya, "skip")

    assert logs and all("tables were not fetched" in entry["cause"] for entry in logs)
    assert hand(olya)
    logs.clear()


async def test_results_follow_a_group_whose_move_the_bot_learns_of_by_sending_them(harness):
    group, (olya, _) = await last_move_ahead(harness)
    harness.telegram.faults.fail_next(Fault("429", retry_after=5), chat=group)
    await harness.play(olya, "p.friday_deploy")
    harness.telegram.migrate(group, group.admin)

    await harness.wait(5)

    result, *_, trophy = group.migrated_to.bot_messages
    assert "wins round 1" in result.text and [trophy] == trophies(group.migrated_to)
