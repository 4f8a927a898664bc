"""The rivals of a solo game."""

from tests.tgbot.harness import hand


async def test_a_newcomer_is_one_tap_from_a_quick_game_on_easy(harness):
    (olya,) = await harness.people(1)
    await harness.tap(olya, olya.chat.button("Try a quick game"))
    assert "to 1 ⭐" in hand(olya).text and hand(olya).text.count("🐣") == 2

    await harness.play_out(olya.chat, [olya])
    assert not (await harness.say(olya, "/start")).button("Try a quick game")


async def test_the_number_of_rivals_and_their_level_are_remembered(harness):
    (olya,) = await harness.people(1)
    menu = await harness.say(olya, "/play")
    for label in ("7", "Easy"):
        await harness.tap(olya, menu.button(label))
    assert "Ducks: at most 4" in menu.text

    assert (await harness.say(olya, "/play ducks")).text.count("🐣") == 4


async def test_each_level_plays_by_its_own_judgement(harness, monkeypatch):
    (olya,) = await harness.people(1)
    await harness.tap(olya, (await harness.say(olya, "/play")).button("Easy"))
    await harness.say(olya, "/play ducks")
    game = (await harness.match(olya)).game
    monkeypatch.setattr(game, "easy_move", lambda _: game.parse_move("quack"))
    await harness.play(olya, game.default_move((await harness.match(olya)).view(0)).code)
    await harness.wait(1.5)
    assert (await harness.moves(olya))[1] == (1, "quack")
