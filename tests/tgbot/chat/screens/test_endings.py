"""The screens of a finished game: why it ended, and what led to that."""

import pytest

from tests.tgbot.harness import refusal, trophies
from tgbot.support.clock import MINUTE

BY_LIMIT, BY_COMMAND = "The time limit ends the game", "/last ends the game early"


def all_say(words, group, users):
    screens = [trophies(group)[0], *(user.chat.last for user in users)]
    return {words in screen.text for screen in screens}


@pytest.mark.parametrize("game", ["prod", "ducks"])
@pytest.mark.parametrize("why", [BY_LIMIT, BY_COMMAND])
async def test_a_game_that_was_cut_short_says_why_on_every_screen(harness_with, game, why):
    harness = await harness_with(turn_seconds=0)
    group, users = await harness.game(f"{game} 30m")
    if why == BY_LIMIT:
        await harness.wait(20 * MINUTE)
    else:
        await harness.say(group.admin, "/last", group)

    await harness.play_out(group, users)

    assert all_say(why, group, users) == {True}
    assert all_say(({BY_LIMIT, BY_COMMAND} - {why}).pop(), group, users) == {False}


async def test_a_winner_who_reaches_the_goal_in_the_last_round_needs_no_excuse(harness):
    group, users = await harness.prod("friday_deploy", "", bugs=(0, 2), reputation=(2, 0))
    await harness.say(users[0], "/last", group)
    await harness.play(users[0], "p.friday_deploy")
    assert all_say(BY_COMMAND, group, users) == {False}


async def test_a_winner_who_is_left_alone_is_told_so(harness):
    group, (olya, taras) = await harness.game()
    await harness.tap(taras, (await harness.say(taras, "/leave")).button("Leave the game"))
    assert all_say("All the other players have left", group, [olya]) == {True}


async def test_the_last_solo_screen_has_the_history_and_a_way_back(harness):
    (olya,) = await harness.people(1)
    await harness.say(olya, "/play prod quick")
    await harness.play_out(olya.chat, [olya])
    last = olya.chat.button("History").message
    text = last.text

    await harness.tap(olya, last.button("History"))
    assert "History · round 1" in last.text and "wins round 1" in last.text
    await harness.tap(olya, last.button("Back"))

    assert last.text == text


async def test_that_history_is_for_its_players_and_while_it_is_kept(harness):
    _, (olya, _) = await harness.prod("friday_deploy", "", bugs=(0, 2), reputation=(2, 0))
    table = await harness.table(olya)
    await harness.play(olya, "p.friday_deploy")
    history, kim = olya.chat.button("History"), harness.telegram.add_user("Kim", "en")
    borrowed = (await harness.say(kim, "/start")).made_up_button(history.data)
    assert (await harness.tap(kim, borrowed)).text == refusal("history-gone")

    await harness.store.call("DEL", f"{harness.store.prefix}ending:{table.id}")

    assert (await harness.tap(olya, history)).text == refusal("history-gone")
