import re

from engine.record import Record, replay
from tests.tgbot.harness import hand, lobby_button, refusal
from tests.upgrade.snapshot import read_key
from tgbot.games import GAMES
from tgbot.support.clock import DAY
from tgbot.tables.standings.stats import Stats


async def figures(harness, user, game="ducks"):
    own = (await harness.uow().tx.get_or(user.id, Stats())).by_game.get(game)
    return own and (own.games, own.wins, own.streak, own.best_streak)


async def forfeit(harness, group, winner, loser):
    await harness.deal(group, [winner, loser])
    await harness.tap(loser, (await harness.say(loser, "/leave")).button("Leave the game"))


async def test_games_wins_and_streaks_are_counted_and_leaving_is_losing(harness):
    olya, taras = users = await harness.people(2)
    group = await harness.group(users)
    for winner, loser in ((olya, taras), (olya, taras), (taras, olya)):
        await forfeit(harness, group, winner, loser)

    assert await figures(harness, olya) == (3, 2, 0, 2)
    assert await figures(harness, taras) == (3, 1, 1, 1)
    assert "Games: 3 · wins: 2" in (await harness.say(olya, "/stats")).text
    top = await harness.say(olya, "/top", group)
    assert "1. Оля — 2 wins of 3\n2. Тарас — 1 win of 3" in top.text


async def test_a_new_month_starts_an_empty_ladder_and_keeps_all_time(harness):
    olya, taras = users = await harness.people(2)
    group = await harness.group(users)
    await forfeit(harness, group, olya, taras)
    await harness.wait(31 * DAY)
    assert "Nothing yet" in (await harness.say(olya, "/top", group)).text

    await forfeit(harness, group, taras, olya)
    top = await harness.say(olya, "/top", group)
    assert "Тарас — 1 win of 1" in top.text
    await harness.tap(olya, top.button("All time"))
    assert "Тарас — 1 win of 2" in top.text


async def test_a_game_with_one_person_is_kept_off_the_ladder(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    lobby = await harness.lobby(group, users, "ducks quick")
    await harness.tap(olya, lobby_button(lobby, "addbot"))
    await harness.tap(olya, lobby_button(lobby, "start"))

    await harness.play_out(group, users)

    assert (await figures(harness, olya))[0] == 1
    assert not await harness.ladder(group)


async def test_feats_reach_the_stats_and_the_awards(harness):
    group, (olya, taras) = await harness.prod(
        "friday_deploy", "", bugs=(2, 0), reputation=(0, 2), goal=3
    )
    await harness.play(olya, "p.friday_deploy")

    assert "Тарас is the Legend" in group.last.text and "Footgun: Оля" in group.last.text
    assert "Own prod taken down: 1" in (await harness.say(olya, "/stats")).text
    assert await figures(harness, taras, "prod") == (1, 1, 1, 1)


async def test_the_record_replays_and_holds_no_ids_or_names(harness):
    olya, _ = users = await harness.people(2)
    group = await harness.group(users)
    await harness.deal(group, users, "ducks quick")
    button = (await harness.play_out(group, users)).button("record")
    shown = len(group.bot_messages)
    newcomer = harness.telegram.add_user("New", "en")

    await harness.tap(olya, button)
    await harness.do(
        harness.telegram.open_link(newcomer, (await harness.tap(newcomer, button)).url)
    )

    content = olya.chat.last.document.content
    assert content == newcomer.chat.last.document.content and len(group.bot_messages) == shown
    record = Record.model_validate_json(content)
    assert len(list(replay(GAMES["ducks"].game, record))) >= len(record.moves) > 0
    told = content.decode().replace(record.seed, "")
    assert not any(str(abs(x)) in told for x in (group.id, olya.id)) and "Оля" not in told

    week_long = [key for key in await harness.keys() if key.startswith(("record:", "moves:"))]
    lives = [await harness.store.call("TTL", harness.store.prefix + key) for key in week_long]
    assert [round(life / DAY) for life in lives] == [7, 7]
    await harness.store.call("DEL", *(harness.store.prefix + key for key in week_long))
    await harness.wait(10)
    assert (await harness.tap(olya, button)).text == refusal("record-gone")


async def test_forget_erases_one_person_and_leaves_the_others_figures(harness):
    olya, taras, ira = users = await harness.people(3)
    group, other = await harness.group(users), await harness.group(users, "Other")
    await forfeit(harness, group, taras, olya)
    await harness.do(harness.telegram.migrate(group, group.admin))
    await harness.say(olya, "/notify", other)
    await harness.deal(group.migrated_to, users)

    await harness.tap(olya, (await harness.say(olya, "/forget")).button("Never mind"))
    assert hand(olya) and await figures(harness, olya)
    await harness.tap(olya, (await harness.say(olya, "/forget")).button("Erase"))

    assert "erased" in olya.chat.last.text and hand(ira)
    assert await figures(harness, taras) == (1, 1, 1, 1)
    for key in await harness.keys():
        assert not key.endswith(f":{olya.id}")
        stored = " ".join(await read_key(harness.store, key))
        if not key.startswith(("chat:", "due:", "pulse", "usage:")) or key.endswith(":people"):
            assert "Оля" not in stored and not re.search(rf"(?<![\w.]){olya.id}\b", stored), key
