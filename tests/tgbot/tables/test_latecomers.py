"""/join after the deal."""

import pytest

from tests.tgbot.harness import hand, lobby_button, ways_to_move


@pytest.fixture
async def late(harness):
    """Оля and one computer play Ducks, and the others are in her group."""
    olya, *others = users = await harness.people(3)
    group = await harness.group(users)
    lobby = await harness.say(olya, "/play ducks", group)
    for action in ("addeasy", "first", "start"):
        await harness.tap(olya, lobby_button(lobby, action))
    return group, olya, *others


async def test_a_latecomer_takes_a_computers_seat_and_score_at_the_next_round(harness, late):
    group, olya, taras, ira = late
    match = await harness.match(olya)
    scored = match.state.with_player(1, match.state.players[1]._replace(lifebuoys=9))
    await harness.set_position(olya, scored)
    assert "next round" in (await harness.say(taras, "/join", group)).text
    assert "call you to the next one" in (reply := await harness.say(ira, "/join", group)).text
    assert "seat" not in reply.text and not hand(taras)

    await harness.play(olya, "quack")

    assert (
        "🛟9 Тарас (you)" in hand(taras).text and "You take a computer’s seat" in hand(taras).text
    )
    assert ways_to_move(taras) and not hand(taras).silent and "🐣" not in group.last.text
    await harness.play_out(group, [olya, taras])
    assert "Games: 1" in (await harness.say(taras, "/stats")).text


@pytest.mark.parametrize("how", ["/leave", "/forget", "leaves the group"])
async def test_one_who_goes_away_is_not_seated(harness, late, how):
    group, olya, taras, _ = late
    await harness.say(taras, "/join", group)
    if how == "/leave":
        await harness.say(taras, how, group)
    elif how == "/forget":
        await harness.tap(taras, (await harness.say(taras, how)).button("Erase"))
    else:
        await harness.do(harness.telegram.leave(taras, group))
    assert not (await harness.table(olya)).play.latecomers
    await harness.play(olya, "quack")
    assert not hand(taras)


async def test_one_who_has_not_opened_the_bot_waits_until_they_have(harness, late):
    group, olya, *_ = late
    newcomer = harness.telegram.add_user("New", "en")
    await harness.do(harness.telegram.join(newcomer, group))
    link = (await harness.say(newcomer, "/join", group)).button("Open the bot")
    await harness.play(olya, "quack")
    assert not await harness.table(newcomer)

    await harness.tap(newcomer, link)
    while (await harness.match(olya)).decision.round == 2:
        await (harness.play(olya, "quack") if ways_to_move(olya) else harness.wait(1.5))

    assert "Round 3" in hand(newcomer).text


async def test_in_the_last_round_there_is_only_the_next_game(harness, late):
    group, olya, taras, _ = late
    await harness.say(olya, "/last", group)
    assert "this game has begun" in (await harness.say(taras, "/join", group)).text


async def test_what_the_computer_did_before_is_told_as_the_computers(harness, late):
    group, olya, taras, _ = late
    await harness.say(taras, "/join", group)
    match = await harness.match(olya)
    await harness.play(olya, match.game.default_move(match.view(0)).code)
    await harness.wait(1.5)
    await harness.play(olya, "quack")
    assert "Тарас (you)" in hand(taras).text

    for user in (olya, taras):
        await harness.tap(user, hand(user).button("History"))
        while earlier := hand(user).button("Earlier"):
            await harness.tap(user, earlier)
        assert "round 1" in hand(user).text and "Byte plays" in hand(user).text
        assert "Тарас" not in hand(user).text
    assert "You " not in hand(taras).text.partition("It’s your")[0]


@pytest.mark.parametrize("command", ["/start", "/hand"])
async def test_one_who_waits_is_told_so_in_private(harness, late, command):
    group, _, taras, ira = late
    await harness.say(taras, "/join", group)
    assert "in line for a computer’s seat in “Friends”" in (await harness.say(taras, command)).text
    assert "in line" not in (await harness.say(ira, command)).text
