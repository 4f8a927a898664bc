"""`stolyk admin`, beside a running bot."""

import asyncio
import json

import pytest
from typer.testing import CliRunner

from tests.replicas import PATIENCE, Replica, settings_for
from tests.tgbot.chat.handlers.test_history import forfeit
from tests.tgbot.harness import hand, refusal, ways_to_move
from tgbot.cli import app
from tgbot.playground import Telegram
from tgbot.support.clock import DAY


@pytest.fixture
def admin(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def run(settings, *words):
        env = {name.upper(): str(value) for name, value in settings.items() if value}
        words = ["admin", *map(str, words)]
        return await asyncio.to_thread(
            CliRunner().invoke, app, words, env=env, catch_exceptions=False
        )

    return run


@pytest.mark.usefixtures("real_redis")
async def test_usage_counts_each_day_by_itself(harness, redis_url, admin, monkeypatch):
    olya, taras, ira = users = await harness.people(3)
    group, settings = await harness.group(users), settings_for(harness.telegram, redis_url)
    await forfeit(harness, group, olya, taras)
    await harness.wait(DAY)
    await forfeit(harness, group, olya, taras)
    await harness.deal(group, [olya, taras])
    await harness.tap(olya, (await harness.say(olya, "/stop", group)).button("Yes"))
    await harness.say(ira, "/play prod")
    await harness.lobby(group, [olya])
    monkeypatch.setattr("tgbot.cli.admin.time", type("Clock", (), {"time": harness.clock}))

    report = json.loads((await admin(settings, "usage", "--json", "--days", 3)).stdout)

    assert [list(day.values())[1:] for day in report["days"]] == [
        [0, 0, 0, 0, 0],
        [1, 1, 0, 1, 2],
        [3, 1, 1, 1, 3],
    ]
    assert list(report["days"][0]) == ["day", "games", "finished", "abandoned", "groups", "people"]
    assert report["live_tables"] == 2 and report["store"]["bytes"] > report["store"]["keys"] > 0
    assert "in all 4 2 1" in " ".join((await admin(settings, "usage")).stdout.split())


@pytest.mark.usefixtures("real_redis")
async def test_a_group_is_banned_and_let_back_by_its_id(harness, redis_url, admin):
    group, (olya, _) = await harness.game()
    settings = settings_for(harness.telegram, redis_url)

    assert (await admin(settings, "ban", group.id)).stdout.endswith("Tables closed: 1.\n")
    assert (await harness.say(olya, "/play", group)).text == refusal("group-banned")
    assert "may play again" in (await admin(settings, "unban", group.id)).stdout
    await harness.say(olya, "/play", group)

    assert await harness.table(olya)
    assert "is not banned" in (await admin(settings, "unban", group.id)).stdout
    assert "check it" in (await admin(settings, "ban", 42)).stdout


@pytest.mark.usefixtures("real_redis")
async def test_bans_are_listed(harness, redis_url, admin):
    group, (olya, taras) = await harness.game()
    settings = settings_for(harness.telegram, redis_url)
    assert (await admin(settings, "bans")).stdout == "Nobody is banned.\n"
    for words in (("ban", olya.id), ("ban", taras.id), ("ban", group.id), ("unban", taras.id)):
        await admin(settings, *words)

    listed = json.loads((await admin(settings, "bans", "--json")).stdout)

    assert [(row["id"], row["kind"], row["title"]) for row in listed] == [
        (olya.id, "person", ""),
        (group.id, "group", "Friends"),
    ]
    last = (await admin(settings, "bans")).stdout.splitlines()[-1]
    assert last.split() == [str(group.id), "group", listed[1]["since"], "Friends"]


@pytest.mark.parametrize(
    ("settings", "words", "code", "said"),
    [
        ({}, "usage", 1, "BOT_TOKEN: not set"),
        ({"bot_token": "1:a"}, "usage", 1, "DATA_DIR: this bot has no data"),
        ({"bot_token": "1:a"}, "move", 1, "DATA_DIR: this bot has no data"),
        ({"bot_token": "1:a", "redis_url": "unix:///nowhere/redis"}, "ban 5", 1, "Redis is away"),
        ({"bot_token": "1:a", "allowed_groups": "-1, 2"}, "ban 5", 1, "ALLOWED_GROUPS: must be"),
        ({}, "ban @olya", 2, "integer"),
        ({}, "ban 0", 2, "nobody"),
    ],
)
async def test_what_cannot_be_done_is_named(admin, settings, words, code, said):
    result = await admin(settings, *words.split())
    assert result.exit_code == code and said in result.stderr


@pytest.mark.usefixtures("real_redis")
async def test_with_no_redis_a_game_outlives_a_kill_and_then_moves_to_one(
    tmp_path, admin, redis_url
):
    async with Telegram() as telegram:
        olya, kim = (telegram.add_user(name, "en") for name in ("Оля", "Kim"))
        settings = settings_for(telegram, None, data_dir=tmp_path / "kept", computer_delay=0)

        async def until(condition):
            return await telegram.until(condition, within=PATIENCE)

        async def shows_the_same_hand():
            old = hand(olya)
            await telegram.say(olya, "/hand")
            await until(lambda: hand(olya) and hand(olya).id > old.id)
            assert [b.data for b in ways_to_move(olya)] == ways

        with Replica(tmp_path, settings) as replica:
            await replica.healthy()
            for user in (olya, kim):
                await telegram.say(user, "/play ducks")
            ways = [b.data for b in await until(lambda: hand(kim) and ways_to_move(olya))]
            with Replica(tmp_path, settings) as second:  # its start outlasts a save
                assert await second.exited() == 1 and "in use by another process" in second.log
            replica.kill()
            replica.start()
            await replica.healthy()
            await shows_the_same_hand()

            assert "Seats given up: 1" in (await admin(settings, "ban", kim.id)).stdout
            await until(lambda: not hand(kim))
            with_redis = settings | {"redis_url": redis_url}
            assert "Stop the bot first" in (await admin(with_redis, "move")).stderr
            assert await replica.terminate() == 0

        assert "Live tables: 1" in (await admin(settings, "usage")).stdout
        assert (await admin(with_redis, "move")).exit_code == 0
        with Replica(tmp_path, with_redis) as replica:
            await replica.healthy()
            await shows_the_same_hand()
