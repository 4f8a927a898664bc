import asyncio
from itertools import pairwise

import pytest

from tests.tgbot.harness import buttons, hand, lobby_button, trophies, ways_to_move
from tgbot.chat.delivery import queue
from tgbot.chat.screens.screen import Screen
from tgbot.playground import Fault
from tgbot.playground.faults import EVERY_FAULT
from tgbot.support.clock import DAY, MINUTE


async def quiet_game(harness):
    """Two players with nothing to do but skip."""
    return await harness.prod("hotfix", "hotfix")


async def test_a_429_pauses_that_chat_alone_and_then_only_the_newest_state_is_sent(harness):
    group, (olya, taras) = await quiet_game(harness)
    harness.telegram.faults.fail_next(Fault("429", retry_after=30), chat=group)
    before = len(harness.calls(group))

    for user in (olya, taras, olya):
        await harness.play(user, "skip")
    await harness.wait(29)
    assert len(harness.calls(group)) == before + 1 and ways_to_move(taras)

    await harness.wait(1)
    assert len(harness.calls(group)) == before + 2 and "Тарас to move" in group.last.text


@pytest.mark.parametrize("fault", EVERY_FAULT)
async def test_after_any_fault_the_chat_shows_the_true_state(harness, fault):
    group, (olya, taras) = await quiet_game(harness)
    harness.telegram.faults.hang_seconds = 0
    harness.telegram.faults.fail_next(fault, chat=group)

    await harness.play(olya, "skip")
    await harness.wait(1)

    assert "Тарас to move" in group.last.text and ways_to_move(taras)


async def test_a_call_that_may_have_landed_is_undone_even_if_the_screen_changes_back(harness):
    _, (olya, _) = await quiet_game(harness)
    top = hand(olya).text
    harness.telegram.faults.fail_next(Fault("garbage", landed=True), chat=olya.chat)
    await harness.tap(olya, olya.chat.button("Table"))
    assert hand(olya).text != top

    await harness.tap(olya, olya.chat.button("Back"))
    await harness.wait(1)

    assert hand(olya).text == top


async def test_a_slow_chat_delays_no_other(harness):
    group, (olya, taras) = await quiet_game(harness)
    harness.telegram.faults.fail_next(Fault("timeout"), chat=group)
    await harness.telegram.tap(olya, olya.chat.button("Skip"))

    painting = asyncio.create_task(harness.service.delivery.catch_up())
    await harness.telegram.until(lambda: ways_to_move(taras))

    assert not painting.done()
    painting.cancel()


async def test_a_lease_left_by_a_crash_costs_one_repaint(harness):
    group, (olya, _) = await quiet_game(harness)
    await harness.telegram.tap(olya, olya.chat.button("Skip"))
    leases, *_ = await queue.claim(harness.store, harness.clock.now, 10)
    assert len(leases) == 3

    await harness.wait(queue.LEASE_SECONDS - 0.5)
    assert "Оля to move" in group.last.text
    await harness.wait(0.5)
    assert "Тарас to move" in group.last.text


async def test_a_deleted_table_or_hand_comes_back(harness):
    group, (olya, taras) = await quiet_game(harness)
    skip = olya.chat.button("Skip")
    for message in (group.last, hand(olya)):
        harness.telegram.delete(message)

    await harness.tap(olya, skip)

    assert "Тарас to move" in group.last.text and "Тарас to move" in hand(olya).text and hand(taras)


async def test_a_hand_too_old_to_delete_loses_its_buttons(harness_with):
    harness = await harness_with(turn_seconds=0)
    _, (olya, taras) = await quiet_game(harness)
    await harness.wait(3 * DAY)

    await harness.play(olya, "skip")

    assert [m for m in taras.chat.bot_messages if buttons(m, "m", "u")] == [taras.chat.last]


async def test_results_wait_in_order_and_are_never_lost(harness):
    users = await harness.people(2)
    group = await harness.group(users)
    await harness.deal(group, users)
    harness.telegram.faults.fail_next(Fault("429", retry_after=30 * MINUTE), chat=group)
    await harness.say(users[0], "/help", group)
    while await harness.table(users[0]):
        await harness.move(next(user for user in users if ways_to_move(user)))

    await harness.wait(30 * MINUTE)

    _greeting, *results, last = group.bot_messages
    assert [last] == trophies(group)
    assert [f"round {n}" in m.text.lower() for n, m in enumerate(results, 1)] == [True] * 5


async def test_default_pacing_stays_inside_telegrams_limits(harness_with):
    harness = await harness_with(private_chat_interval=1, group_chat_interval=3)
    harness.telegram.limits.enforced = True
    users = await harness.people(3)
    group = await harness.group(users)
    await harness.say(users[0], "/play ducks quick", group)
    for user in users[1:]:
        await harness.say(user, "/join", group)
    await harness.wait(6)
    await harness.tap(users[0], lobby_button(group.last, "start"))

    for _ in range(300):
        for user in users:
            if found := ways_to_move(user):
                await harness.tap(user, harness.random.choice(found))
        await harness.wait(0.25)

    times = [call.time for call in harness.calls(group)]
    assert trophies(group) and harness.telegram.limits.refused == 0
    assert min(later - earlier for earlier, later in pairwise(times)) >= 3


async def test_a_flood_of_commands_neither_floods_the_group_nor_starves_its_table(harness_with):
    harness = await harness_with(group_chat_interval=3)
    olya, taras = users = await harness.people(2)
    group = await harness.group(users)
    for user, command in ((olya, "/play prod"), (taras, "/join"), (olya, "/go")):
        await harness.say(user, command, group)
    await harness.wait(9)
    table, before = group.last, len(group.bot_messages)

    for _ in range(10):
        for command in ("/help", "/top", "/stats", "/rules", "/settings"):
            await harness.say(olya, command, group)
        await harness.say(taras, "/help", group)
    await harness.play(next(user for user in users if ways_to_move(user)), "skip")
    await harness.wait(6)
    assert "skips" in table.text

    await harness.wait(30)
    assert len(group.bot_messages) - before <= 6


async def test_a_screen_whose_markup_is_refused_is_shown_plain(harness, logs, monkeypatch):
    group, (olya, _) = await quiet_game(harness)
    monkeypatch.setattr("tgbot.chat.screens.table.table", lambda *_: Screen("<b>unclosed"))

    await harness.play(olya, "skip")
    await harness.say(olya, "/help", group)

    assert group.find("unclosed") and group.find("/play")
    assert {entry["event"] for entry in logs} == {"Telegram refuses a message's markup"}
    logs.clear()


async def test_the_end_of_a_game_comes_below_a_hand_whose_arrival_is_unknown(harness):
    group, (olya, taras) = await quiet_game(harness)
    harness.telegram.faults.fail_next(Fault("garbage", landed=True), chat=taras.chat)
    await harness.play(olya, "skip")

    await harness.do(harness.telegram.leave(olya, group))
    await harness.wait(1)

    assert "🏁" in taras.chat.last.text
