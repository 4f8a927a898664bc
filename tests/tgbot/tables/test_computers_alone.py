"""When the last person goes out of a round."""

import threading

import pytest

from tests.engine.prod.position import Position
from tests.tgbot.harness import hand, refusal, trophies
from tgbot.tables.play.match import MOST_ROUND_MOVES, Match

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


async def test_a_skipped_round_is_played_in_slices_and_only_its_result_is_shown(
    harness, monkeypatch
):
    monkeypatch.setattr("tgbot.tables.play.match.SLICE_SECONDS", -1)  # one move in each
    olya = await knocked_out(harness)
    before = len(harness.calls(olya.chat))

    await harness.telegram.tap(olya, hand(olya).button("Skip to the result"))
    assert len(await harness.moves(olya)) == 2
    await harness.settle()

    assert len(await harness.moves(olya)) > 5 and "wins round 1" in hand(olya).text
    assert len(harness.calls(olya.chat)) - before <= 3


@pytest.mark.parametrize(("cards", "on_the_loop"), [("hotfix", True), ("many", False)])
async def test_a_hand_with_many_moves_is_weighed_off_the_event_loop(
    harness, monkeypatch, cards, on_the_loop
):
    many = "infra_bug backend_bug frontend_bug security_bug meeting headhunter"
    _, (olya, *_) = await harness.prod(cards.replace("many", many), *["infra_tool"] * 5)
    match, threads = await harness.match(olya), []
    monkeypatch.setattr(
        match.game, "computer_move", lambda _: threads.append(threading.current_thread())
    )
    await match.computer_choice(0)
    assert [each is threading.current_thread() for each in threads] == [on_the_loop]


async def having_made(harness, user, moves):
    async def put(uow):
        (await uow.tables(await uow.person(user.id)))[0].play.round_moves = moves

    await harness.service.core.transact(put)


async def test_a_round_that_never_ends_is_stopped_and_counts_for_nobody(harness, monkeypatch):
    olya = await knocked_out(harness)
    match = await harness.match(olya)
    monkeypatch.setattr(match.game, "computer_move", match.game.default_move)  # it never attacks
    made, move = [], Match._move
    monkeypatch.setattr(Match, "_move", lambda *given: made.append(move(*given)))

    await harness.tap(olya, hand(olya).button("Skip to the result"))

    assert 1 + len(made) == MOST_ROUND_MOVES and not await harness.table(olya)
    assert f"{MOST_ROUND_MOVES:,} moves" in olya.chat.last.text and not trophies(olya.chat)
    assert not any(key.startswith(("moves:", "record:", "stats:")) for key in await harness.keys())


async def test_peoples_moves_count_too_and_everyone_is_told(harness):
    group, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await having_made(harness, olya, MOST_ROUND_MOVES - 2)
    await harness.play(olya, "skip")
    assert hand(taras)

    await harness.play(taras, "skip")

    assert all("counts for nobody" in chat.last.text for chat in (group, olya.chat, taras.chat))
    assert await harness.ladder(group, "prod") == {}


async def test_the_count_begins_again_with_each_round(harness):
    _, (olya, _) = await harness.prod("friday_deploy", "", bugs=(0, 2))
    await having_made(harness, olya, MOST_ROUND_MOVES - 1)
    await harness.play(olya, "p.friday_deploy")
    assert (await harness.table(olya)).play.round_moves == 0
