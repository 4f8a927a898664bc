"""When a hand comes as a new message. The common cases are in `handlers/test_hand.py`."""

from tests.tgbot.harness import hand
from tgbot.chat.resend import ATTENTIVE_SECONDS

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
    await harness.tap(ira, ira.chat.button("Discards"))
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
