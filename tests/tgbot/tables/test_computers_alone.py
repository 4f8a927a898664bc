"""When the last person goes out of a round."""

from tests.engine.prod.position import Position
from tests.tgbot.harness import hand, refusal

DELAY = 1.5


async def knocked_out(harness):
    (olya,) = await harness.people(1)
    await harness.say(olya, "/play prod")
    await harness.set_position(olya, Position("friday_deploy", "", "", bugs=(2, 0, 0)).state)
    await harness.wait(1)
    await harness.play(olya, "p.friday_deploy")
    return olya


async def test_they_see_why_and_then_watch_at_a_quick_pace(harness):
    olya = await knocked_out(harness)
    await harness.wait(2 * DELAY - 0.1)
    assert len(await harness.moves(olya)) == 1

    await harness.wait(0.1 + 2)

    assert len(await harness.moves(olya)) == 4
    assert "You play “Friday Deploy”" in hand(olya).text and "You’re out:" in hand(olya).text


async def test_a_button_skips_to_the_result_of_that_round_alone(harness):
    olya = await knocked_out(harness)
    skip = hand(olya).button("Skip to the result")

    await harness.tap(olya, skip)

    assert "wins round 1" in hand(olya).text and "You’re out:" in hand(olya).text
    assert not hand(olya).button("Skip to the result")
    assert (await harness.tap(olya, skip)).text == refusal("stale")


async def test_with_no_computer_delay_nothing_waits(harness_with):
    harness = await harness_with(computer_delay=0)
    olya = await knocked_out(harness)
    assert (await harness.match(olya)).decision.round > 1


async def test_nobody_can_skip_a_round_that_a_person_is_in(harness):
    _, (olya, *_) = await harness.prod("friday_deploy", "", "", bugs=(2, 0, 0))
    await harness.play(olya, "p.friday_deploy")
    made_up = hand(olya).made_up_button(f"k:{(await harness.table(olya)).id}:1")
    assert not hand(olya).button("Skip to the result")
    assert (await harness.tap(olya, made_up)).text == refusal("stale")
