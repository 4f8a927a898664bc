"""What a host, a bystander and an old button cannot do to the others."""

import pytest

from tests.engine.ducks.positions import changed, position
from tests.engine.prod.position import Position
from tests.tgbot.harness import hand, lobby_button, refusal, trophies
from tgbot.support.clock import MINUTE


async def friends(harness, count):
    users = await harness.people(count)
    return await harness.group(users), users


async def ask_kick(harness, group, host, name):
    question = await harness.say(host, "/kick", group)
    await harness.tap(host, question.button(name))
    return question


async def kick(harness, group, host, name):
    await harness.tap(host, (await ask_kick(harness, group, host, name)).button("Yes"))


async def both_ladders(harness, group):
    return await harness.ladder(group, "prod") | await harness.ladder(group, "ducks")


async def win_by_card(harness, user, players=3):
    state = (await harness.match(user)).state
    bugs, scores = (0, *[2] * (players - 1)), (2, *[0] * (players - 1))
    hands = ["friday_deploy", *[""] * (players - 1)]
    ahead = Position(*hands, bugs=bugs, reputation=scores, out=state.gone, gone=state.gone)
    await harness.set_position(user, ahead.state)
    await harness.play(user, "p.friday_deploy")


@pytest.mark.parametrize("during_the_game", [False, True])
async def test_settings_changed_since_a_game_win_over_its_rematch(harness, during_the_game):
    group, (olya, taras) = await friends(harness, 2)
    await harness.deal(group, [olya, taras], "ducks quick")

    async def change():
        await harness.wait(1)
        await harness.choose(olya, await harness.say(olya, "/settings", group), "Time", "5 min")
        await harness.wait(1)

    if during_the_game:
        await change()
    trophy = await harness.play_out(group, [olya, taras])
    if not during_the_game:
        await change()
    await harness.tap(taras, trophy.button("Rematch"))

    options = (await harness.table(taras)).options
    assert (options.turn_seconds, options.length) == (5 * MINUTE, 2)


async def test_settings_changed_before_a_game_leave_its_rematch_alone(harness):
    group, (olya, taras) = await friends(harness, 2)
    await harness.choose(olya, await harness.say(olya, "/settings", group), "Time", "5 min")
    await harness.wait(2)
    lobby = await harness.lobby(group, [olya, taras], "ducks quick")
    await harness.choose(olya, lobby, "Options", "Time", "30 s")
    await harness.say(olya, "/go", group)

    await harness.tap(taras, (await harness.play_out(group, [olya, taras])).button("Rematch"))

    assert (await harness.table(taras)).options.turn_seconds == 30


async def test_with_admins_only_other_players_cannot_change_the_lobbys_terms(harness):
    group, (olya, _) = await friends(harness, 2)
    await harness.tap(group.admin, (await harness.say(olya, "/settings", group)).button("Admins"))
    lobby = await harness.lobby(group, [group.admin, olya])
    await harness.choose(olya, lobby, "Options")

    for action in ("timer", "length", "switch", "game"):
        assert (await harness.tap(olya, lobby_button(lobby, action))).text == refusal("admins-only")
    await harness.tap(group.admin, lobby_button(lobby, "timer", value=30))
    assert (await harness.table(olya)).options.turn_seconds == 30


async def test_the_kicked_are_told_and_cannot_sit_straight_down_again(harness):
    group, (olya, taras) = await friends(harness, 2)
    lobby = await harness.lobby(group, [olya, taras])
    question = await ask_kick(harness, group, olya, "Тарас")
    assert "cannot sit down here again" in question.text

    await harness.tap(olya, question.button("Yes"))

    assert "Тарас is kicked" in question.text
    assert "kicked you" in taras.chat.last.text and not taras.chat.last.silent
    assert not taras.chat.last.edited_at and not taras.chat.find("You have a seat")
    assert (await harness.tap(taras, lobby_button(lobby, "join"))).text == refusal("kicked")


async def test_a_game_that_a_kick_ends_reaches_no_ladder_and_says_so(harness):
    group, (olya, _) = await harness.game("prod")
    question = await ask_kick(harness, group, olya, "Тарас")
    assert "That ends the game" in question.text

    await harness.tap(olya, question.button("Yes"))

    assert "Тарас is kicked" in trophies(group)[0].text
    assert (
        "Not on the ladder" in trophies(group)[0].text and await both_ladders(harness, group) == {}
    )


async def test_being_kicked_is_no_loss_in_a_game_that_the_others_play_out(harness):
    group, (olya, taras, _) = await harness.game("prod", 3)
    await kick(harness, group, olya, "Ірина")
    assert "🥾 Ірина is kicked" in hand(taras).text

    await win_by_card(harness, olya)

    assert await both_ladders(harness, group) == {"Оля": (1, 1), "Тарас": (1, 0)}


async def test_beating_a_computer_after_kicking_the_people_reaches_no_ladder(harness):
    group, (olya, taras) = await friends(harness, 2)
    lobby = await harness.lobby(group, [olya, taras], "prod")
    for action in ("addbot", "first", "start"):
        await harness.tap(olya, lobby_button(lobby, action))
    await kick(harness, group, olya, "Тарас")
    await win_by_card(harness, olya)
    assert trophies(group) and await both_ladders(harness, group) == {}


async def test_nor_does_winning_with_fewer_points_than_someone_who_was_kicked(harness):
    group, (olya, *_) = await harness.game("ducks", 3)
    last = position("r1", "y7 y8", "b7 b8")._replace(round=5)
    await harness.set_position(olya, changed(last, 2, lifebuoys=30))
    await kick(harness, group, olya, "Ірина")
    await harness.play(olya, "quack")
    assert trophies(group) and await both_ladders(harness, group) == {}


async def test_kicking_oneself_is_a_loss(harness):
    group, (olya, *_) = await harness.game("prod", 3)
    table = await harness.table(olya)
    yes = group.last.made_up_button(f"y:kick:{table.id}:{olya.id}:1:game")
    await harness.tap(olya, yes)
    assert await both_ladders(harness, group) == {"Оля": (1, 0)}


async def test_a_game_that_the_computer_mostly_played_for_its_winner_reaches_no_ladder(harness):
    group, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await harness.do(harness.telegram.block(olya))
    await harness.wait(harness.service.settings.computer_delay)

    await harness.tap(taras, (await harness.say(taras, "/leave")).button("Leave the game"))

    assert "the computer made most" in trophies(group)[0].text
    assert "Оля" not in await both_ladders(harness, group)


@pytest.mark.parametrize("command", ["/stop", "/kick"])
async def test_a_question_about_a_lobby_does_nothing_to_its_game(harness, command):
    group, (olya, taras, ira) = await friends(harness, 3)
    await harness.lobby(group, [olya, taras, ira])
    question = await harness.say(olya, command, group)
    if command == "/kick":
        await harness.tap(olya, question.button("Тарас"))
    yes = question.button("Yes")
    await harness.wait(2)
    await harness.say(olya, "/go", group)

    earlier_release = question.made_up_button("c" + yes.data[1:].rpartition(":")[0])
    for button in (yes, earlier_release):
        assert (await harness.tap(olya, button)).text == refusal("old-question")
    assert hand(taras)


async def test_a_yes_to_leaving_a_game_that_goes_on_does_not_end_it(harness):
    group, (olya, taras, _) = await harness.game("prod", 3)
    question = await harness.say(taras, "/leave")
    await kick(harness, group, olya, "Ірина")
    assert (await harness.tap(taras, question.button("Leave"))).text == refusal("old-question")


async def test_play_rests_only_for_whoever_opened_and_left_a_lobby(harness):
    group, (olya, taras) = await friends(harness, 2)
    play, rests = group.button("Play"), refusal("buttons-rest", bot=harness.telegram.username)
    await harness.tap(olya, play)
    await harness.say(olya, "/leave", group)

    assert (await harness.tap(olya, play)).text == rests
    assert (await harness.tap(taras, play)).text != rests
    await harness.tap(group.admin, (await harness.say(group.admin, "/stop", group)).button("Yes"))
    assert (await harness.tap(taras, play)).text != rests


async def test_a_paused_game_says_when_a_bystander_may_stop_it(harness):
    group, users = await harness.game()
    table, bystander = group.last, harness.telegram.add_user("Kim", "en")
    await harness.do(harness.telegram.join(bystander, group))
    for user in users:
        await harness.do(harness.telegram.block(user))
    assert "After 15 minutes, anyone in the group may /stop it" in table.text

    await harness.wait(15 * MINUTE - 1)
    assert not (await harness.say(bystander, "/stop", group)).buttons
    await harness.wait(1)
    assert (await harness.say(bystander, "/stop", group)).button("Yes")


async def test_open_the_bot_seats_nobody_but_readies_whoever_is_seated(harness):
    newcomer, onlooker = (harness.telegram.add_user(name, "en") for name in ("New", "Kim"))
    group = await harness.group([newcomer, onlooker])
    lobby = await harness.lobby(group, [newcomer])
    link = lobby.button("Open the bot")

    for user in (onlooker, newcomer):
        await harness.tap(user, link)

    assert "Kim" not in lobby.text and not lobby.button("Open the bot")
    assert "You have a seat" in newcomer.chat.last.text


async def test_namesakes_keep_their_numbers_whoever_leads(harness):
    first, second = users = [harness.telegram.add_user("Kim", "en") for _ in range(2)]
    for user in users:
        await harness.say(user, "/start")
    group = await harness.group(users)
    tops = []
    for loser in (second, first, first):
        await harness.deal(group, users)
        await harness.tap(loser, (await harness.say(loser, "/leave")).button("Leave the game"))
        tops.append((await harness.say(first, "/top", group)).text)

    leader = tops[0].split("1. ")[1].split(" — ")[0]
    assert f"2. {leader} — 1 win of 3" in tops[-1]


async def test_a_muted_member_gets_no_seat_by_any_way(harness):
    group, (olya, taras) = await friends(harness, 2)
    group.statuses[taras.id] = "restricted"
    assert (await harness.tap(taras, group.button("Play"))).text == refusal("muted")
    lobby = await harness.lobby(group, [olya])
    link = f"https://t.me/{harness.telegram.username}?start=j_{(await harness.table(olya)).id}"

    assert (await harness.tap(taras, lobby_button(lobby, "join"))).text == refusal("muted")
    assert (await harness.follow(taras, link)).text == refusal("muted")

    group.statuses[taras.id] = "member"
    await harness.follow(taras, link)
    assert await harness.table(taras)
