"""No move by accident."""

import pytest

from tests.engine.ducks.positions import position
from tests.engine.prod.position import Position
from tests.tgbot.harness import hand, refusal, ways_to_move
from tests.tgbot.tabletop import Tabletop

BUG = "infra_bug"


@pytest.fixture
async def harness(harness_with):
    return await harness_with(user_rate_limit=5)


@pytest.mark.parametrize("game", ["prod", "ducks"])
async def test_no_tap_300_ms_after_another_makes_a_move_and_one_a_second_later_does(harness, game):
    _, users = await harness.game(game)
    ignored = 0
    while ignored < 8:
        user = next(user for user in users if ways_to_move(user))
        await harness.wait(1)
        button, before = harness.random.choice(ways_to_move(user)), await harness.moves(user)
        await harness.tap(user, button)
        made = await harness.moves(user)
        assert len(made) - len(before) == button.data.startswith("m:")

        await harness.wait(0.3)
        if second := [b for b in ways_to_move(user) if b.data.startswith("m:")]:
            assert (await harness.tap(user, second[0])).text == refusal("too-soon")
            assert await harness.moves(user) == made
            ignored += 1


async def test_a_move_is_ignored_when_another_player_has_just_changed_my_buttons(harness):
    _, (olya, taras) = await harness.prod(BUG, "")
    await harness.wait(5)
    await harness.play(olya, "attack.infra.1.x1")

    await harness.wait(0.3)
    assert (await harness.tap(taras, hand(taras).button("Accept"))).text == refusal("too-soon")
    await harness.wait(0.4)
    assert not (await harness.tap(taras, hand(taras).button("Accept"))).text


async def test_it_holds_before_delivery_has_noted_the_new_buttons(harness):
    _, (olya, _) = await harness.prod("coffee", "")
    await harness.wait(5)
    await harness.telegram.tap(olya, hand(olya).button("Coffee"))
    harness.clock.now += 0.3
    assert (await harness.play(olya, "p.coffee")).text == refusal("too-soon")


async def test_news_that_leaves_my_buttons_as_they_are_does_not_hold_up_my_move(harness):
    _, (olya, _, ira) = await harness.prod("hotfix", "", "")
    await harness.wait(5)
    await harness.do(harness.telegram.block(ira))
    assert not (await harness.play(olya, "skip")).text


async def test_a_double_tap_on_going_out_does_not_skip_the_rest_of_the_round(harness):
    (olya,) = await harness.people(1)
    await harness.say(olya, "/play prod")
    await harness.set_position(olya, Position("friday_deploy", "", "", bugs=(2, 0, 0)).state)
    await harness.wait(1)
    await harness.play(olya, "p.friday_deploy")
    await harness.wait(0.3)
    assert (await harness.tap(olya, hand(olya).button("Skip to"))).text == refusal("too-soon")


async def test_with_no_rate_limit_the_guard_is_off(harness_with):
    harness = await harness_with(user_rate_limit=0)
    _, (olya, taras) = await harness.prod(BUG, "")
    for user, code in ((olya, "attack.infra.1.x1"), (taras, "accept"), (taras, "skip")):
        assert not (await harness.play(user, code)).text


@pytest.mark.parametrize(
    ("game", "state", "menu"),
    [
        ("ducks", position("r5 b7", "b1 | b2"), "quack"),
        ("prod", Position("coffee", "").state, "p.coffee"),
        ("prod", Position(f"{BUG} backend_bug frontend_bug coffee hype", "").state, "p.coffee"),
        ("prod", Position("audit", "", bugs=[2]).state, "p.audit"),
    ],
)
def test_a_confirmation_is_not_in_the_row_of_the_step_that_led_to_it(game, state, menu):
    top = Tabletop.at(state, game)
    before, after = (top.hand(0, name).keyboard[::-1] for name in ("", menu))
    row = next(at for at, keys in enumerate(before) if any(k.data.endswith(menu) for k in keys))
    assert any(key.data.startswith("m:") for keys in after for key in keys)
    assert not any(key.data.startswith("m:") for keys in after[row : row + 1] for key in keys)


async def twice(harness, user, first, second):
    """`second` finds the button that has come to stand under the finger."""
    await harness.wait(1)
    await harness.tap(user, first)
    await harness.wait(0.48)
    return (await harness.tap(user, second())).text


async def test_a_double_tap_on_a_name_does_not_confirm_the_kick(harness):
    (olya,) = await harness.people(1)
    group = await harness.group([olya])
    await harness.say(olya, "/play", group)
    await harness.say(olya, "/addbot", group)
    question = await harness.say(olya, "/kick", group)

    answer = await twice(harness, olya, question.buttons[0], lambda: question.button("Yes"))

    assert answer == refusal("too-soon") and len((await harness.table(olya)).seats) == 2


async def test_a_double_tap_on_invite_posts_one_lobby(harness):
    (olya,) = await harness.people(1)
    invite, before = olya.chat.button("Invite"), len(harness.calls(olya.chat))
    assert await twice(harness, olya, invite, lambda: invite) == refusal("too-soon")
    assert len(harness.calls(olya.chat)) == before + 1


async def test_a_record_is_sent_once_however_slow_the_second_tap(harness):
    (olya,) = await harness.people(1)
    await harness.say(olya, "/play prod")
    ahead = Position("friday_deploy", "", "", bugs=(0, 2, 2), reputation=(2, 0, 0))
    await harness.set_position(olya, ahead.state)
    await harness.wait(1)
    await harness.play(olya, "p.friday_deploy")
    record = olya.chat.button("record")

    for _ in range(2):
        await harness.wait(2)
        await harness.tap(olya, record)

    assert [call.method for call in harness.calls(olya.chat)].count("sendDocument") == 1
