import asyncio
from itertools import pairwise

import pytest

from tests.tgbot.club import buttons, hand, lobby_button, trophies, ways_to_move
from tgbot.clock import DAY, MINUTE
from tgbot.playground import Fault
from tgbot.playground.faults import EVERY_FAULT
from tgbot.screens.screen import Screen
from tgbot.store import chats


async def quiet_game(club):
    """Two players with nothing to do but skip."""
    return await club.prod("hotfix", "hotfix")


async def test_a_429_pauses_that_chat_alone_and_then_only_the_newest_state_is_sent(club):
    group, (olya, taras) = await quiet_game(club)
    club.telegram.faults.fail_next(Fault("429", retry_after=30), chat=group)
    before = len(club.calls(group))

    for user in (olya, taras, olya):
        await club.play(user, "skip")
    await club.wait(29)
    assert len(club.calls(group)) == before + 1 and ways_to_move(taras)

    await club.wait(1)
    assert len(club.calls(group)) == before + 2 and "Turn: Тарас" in group.last.text


@pytest.mark.parametrize("fault", EVERY_FAULT)
async def test_after_any_fault_the_chat_shows_the_true_state(club, fault):
    group, (olya, taras) = await quiet_game(club)
    club.telegram.faults.hang_seconds = 0
    club.telegram.faults.fail_next(fault, chat=group)

    await club.play(olya, "skip")
    await club.wait(1)

    assert "Turn: Тарас" in group.last.text and ways_to_move(taras)


async def test_a_call_that_may_have_landed_is_undone_even_if_the_screen_changes_back(club):
    _, (olya, _) = await quiet_game(club)
    top = hand(olya).text
    club.telegram.faults.fail_next(Fault("garbage", landed=True), chat=olya.chat)
    await club.tap(olya, olya.chat.button("Discards"))
    assert hand(olya).text != top

    await club.tap(olya, olya.chat.button("Back"))
    await club.wait(1)

    assert hand(olya).text == top


async def test_a_slow_chat_delays_no_other(club):
    group, (olya, taras) = await quiet_game(club)
    club.telegram.faults.fail_next(Fault("timeout"), chat=group)
    await club.telegram.tap(olya, olya.chat.button("Skip"))

    painting = asyncio.create_task(club.service.courier.catch_up())
    await club.telegram.until(lambda: ways_to_move(taras))

    assert not painting.done()
    painting.cancel()


async def test_a_lease_left_by_a_crash_costs_one_repaint(club):
    group, (olya, _) = await quiet_game(club)
    await club.telegram.tap(olya, olya.chat.button("Skip"))
    leases, *_ = await chats.claim(club.store, club.clock.now, 10)
    assert len(leases) == 3

    await club.wait(chats.LEASE_SECONDS - 0.5)
    assert "Turn: Оля" in group.last.text
    await club.wait(0.5)
    assert "Turn: Тарас" in group.last.text


async def test_a_deleted_table_or_hand_comes_back(club):
    group, (olya, taras) = await quiet_game(club)
    skip = olya.chat.button("Skip")
    for message in (group.last, hand(olya)):
        club.telegram.delete(message)

    await club.tap(olya, skip)

    assert "Turn: Тарас" in group.last.text and "Turn: Тарас" in hand(olya).text and hand(taras)


async def test_a_hand_too_old_to_delete_loses_its_buttons(club_with):
    club = await club_with(turn_seconds=0)
    _, (olya, taras) = await quiet_game(club)
    await club.wait(3 * DAY)

    await club.play(olya, "skip")

    assert [m for m in taras.chat.bot_messages if buttons(m, "m", "u")] == [taras.chat.last]


async def test_results_wait_in_order_and_are_never_lost(club):
    users = await club.people(2)
    group = await club.group(users)
    await club.deal(group, users)
    club.telegram.faults.fail_next(Fault("429", retry_after=30 * MINUTE), chat=group)
    await club.say(users[0], "/help", group)
    while await club.table(users[0]):
        await club.move(next(user for user in users if ways_to_move(user)))

    await club.wait(30 * MINUTE)

    _greeting, *results, last = group.bot_messages
    assert [last] == trophies(group)
    assert [f"Round {n}" in m.text for n, m in enumerate(results, 1)] == [True] * 5


async def test_default_pacing_stays_inside_telegrams_limits(club_with):
    club = await club_with(private_chat_interval=1, group_chat_interval=3)
    club.telegram.limits.enforced = True
    users = await club.people(3)
    group = await club.group(users)
    await club.say(users[0], "/play ducks quick", group)
    for user in users[1:]:
        await club.say(user, "/join", group)
    await club.wait(6)
    await club.tap(users[0], lobby_button(group.last, "start"))

    for _ in range(300):
        for user in users:
            if found := ways_to_move(user):
                await club.tap(user, club.random.choice(found))
        await club.wait(0.25)

    times = [call.time for call in club.calls(group)]
    assert trophies(group) and club.telegram.limits.refused == 0
    assert min(later - earlier for earlier, later in pairwise(times)) >= 3


async def test_a_flood_of_commands_neither_floods_the_group_nor_starves_its_table(club_with):
    club = await club_with(group_chat_interval=3)
    olya, taras = users = await club.people(2)
    group = await club.group(users)
    for user, command in ((olya, "/play prod"), (taras, "/join"), (olya, "/go")):
        await club.say(user, command, group)
    await club.wait(9)
    table, before = group.last, len(group.bot_messages)

    for _ in range(10):
        for command in ("/help", "/top", "/stats", "/rules", "/settings"):
            await club.say(olya, command, group)
        await club.say(taras, "/help", group)
    await club.play(next(user for user in users if ways_to_move(user)), "skip")
    await club.wait(6)
    assert "skips" in table.text

    await club.wait(30)
    assert len(group.bot_messages) - before <= 6


async def test_a_screen_that_telegram_refuses_is_not_tried_again_and_blocks_nothing(
    club, logs, monkeypatch
):
    group, (olya, _) = await quiet_game(club)
    monkeypatch.setattr("tgbot.screens.table.table", lambda *_: Screen("<b>unclosed"))

    await club.play(olya, "skip")
    await club.say(olya, "/help", group)
    await club.wait(30)

    assert (
        len([call for call in club.calls(group) if call.error]) == 1 and "/play" in group.last.text
    )
    assert logs.pop()["event"] == "Telegram refuses a message"


async def test_the_end_of_a_game_comes_below_a_hand_whose_arrival_is_unknown(club):
    group, (olya, taras) = await quiet_game(club)
    club.telegram.faults.fail_next(Fault("garbage", landed=True), chat=taras.chat)
    await club.play(olya, "skip")

    await club.do(club.telegram.leave(olya, group))
    await club.wait(1)

    assert "🏁" in taras.chat.last.text
