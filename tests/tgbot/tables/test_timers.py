import pytest

from tests.engine.prod.position import Position
from tests.tgbot.harness import hand, lobby_button, refusal, ways_to_move
from tgbot.playground import Fault
from tgbot.support.clock import DAY, HOUR, MINUTE, WEEK

BUG = "infra_bug"
TURN, WINDOW, DELAY = 60, 10, 1.5


async def codes(harness, user):
    return [code for _, code in await harness.moves(user)]


async def test_the_default_move_is_made_when_time_runs_out_and_not_before(harness):
    group, (olya, taras) = await harness.prod("hotfix", "hotfix")
    assert f'unix="{int(harness.clock.now + TURN)}"' in group.last.html

    await harness.wait(TURN - 0.1)
    assert await codes(harness, olya) == []
    await harness.wait(0.1)

    assert await codes(harness, olya) == ["skip"]
    assert "Оля runs out of time" in group.last.text and ways_to_move(taras)


async def test_a_defence_that_runs_out_is_finished_at_once_as_one_miss(harness):
    _, (olya, taras, ira) = await harness.prod(BUG, "infra_tool", "backend_bug", top="hotfix " * 5)
    await harness.play(olya, "attack.infra.1.x1")
    await harness.play(ira, "throw.backend")

    await harness.wait(TURN)

    assert (await codes(harness, olya))[2:] == ["tool.infra", "accept"]
    assert taras.chat.button("Skip") and (await harness.table(taras)).people[taras.id].misses == 1


async def test_an_ignored_window_is_a_pass_and_no_miss_and_is_timed_without_turn_timers(
    harness_with,
):
    harness = await harness_with(turn_seconds=0)
    _, (olya, taras, ira, _) = await harness.prod(BUG, "", BUG, BUG)
    await harness.play(olya, "attack.infra.1.x1")

    await harness.wait(WINDOW)
    assert (await codes(harness, olya))[1:] == ["pass", "pass"]
    assert (await harness.table(ira)).people[ira.id].misses == 0

    await harness.wait(DAY)
    assert taras.chat.button("Accept")


async def test_after_two_misses_in_a_row_the_computer_plays_until_the_player_is_back(harness):
    group, (olya, taras) = await harness.prod(
        "hotfix", "hotfix", top="backend_tool " * 5 + "infra_tool " * 5
    )
    for action in ("miss", "move", "miss"):
        await (harness.wait(TURN) if action == "miss" else harness.play(olya, "skip"))
        await harness.play(taras, "skip")
    assert "🤖" not in group.last.text

    await harness.wait(TURN)
    await harness.play(taras, "skip")
    assert "🤖 Оля" in group.last.text and [b.label for b in hand(olya).buttons] == ["👋 I’m back"]
    assert (await harness.play(olya, "skip")).text == refusal("away")
    await harness.wait(DELAY)
    assert ways_to_move(taras)

    await harness.play(taras, "skip")
    await harness.tap(olya, olya.chat.button("I’m back"))
    await harness.wait(TURN - 1)
    assert ways_to_move(olya)


async def test_when_everyone_is_away_the_table_pauses_until_any_player_resumes(harness):
    olya, taras = users = await harness.people(2)
    group = await harness.group(users)
    lobby = await harness.lobby(group, users)
    await harness.tap(olya, lobby_button(lobby, "addbot"))
    await harness.tap(olya, lobby_button(lobby, "start"))
    await harness.wait(HOUR)
    made = await codes(harness, olya)

    await harness.wait(DAY)
    assert "Paused" in group.last.text and await codes(harness, olya) == made
    assert (await harness.tap(group.admin, group.button("Resume"))).text == refusal("not-seated")

    await harness.tap(taras, group.button("Resume"))
    await harness.wait(3 * DELAY)
    assert "Paused" not in group.last.text and ways_to_move(taras)


async def test_a_computer_waits_its_delay_even_with_one_possible_move(harness):
    (olya,) = await harness.people(1)
    await harness.say(olya, "/play prod")
    await harness.set_position(olya, Position(BUG, "", "").state)
    await harness.play(olya, "attack.infra.1.x1")

    for made in (["pass"], ["pass", "accept"]):
        await harness.wait(DELAY - 0.25)
        assert (await codes(harness, olya))[1:] == made[:-1]
        await harness.wait(0.25)
        assert (await codes(harness, olya))[1:] == made


async def has_left(harness, user, seconds):
    await harness.wait(seconds - 1)
    assert await codes(harness, user) == []
    await harness.wait(1)
    assert await codes(harness, user) == ["skip"]


@pytest.mark.parametrize(
    ("timer", "used", "down", "left"),
    [
        (TURN, 20, 30, 40),
        (TURN, 20, 10 * MINUTE, 40),
        (TURN, 55, 30, 30),  # enough to find one's place again
        (15, 10, 30, 15),  # but never more than the whole timer
        (12 * HOUR, 11 * HOUR, 10, HOUR),
    ],
)
async def test_time_that_the_bot_was_down_is_given_back(harness_with, timer, used, down, left):
    harness = await harness_with(turn_seconds=timer)
    _, (olya, _) = await harness.prod("hotfix", "hotfix")
    await harness.wait(used)
    await harness.be_down(down)
    await has_left(harness, olya, left)


async def test_each_outage_of_a_turn_counts_and_none_before_it(harness_with):
    harness = await harness_with(turn_seconds=HOUR)
    await harness.settle()
    await harness.be_down(DAY)
    _, (olya, _) = await harness.prod("hotfix", "hotfix")
    for down in (MINUTE, 2 * HOUR, 10):
        await harness.wait(10 * MINUTE)
        await harness.be_down(down)
    await has_left(harness, olya, 30 * MINUTE)


async def test_a_menu_that_is_held_up_gives_back_only_that_wait(harness_with):
    harness = await harness_with(turn_seconds=HOUR)
    _, (olya, _) = await harness.prod("coffee", "hotfix")
    await harness.wait(50 * MINUTE)
    harness.telegram.faults.fail_next(Fault("429", retry_after=40), chat=olya.chat)
    await harness.tap(olya, hand(olya).button("Coffee"))
    await has_left(harness, olya, 40 + 10 * MINUTE)


async def test_a_window_starts_again_only_once(harness):
    _, (olya, *_) = await harness.prod(BUG, "", BUG)
    await harness.play(olya, "attack.infra.1.x1")

    await harness.be_down(MINUTE)
    assert len(await codes(harness, olya)) == 1
    await harness.be_down(MINUTE)
    assert (await codes(harness, olya))[1:] == ["pass"]


@pytest.mark.parametrize("unseen", [40, 200])
async def test_a_player_gets_a_full_timer_from_when_their_prompt_is_shown(harness, unseen):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    harness.telegram.faults.fail_next(Fault("429", retry_after=unseen), chat=taras.chat)
    await harness.play(olya, "skip")

    await harness.wait(unseen + TURN - 1)
    assert await codes(harness, olya) == ["skip"] and ways_to_move(taras)
    await harness.wait(1)
    assert await codes(harness, olya) == ["skip", "skip"]


async def test_one_chat_that_cannot_be_shown_does_not_hold_the_table_for_ever(harness):
    group, (olya, taras) = await harness.prod("hotfix", "hotfix")
    harness.telegram.faults.fail_next(Fault("429", retry_after=HOUR), chat=taras.chat)
    await harness.play(olya, "skip")

    await harness.wait(11 * MINUTE + DELAY)

    assert "🤖 Тарас" in group.last.text and ways_to_move(olya)


@pytest.mark.parametrize(("started", "life"), [(False, HOUR), (True, WEEK + 4 * TURN)])
async def test_idle_lobbies_and_paused_games_expire_and_leave_no_keys(harness, started, life):
    users = await harness.people(2)
    group = await harness.group(users)

    async def lasting_keys():
        shared = ("seen:", "deck:", "usage:")
        return {key for key in await harness.keys() if not key.startswith(shared)}

    before = await lasting_keys()
    await (harness.deal if started else harness.lobby)(group, users)

    await harness.wait(life - 1)
    assert await harness.table(users[0])
    await harness.wait(5)

    ended = {key for key in await lasting_keys() if key.startswith("ending:")}
    assert await lasting_keys() - ended == before
    assert [await harness.store.call("TTL", harness.store.prefix + key) > 0 for key in ended] == [1]
    assert not group.last.buttons and "closed" in group.last.text
    assert "closed" in users[0].chat.last.text


async def test_deleting_ones_hand_buys_no_time(harness):
    _, (olya, _) = await harness.prod("hotfix", "hotfix")
    await harness.wait(TURN - 10)
    harness.telegram.delete(hand(olya))
    await harness.say(olya, "/lang uk")

    await harness.wait(10)

    assert await codes(harness, olya) == ["skip"]


async def test_a_rounds_first_turn_has_time_to_read_the_last_result(harness):
    _, (olya, taras, _) = await harness.prod("friday_deploy", "", "", bugs=(0, 2, 2))
    await harness.play(olya, "p.friday_deploy")

    await harness.wait(TURN + 9)
    assert ways_to_move(taras)
    await harness.wait(1 + TURN)

    assert (await codes(harness, olya))[1:] == ["skip", "skip"]


async def test_a_solo_game_has_no_timer_at_all(harness):
    (olya,) = await harness.people(1)
    await harness.say(olya, "/play prod")
    window = Position(BUG, BUG, "", turn=1).play("attack.infra.2.x1")
    await harness.set_position(olya, window.state)

    await harness.wait(DAY)

    assert hand(olya).button("🔥") and "⏳" not in hand(olya).text
