"""When a hand comes as a new message. The common cases are in `handlers/test_hand.py`."""

import pytest

from tests.tgbot.harness import hand, ways_to_move
from tgbot.chat.delivery.resend import ATTENTIVE_SECONDS

BUG = "infra_bug"


async def test_a_hand_that_was_asked_for_again_does_not_notify_a_second_time(harness):
    _, (olya, _) = await harness.prod("hotfix", "hotfix")
    before = len(harness.calls(olya.chat))

    await harness.say(olya, "/hand")
    await harness.wait(ATTENTIVE_SECONDS)

    assert [c.method for c in harness.calls(olya.chat)[before:]] == ["sendMessage", "deleteMessage"]


async def test_a_window_does_not_notify_later_of_what_it_showed_to_someone_looking(harness_with):
    harness = await harness_with(throw_in_seconds=100)
    _, (olya, _, ira) = await harness.prod(BUG, "", BUG)
    await harness.tap(ira, ira.chat.button("Table"))
    shown = hand(ira)
    await harness.play(olya, "attack.infra.1.x1")

    await harness.wait(2 * ATTENTIVE_SECONDS)
    await harness.say(ira, "/lang en")

    assert hand(ira) is shown and shown.button("Pass")


async def solo_prompt_shown_to_someone_looking(harness):
    (olya,) = await harness.people(1)
    await harness.say(olya, "/play ducks")
    await harness.play(olya, "quack")
    await harness.wait(5)
    assert hand(olya).button("Hint")
    return olya


async def test_alone_one_may_think_in_peace(harness):
    olya = await solo_prompt_shown_to_someone_looking(harness)
    shown = hand(olya)

    await harness.wait(10 * ATTENTIVE_SECONDS)
    await harness.say(olya, "/lang en")

    assert hand(olya) is shown


async def test_a_prompt_notifies_someone_who_comes_back_to_it(harness):
    olya = await solo_prompt_shown_to_someone_looking(harness)
    await harness.do(harness.telegram.block(olya))
    await harness.wait(ATTENTIVE_SECONDS)
    await harness.do(harness.telegram.unblock(olya))
    paused = hand(olya)

    await harness.tap(olya, paused.button("I’m back"))

    assert hand(olya) is not paused and not hand(olya).silent


@pytest.mark.parametrize("timer", [30, 60, 120])
async def test_your_move_comes_with_two_thirds_of_the_timer_left(harness_with, timer):
    harness = await harness_with(turn_seconds=timer, private_chat_interval=1)
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await harness.wait(5)
    await harness.tap(taras, taras.chat.button("History"))
    await harness.play(olya, "skip")
    looking = hand(taras)

    await harness.wait(timer / 3)

    assert hand(taras) is not looking and not hand(taras).silent and ways_to_move(taras)


async def test_someone_who_is_choosing_their_move_is_not_told_of_it_late(harness_with):
    harness = await harness_with(turn_seconds=30)
    _, (olya, taras) = await harness.prod("hotfix", "coffee")
    await harness.tap(taras, taras.chat.button("History"))
    await harness.play(olya, "skip")
    await harness.wait(6)
    await harness.tap(taras, taras.chat.button("Coffee"))
    choosing = hand(taras)

    await harness.wait(23)

    assert hand(taras) is choosing


async def test_being_replaced_by_the_computer_notifies_once_and_the_group_has_a_way_back(harness):
    group, (olya, taras) = await harness.prod("hotfix", "hotfix", top="infra_tool " * 5)
    assert "👑 Host: Оля" in group.last.text and not group.button("I’m back")
    await harness.wait(60)
    await harness.play(taras, "skip")
    prompt = hand(olya)

    await harness.wait(60)
    away = hand(olya)
    await harness.play(taras, "skip")

    assert away is not prompt and not away.silent and hand(olya) is away
    await harness.tap(olya, group.button("I’m back"))
    assert not group.button("I’m back") and ways_to_move(olya)


async def test_start_shows_the_hand_to_someone_who_has_cleared_the_chat(harness):
    _, (olya, _) = await harness.game()
    for message in olya.chat.messages:
        harness.telegram.delete(message)
    await harness.say(olya, "/start")
    assert olya.chat.bot_messages == [hand(olya)] and ways_to_move(olya)


@pytest.mark.parametrize("look", ["History", "Table", "Rules"])
@pytest.mark.parametrize(("bugs", "news"), [((0, 0, 2), "You’re out"), ((0, 2, 2), "wins round")])
async def test_an_open_look_hides_neither_going_out_nor_a_rounds_end(harness, look, bugs, news):
    _, (olya, _, ira) = await harness.prod("friday_deploy", "", "", bugs=bugs)
    await harness.tap(ira, ira.chat.button(look))
    await harness.play(olya, "p.friday_deploy")
    assert news in hand(ira).text and "Friday Deploy" in hand(ira).text


async def test_a_look_stays_open_through_other_news(harness):
    _, (olya, _, ira) = await harness.prod("hotfix", "", "")
    await harness.tap(ira, ira.chat.button("Rules"))
    await harness.play(olya, "skip")
    assert "How to play" in hand(ira).text
    await harness.tap(ira, ira.chat.button("Back"))
    assert "Оля skips" in hand(ira).text
