"""The bot answers for a player who has no choice, if they ask it to."""

import pytest

from tests.engine.prod.position import Position
from tests.tgbot.harness import hand, ways_to_move

BUG = "infra_bug"


async def attacked(harness, *, auto=(1, 2), hands=(BUG, "", "")):
    group, users = await harness.prod(*hands)
    for place in auto:
        settings = await harness.say(users[place], "/settings")
        await harness.tap(users[place], settings.button("Answer for me"))
    await harness.wait(31)
    await harness.play(users[0], "attack.infra.1.x1")
    return group, users


async def test_it_is_off_and_offered_with_its_warning_only_where_it_would_help(harness):
    _, (olya, _, ira, max_) = await attacked(harness, auto=(), hands=(BUG, "", "", BUG))
    await harness.wait(6)
    assert "can hint at your hand" in hand(ira).text and ways_to_move(ira)
    assert not hand(max_).button("Answer for me") and not hand(olya).button("Answer for me")

    assert "/settings" in (await harness.tap(ira, hand(ira).button("Answer for me"))).text

    assert "about to answer" in hand(ira).text
    assert (await harness.say(ira, "/settings")).button("☑ Answer for me")


async def test_the_offer_stops_after_three_answers_by_hand(harness):
    _, (olya, taras) = await harness.prod(BUG, "")
    offers = []
    for _ in range(4):
        await harness.set_position(olya, Position(BUG, "").play("attack.infra.1.x1").state)
        offers.append(bool(hand(taras).button("Answer for me")))
        await harness.play(taras, "accept")
    assert offers == [True, True, True, False]


async def test_it_passes_and_accepts_after_a_pause_and_says_so_without_notifying(harness):
    _, (olya, taras, ira) = await attacked(harness)
    sent = len(harness.calls())
    await harness.wait(2)
    assert len(await harness.moves(olya)) == 1

    while len(await harness.moves(olya)) < 3:
        assert not [call for call in harness.calls()[sent:] if call.method == "sendMessage"]
        await harness.wait(0.5)

    assert (await harness.moves(olya))[1:] == [(2, "pass"), (1, "accept")]
    assert "I pass for you" in hand(ira).text
    assert "I answer for you\n🐞 You accept the Infra Bug" in hand(taras).text
    assert "attacks you" in hand(taras).text


async def test_to_the_others_it_is_a_tap(harness_with):
    async def seen(auto):
        harness = await harness_with(redis_url=None, computer_delay=0)
        group, users = await attacked(harness, auto=auto)
        if not auto:
            await harness.play(users[2], "pass")
            await harness.play(users[1], "accept")
        return [open_lines(message.text) for message in (group.last, hand(users[0]))]

    def open_lines(text):
        return [line for line in text.splitlines() if not line.startswith("🃏 You draw")]

    assert await seen((1, 2)) == await seen(())


async def test_it_leaves_a_choice_and_a_turn_to_the_player(harness):
    _, (olya, taras, ira) = await attacked(harness, hands=(BUG, "infra_tool", BUG))
    await harness.wait(9)
    await harness.play(ira, "pass")
    await harness.wait(30)
    await harness.play(taras, "tool.infra")
    await harness.wait(30)
    assert len(await harness.moves(olya)) == 3 and hand(taras).button("Skip")


@pytest.mark.parametrize("how", ["a tap", "the setting"])
async def test_the_player_can_forestall_it(harness, how):
    _, (olya, _, ira, _) = await attacked(harness, auto=(2,), hands=(BUG, "", "", ""))
    if how == "a tap":
        await harness.play(ira, "pass")
    else:
        await harness.tap(ira, ira.chat.button("☑ Answer for me"))
    await harness.wait(6)
    assert len(await harness.moves(olya)) == 1 + (how == "a tap")
