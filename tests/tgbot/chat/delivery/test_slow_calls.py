"""Calls that take long, are never answered, or land after the bot has given them up."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.tgbot.harness import buttons, hand, lobby_button, trophies, ways_to_move
from tgbot.chat.delivery import queue
from tgbot.chat.delivery.late_calls import CHECKS_AFTER
from tgbot.playground import Fault

BUG = "infra_bug"
TURN = 60
UNANSWERED = Fault("timeout", landed=True)


@pytest.fixture(autouse=True)
def _no_hanging(harness):
    harness.telegram.faults.hang_seconds = 0


@asynccontextmanager
async def slow_call(harness, monkeypatch):
    """The next call is held open. Gives a way to let seconds pass meanwhile."""
    session, began, answered = harness.service.bot.session, asyncio.Event(), asyncio.Event()
    post = session._post

    async def held(*call):
        if not began.is_set():
            began.set()
            await answered.wait()
        return await post(*call)

    async def wait(seconds):
        for _ in range(seconds):
            harness.clock.now += 1
            await harness.service.delivery.renew()
            assert not (await queue.claim(harness.store, harness.clock.now, 10)).leases

    monkeypatch.setattr(session, "_post", held)
    painting = asyncio.create_task(harness.service.delivery.catch_up())
    await began.wait()
    try:
        yield wait
    finally:
        answered.set()
        await painting
    await harness.settle()


@pytest.mark.parametrize("command", ["/play", "/rules ducks"])
async def test_a_slow_call_keeps_its_lease_and_is_made_once(harness, monkeypatch, command):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    before = len(group.bot_messages)
    await harness.telegram.say(olya, command, group)

    async with slow_call(harness, monkeypatch) as wait:
        await wait(25)
    await harness.wait(90)

    assert len(group.bot_messages) == before + 1


async def test_a_reply_that_is_never_answered_is_repeated_once(harness):
    (olya,) = await harness.people(1)
    before = len(olya.chat.bot_messages)
    harness.telegram.faults.fail_next(UNANSWERED, 100)

    await harness.say(olya, "/help")
    await harness.wait(600)

    assert len(olya.chat.bot_messages) == before + 2


async def test_a_lobby_that_is_never_answered_is_tried_ever_more_rarely(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    before = len(harness.calls(group))
    harness.telegram.faults.fail_next(Fault("timeout"), 6, chat=group)

    await harness.say(olya, "/play", group)
    await harness.wait(600)

    times = [
        call.time - harness.calls(group)[before].time for call in harness.calls(group)[before:]
    ]
    assert times[:7] == [0, 0.5, 2.5, 10.5, 42.5, 170.5, 470.5]
    assert lobby_button(group.last, "join")


@pytest.mark.parametrize(("players", "seconds"), [(2, 1), (2, 15), (3, 25), (3, 59)])
async def test_an_edit_that_lands_over_a_newer_one_is_undone(harness, players, seconds):
    _, (olya, taras, *_) = await harness.prod(*["hotfix"] * players)
    harness.telegram.faults.fail_next(Fault("late"), chat=olya.chat)
    await harness.play(olya, "skip")
    await harness.wait(1)
    await harness.play(taras, "skip")
    await harness.wait(seconds - 1)
    true = hand(olya).text, ways_to_move(olya)

    harness.telegram.faults.land_late_calls()
    assert hand(olya).text != true[0]
    await harness.wait(CHECKS_AFTER[-1] - seconds)

    assert (hand(olya).text, len(ways_to_move(olya))) == (true[0], len(true[1]))


@pytest.mark.parametrize("method", ["editMessageText", "sendMessage"])
async def test_whatever_lands_after_the_end_the_result_is_the_last_word(harness, method):
    group, (olya, taras) = await harness.game("ducks")
    harness.telegram.faults.fail_next(Fault("late"), method=method, chat=olya.chat)
    await harness.say(olya, "/hand")
    await harness.wait(1)
    await harness.tap(olya, ways_to_move(olya)[0])
    await harness.wait(1)
    assert harness.telegram.faults.late_calls
    await harness.play_out(group, [olya, taras])
    result = olya.chat.last.text

    harness.telegram.faults.land_late_calls()
    assert buttons(olya.chat.last, "u") or method != "sendMessage"
    await harness.wait(CHECKS_AFTER[-1])

    assert [m for m in olya.chat.bot_messages if m.text == result] == [olya.chat.last]


async def test_a_run_of_502s_while_a_player_waits_for_a_menu_costs_no_miss(harness):
    _, (olya, _) = await harness.prod("coffee", "hotfix")
    harness.telegram.faults.fail_share(1, among=[Fault("5xx")])
    await harness.tap(olya, olya.chat.button("Coffee"))

    await harness.wait(70)
    harness.telegram.faults.clear()
    await harness.wait(TURN - 1)

    assert await harness.moves(olya) == []
    await harness.wait(10)
    assert len(await harness.moves(olya)) == 1


@pytest.mark.parametrize("pause", [1, 2, 4, 8])
async def test_a_429_leaves_a_player_over_8_s_of_the_window_by_one_extension(harness, pause):
    _, (olya, taras, ira) = await harness.prod(BUG, "hotfix", BUG)
    harness.telegram.faults.fail_next(Fault("429", retry_after=pause), chat=ira.chat)
    await harness.play(olya, "attack.infra.1.x1")
    await harness.wait(pause)
    assert ways_to_move(ira)

    await harness.wait(8.1)
    assert ways_to_move(ira) and not ways_to_move(taras)
    await harness.wait(2)
    assert ways_to_move(taras)


async def test_a_check_that_falls_among_results_leaves_the_trophy_last(harness):
    group, users = await harness.game("ducks")
    faults = harness.telegram.faults
    faults.fail_next(UNANSWERED, method="sendMessage", chat=group)
    await harness.say(users[0], "/last", group)
    await harness.wait(1)
    faults.fail_next(Fault("429", retry_after=CHECKS_AFTER[-1]), method="sendMessage", chat=group)
    while hand(users[0]):
        await harness.move(next(filter(ways_to_move, users)))

    await harness.wait(2 * CHECKS_AFTER[-1])

    assert trophies(group) == [group.last]
