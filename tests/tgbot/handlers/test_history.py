from engine.record import Record, replay
from tests.tgbot.club import hand, lobby_button, refusal
from tgbot.clock import DAY
from tgbot.screens.games import GAMES
from tgbot.tables.standings import Ladder, Stats


async def figures(club, user, game="ducks"):
    own = (await club.desk().tx.get_or(user.id, Stats())).by_game.get(game)
    return own and (own.games, own.wins, own.streak, own.best_streak)


async def forfeit(club, group, winner, loser):
    await club.deal(group, [winner, loser])
    await club.tap(loser, (await club.say(loser, "/leave")).button("Leave the game"))


async def test_games_wins_and_streaks_are_counted_and_leaving_is_losing(club):
    olya, taras = users = await club.people(2)
    group = await club.group(users)
    for winner, loser in ((olya, taras), (olya, taras), (taras, olya)):
        await forfeit(club, group, winner, loser)

    assert await figures(club, olya) == (3, 2, 0, 2)
    assert await figures(club, taras) == (3, 1, 1, 1)
    assert "Games: 3 · wins: 2" in (await club.say(olya, "/stats")).text
    top = await club.say(olya, "/top", group)
    assert "1. Оля — 2 wins of 3\n2. Тарас — 1 win of 3" in top.text


async def test_a_new_month_starts_an_empty_ladder_and_keeps_all_time(club):
    olya, taras = users = await club.people(2)
    group = await club.group(users)
    await forfeit(club, group, olya, taras)
    await club.wait(31 * DAY)
    assert "Nothing yet" in (await club.say(olya, "/top", group)).text

    await forfeit(club, group, taras, olya)
    top = await club.say(olya, "/top", group)
    assert "Тарас — 1 win of 1" in top.text
    await club.tap(olya, top.button("All time"))
    assert "Тарас — 1 win of 2" in top.text


async def test_a_game_with_one_person_is_kept_off_the_ladder(club):
    (olya,) = users = await club.people(1)
    group = await club.group(users)
    lobby = await club.lobby(group, users, "ducks quick")
    await club.tap(olya, lobby_button(lobby, "addbot"))
    await club.tap(olya, lobby_button(lobby, "start"))

    await club.play_out(group, users)

    assert (await figures(club, olya))[0] == 1
    assert not await club.desk().tx.get(Ladder, group.id)


async def test_feats_reach_the_stats_and_the_awards(club):
    group, (olya, taras) = await club.prod(
        "friday_deploy", "", bugs=(2, 0), reputation=(0, 2), goal=3
    )
    await club.play(olya, "p.friday_deploy")

    assert "Тарас is the Legend" in group.last.text and "Footgun: Оля" in group.last.text
    assert "Own prod taken down: 1" in (await club.say(olya, "/stats")).text
    assert await figures(club, taras, "prod") == (1, 1, 1, 1)


async def test_the_record_replays_and_holds_no_ids_or_names(club):
    olya, _ = users = await club.people(2)
    group = await club.group(users)
    await club.deal(group, users, "ducks quick")
    button = (await club.play_out(group, users)).button("record")
    shown = len(group.bot_messages)
    newcomer = club.telegram.add_user("New", "en")

    await club.tap(olya, button)
    await club.do(club.telegram.open_link(newcomer, (await club.tap(newcomer, button)).url))

    content = olya.chat.last.document.content
    assert content == newcomer.chat.last.document.content and len(group.bot_messages) == shown
    record = Record.model_validate_json(content)
    assert len(list(replay(GAMES["ducks"].game, record))) >= len(record.moves) > 0
    told = content.decode().replace(record.seed, "")
    assert not any(str(abs(x)) in told for x in (group.id, olya.id)) and "Оля" not in told

    week_long = [key for key in await club.keys() if key.startswith(("record:", "moves:"))]
    lives = [await club.store.call("TTL", club.store.prefix + key) for key in week_long]
    assert [round(life / DAY) for life in lives] == [7, 7]
    await club.store.call("DEL", *(club.store.prefix + key for key in week_long))
    assert (await club.tap(olya, button)).text == refusal("record-gone")


async def test_forget_erases_one_person_and_leaves_the_others_figures(club):
    olya, taras, ira = users = await club.people(3)
    group, other = await club.group(users), await club.group(users, "Other")
    await forfeit(club, group, taras, olya)
    await club.do(club.telegram.migrate(group, group.admin))
    await club.say(olya, "/notify", other)
    await club.deal(group.migrated_to, users)

    await club.tap(olya, (await club.say(olya, "/forget")).button("Never mind"))
    assert hand(olya) and await figures(club, olya)
    await club.tap(olya, (await club.say(olya, "/forget")).button("Erase"))

    assert "erased" in olya.chat.last.text and hand(ira)
    assert await figures(club, taras) == (1, 1, 1, 1)
    for key in await club.keys():
        assert not key.endswith(f":{olya.id}")
        if key.startswith(("group:", "ladder:", "table:", "person:", "stats:")):
            stored = (await club.store.call("GET", club.store.prefix + key)).decode()
            assert "Оля" not in stored, key
            assert not any(f"{a}{olya.id}{b}" in stored for a in '[,:"' for b in '],}"'), key
