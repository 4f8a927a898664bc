import pytest

from tests.engine.prod.position import Position
from tests.tgbot.club import hand, lobby_button, refusal, ways_to_move
from tgbot.clock import DAY, HOUR, MINUTE, WEEK
from tgbot.playground import Fault

BUG = "infra_bug"
TURN, WINDOW, DELAY = 60, 10, 1.5


async def codes(club, user):
    return [code for _, code in await club.moves(user)]


async def test_the_default_move_is_made_when_time_runs_out_and_not_before(club):
    group, (olya, taras) = await club.prod("hotfix", "hotfix")
    assert f'unix="{int(club.clock.now + TURN)}"' in group.last.html

    await club.wait(TURN - 0.1)
    assert await codes(club, olya) == []
    await club.wait(0.1)

    assert await codes(club, olya) == ["skip"]
    assert "Оля runs out of time" in group.last.text and ways_to_move(taras)


async def test_a_defence_that_runs_out_is_finished_at_once_as_one_miss(club):
    _, (olya, taras, ira) = await club.prod(BUG, "infra_tool", "backend_bug", top="hotfix " * 5)
    await club.play(olya, "attack.infra.1.x1")
    await club.play(ira, "throw.backend")

    await club.wait(TURN)

    assert (await codes(club, olya))[2:] == ["tool.infra", "accept"]
    assert taras.chat.button("Skip") and (await club.table(taras)).people[taras.id].misses == 1


async def test_an_ignored_window_is_a_pass_and_no_miss_and_is_timed_without_turn_timers(club_with):
    club = await club_with(turn_seconds=0)
    _, (olya, taras, ira, _) = await club.prod(BUG, "", BUG, BUG)
    await club.play(olya, "attack.infra.1.x1")

    await club.wait(WINDOW)
    assert (await codes(club, olya))[1:] == ["pass", "pass"]
    assert (await club.table(ira)).people[ira.id].misses == 0

    await club.wait(DAY)
    assert taras.chat.button("Accept")


async def test_after_two_misses_in_a_row_the_computer_plays_until_the_player_is_back(club):
    group, (olya, taras) = await club.prod(
        "hotfix", "hotfix", top="backend_tool " * 5 + "infra_tool " * 5
    )
    for deed in ("miss", "move", "miss"):
        await (club.wait(TURN) if deed == "miss" else club.play(olya, "skip"))
        await club.play(taras, "skip")
    assert "🤖" not in group.last.text

    await club.wait(TURN)
    await club.play(taras, "skip")
    assert "🤖 Оля" in group.last.text and [b.label for b in hand(olya).buttons] == ["👋 I’m back"]
    assert (await club.play(olya, "skip")).text == refusal("away")
    await club.wait(DELAY)
    assert ways_to_move(taras)

    await club.play(taras, "skip")
    await club.tap(olya, olya.chat.button("I’m back"))
    await club.wait(TURN - 1)
    assert ways_to_move(olya)


async def test_when_everyone_is_away_the_table_pauses_until_any_player_resumes(club):
    olya, taras = users = await club.people(2)
    group = await club.group(users)
    lobby = await club.lobby(group, users)
    await club.tap(olya, lobby_button(lobby, "addbot"))
    await club.tap(olya, lobby_button(lobby, "start"))
    await club.wait(HOUR)
    made = await codes(club, olya)

    await club.wait(DAY)
    assert "Paused" in group.last.text and await codes(club, olya) == made
    assert (await club.tap(group.admin, group.button("Resume"))).text == refusal("not-seated")

    await club.tap(taras, group.button("Resume"))
    await club.wait(3 * DELAY)
    assert "Paused" not in group.last.text and ways_to_move(taras)


async def test_a_computer_waits_its_delay_even_with_one_possible_move(club):
    (olya,) = await club.people(1)
    await club.say(olya, "/play prod")
    await club.rig(olya, Position(BUG, "", "").state)
    await club.play(olya, "attack.infra.1.x1")

    for made in (["pass"], ["pass", "accept"]):
        await club.wait(DELAY - 0.25)
        assert (await codes(club, olya))[1:] == made[:-1]
        await club.wait(0.25)
        assert (await codes(club, olya))[1:] == made


async def test_with_every_person_out_the_rest_of_the_round_is_played_at_once(club):
    (olya,) = await club.people(1)
    await club.say(olya, "/play prod")
    await club.rig(olya, Position("friday_deploy", "", "", bugs=(2, 0, 0)).state)

    await club.play(olya, "p.friday_deploy")

    assert (await club.match(olya)).decision.round == 2 and len(await codes(club, olya)) > 3


@pytest.mark.parametrize("down", [30, 10 * MINUTE])
async def test_time_that_the_bot_was_down_is_not_counted(club, down):
    _, (olya, _) = await club.prod("hotfix", "hotfix")
    await club.wait(20)

    await club.be_down(down)

    await club.wait(TURN - 1)
    assert await codes(club, olya) == []
    await club.wait(1)
    assert await codes(club, olya) == ["skip"]


async def test_a_window_starts_again_only_once(club):
    _, (olya, *_) = await club.prod(BUG, "", BUG)
    await club.play(olya, "attack.infra.1.x1")

    await club.be_down(MINUTE)
    assert len(await codes(club, olya)) == 1
    await club.be_down(MINUTE)
    assert (await codes(club, olya))[1:] == ["pass"]


@pytest.mark.parametrize("unseen", [40, 200])
async def test_a_player_gets_a_full_timer_from_when_their_prompt_is_shown(club, unseen):
    _, (olya, taras) = await club.prod("hotfix", "hotfix")
    club.telegram.faults.fail_next(Fault("429", retry_after=unseen), chat=taras.chat)
    await club.play(olya, "skip")

    await club.wait(unseen + TURN - 1)
    assert await codes(club, olya) == ["skip"] and ways_to_move(taras)
    await club.wait(1)
    assert await codes(club, olya) == ["skip", "skip"]


async def test_one_chat_that_cannot_be_shown_does_not_hold_the_table_for_ever(club):
    group, (olya, taras) = await club.prod("hotfix", "hotfix")
    club.telegram.faults.fail_next(Fault("429", retry_after=HOUR), chat=taras.chat)
    await club.play(olya, "skip")

    await club.wait(11 * MINUTE + DELAY)

    assert "🤖 Тарас" in group.last.text and ways_to_move(olya)


@pytest.mark.parametrize(("started", "life"), [(False, HOUR), (True, WEEK + 4 * TURN)])
async def test_idle_lobbies_and_paused_games_expire_and_leave_no_keys(club, started, life):
    users = await club.people(2)
    group = await club.group(users)

    async def lasting_keys():
        return {key for key in await club.keys() if not key.startswith(("seen:", "deck:"))}

    before = await lasting_keys()
    await (club.deal if started else club.lobby)(group, users)

    await club.wait(life - 1)
    assert await club.table(users[0])
    await club.wait(5)

    assert await lasting_keys() == before
    assert not group.last.buttons and "closed" in group.last.text
    assert "closed" in users[0].chat.last.text


async def test_deleting_ones_hand_buys_no_time(club):
    _, (olya, _) = await club.prod("hotfix", "hotfix")
    await club.wait(TURN - 10)
    club.telegram.delete(hand(olya))
    await club.say(olya, "/lang uk")

    await club.wait(10)

    assert await codes(club, olya) == ["skip"]
