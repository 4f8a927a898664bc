"""Throw-in windows, automatic answers, and catching up."""

from tests.tgbot.harness import hand, refusal, ways_to_move
from tests.tgbot.slow.days import ATTACK, at, pass_on_button, rings, slow_prod, wait_until
from tgbot.chat.screens import phone
from tgbot.support.clock import HOUR, MINUTE

HANDS = "infra_bug backend_bug", "infra_tool security_bug", "infra_bug security_bug", "hotfix"


async def is_open(harness, user):
    return (await harness.match(user)).decision.window


async def test_a_window_lasts_two_waking_hours_and_closes_once_all_have_answered(harness):
    _, users = await slow_prod(harness, *HANDS)
    await wait_until(harness, at(0, 21))
    await harness.play(users[0], ATTACK)
    assert (await harness.table(users[0])).play.deadline == at(1, 10)
    await harness.wait(3 * MINUTE)
    assert ways_to_move(users[3])

    await harness.wait(8 * MINUTE)
    assert not ways_to_move(users[3]) and await is_open(harness, users[0])
    assert [len(rings(harness, user.chat, at(0, 21))) for user in users[2:]] == [1, 0]

    await harness.choose(users[2], hand(users[2]), "Pass")
    assert ways_to_move(users[1])


async def test_each_has_their_own_two_hours(harness):
    _, users = await slow_prod(harness, *HANDS)
    await harness.say(users[3], "/timezone New York")  # who is asleep, but has no Bug
    await harness.play(users[0], ATTACK)
    assert (await harness.table(users[0])).play.deadline == at(0, 11, "America/New_York")
    assert f'unix="{int(at(0, 12))}"' in hand(users[2]).html

    await wait_until(harness, at(0, 12) - 1)
    assert await is_open(harness, users[0])
    await harness.wait(2)

    assert not await is_open(harness, users[0])
    assert (await harness.table(users[0])).seats[2].misses == 0


async def test_downtime_takes_nothing_from_ones_own_two_hours(harness):
    _, users = await slow_prod(harness, *HANDS)
    await harness.say(users[3], "/timezone New York")
    await harness.play(users[0], ATTACK)
    await harness.wait(HOUR)
    await harness.be_down(2 * HOUR)
    assert ways_to_move(users[2])


async def test_the_first_hand_warns_of_automatic_answers_which_can_be_turned_off(harness):
    _, users = await slow_prod(harness, *HANDS)
    assert all("can hint at your hand" in hand(user).text for user in users)
    await harness.choose(users[3], await harness.say(users[3], "/settings"), "Don’t answer")

    await harness.play(users[0], ATTACK)
    await harness.wait(HOUR)

    assert ways_to_move(users[3])
    assert ["can hint" in hand(user).text for user in users] == [False, True, True, False]


async def test_one_tap_passes_every_window_until_ones_turn_and_tells_nobody(harness):
    _, users = await slow_prod(harness, *HANDS)
    await harness.play(users[0], ATTACK)
    active_at = (await harness.table(users[0])).active_at
    await harness.wait(MINUTE)
    before = len(harness.calls())

    await harness.tap(users[2], pass_on_button(users[2]))

    assert {call.chat_id for call in harness.calls()[before:]} <= {users[2].id, None}
    assert (await harness.table(users[0])).active_at == active_at
    await harness.wait(10 * MINUTE)
    await harness.choose(users[1], hand(users[1]), "Infra")
    began = harness.clock.now
    await harness.play(users[1], "attack.security.3.x1")
    await harness.wait(10 * MINUTE)
    assert "as you asked" not in hand(users[0]).text and rings(harness, users[2].chat, began) == []
    await harness.choose(users[0], hand(users[0]), "Pass")
    assert not await is_open(harness, users[0]) and "as you asked" in hand(users[2]).text

    await harness.wait(10 * MINUTE)
    assert ways_to_move(users[2]) and not (await harness.table(users[0])).seats[2].passes_on


async def test_passing_on_can_be_taken_back_and_is_not_for_ones_own_turn(harness):
    _, users = await slow_prod(harness, *HANDS)
    button = pass_on_button(users[2])
    assert not pass_on_button(users[0])
    assert (
        await harness.tap(users[0], hand(users[0]).made_up_button(button.data))
    ).text == refusal("stale")
    await harness.tap(users[2], button)
    await harness.tap(users[2], pass_on_button(users[2]))

    await harness.play(users[0], ATTACK)
    await harness.wait(HOUR)

    assert ways_to_move(users[2])


async def test_only_a_slow_game_with_windows_offers_to_pass_them(harness):
    _, users = await harness.game("ducks slow", 3)
    assert not pass_on_button(users[1]) and "can hint" not in hand(users[1]).text
    await harness.deal(await harness.group(users), users, "prod")
    assert not pass_on_button(users[1])


async def test_a_hand_opens_with_all_that_its_player_has_missed(harness):
    _, users = await harness.game("ducks slow", 5)
    for user in users:
        match = await harness.match(user)
        await harness.play(user, match.game.default_move(match.view(match.waiting[0])).code)

    news = hand(users[0]).html.split("\n", 1)[1].partition("</blockquote>")[0]

    assert news.startswith("<blockquote>") and all(user.name in news for user in users[1:])
    assert phone.line_count(hand(users[0]).html) + 2 * len(hand(users[0]).keyboard) <= phone.LINES
