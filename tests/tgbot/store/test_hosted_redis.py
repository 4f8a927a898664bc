"""Redis as it is hosted: failing over, full, or behind an ACL. The servers are real."""

import asyncio
from contextlib import suppress

import pytest
from aiohttp import ClientSession

from tests.redis_server import RedisServer, SentinelServer, free_port
from tests.tgbot.harness import open_harness
from tgbot.service.logs import masked
from tgbot.store import Store, StoreAwayError, signals
from tgbot.store.address import is_redis_url, pool_at

pytestmark = pytest.mark.usefixtures("real_redis")


async def eventually(check):
    """Other processes decide when, so no fake clock will do."""
    async with asyncio.timeout(30):
        while True:
            with suppress(StoreAwayError):
                if await result if asyncio.iscoroutine(result := check()) else result:
                    return
            await asyncio.sleep(0.05)


@pytest.fixture
async def pair(tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
    with RedisServer(tmp_path / "a") as primary, RedisServer(tmp_path / "b") as replica:
        replica.client.replicaof("127.0.0.1", primary.port)
        await eventually(lambda: replica.client.info()["master_link_status"] == "up")
        yield primary, replica


async def test_a_name_that_moves_to_the_new_primary_is_dialled_anew(pair):
    primary, replica = pair
    async with open_harness(primary.url) as harness:
        _, (olya, _) = await harness.game()
        await harness.store.call("WAIT", 1, 1000)
        replica.client.replicaof("NO", "ONE")
        primary.client.replicaof("127.0.0.1", replica.port)
        harness.store._connection._connection.port = replica.port  # as DNS would

        with pytest.raises(StoreAwayError) as caught:
            await harness.service.timers.catch_up()

        assert caught.value.ailment == "Redis is a read-only replica"
        assert "Качки" in (await harness.say(olya, "/hand")).text


@pytest.mark.parametrize("how", ["killed", "deposed"])
async def test_a_game_goes_on_after_sentinel_fails_over(pair, tmp_path, how):
    primary, replica = pair
    with SentinelServer(tmp_path, primary) as sentinel:
        known = lambda: sentinel.client.sentinel_slaves("games")  # noqa: E731
        await eventually(lambda: any(each["master-link-status"] == "ok" for each in known()))
        url = f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{sentinel.port}/games/0"
        async with open_harness(url) as harness:
            group, users = await harness.game("ducks quick")
            await harness.store.call("WAIT", 1, 1000)
            if how == "killed":
                primary.kill()
            else:
                # It will go on as a primary, as one does that Sentinel cannot reach.
                primary.client.execute_command("ACL SETUSER default -replicaof -slaveof")
                sentinel.client.execute_command("SENTINEL FAILOVER games")

            async def has_moved():
                return f"tcp_port:{replica.port}".encode() in await harness.store.call("INFO")

            await eventually(has_moved)
            await harness.play_out(group, users)


@pytest.mark.parametrize(
    ("command", "undo", "ailment"),
    [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", "Redis is full"),
        ("ACL SETUSER default -set", "ACL SETUSER default +set", "ACL refuses the bot"),
        ("ACL SETUSER default resetkeys ~other:*", "ACL SETUSER default allkeys", "ACL refuses"),
        (
            "CONFIG SET min-replicas-to-write 1",
            "CONFIG SET min-replicas-to-write 0",
            "too few replicas",
        ),
    ],
)
async def test_healthz_fails_while_updates_cannot_be_stored(tmp_path, logs, command, undo, ailment):
    with RedisServer(tmp_path) as redis:
        async with open_harness(redis.url) as harness, ClientSession() as http:
            url = f"http://127.0.0.1:{harness.service.settings.port}/healthz"
            redis.client.execute_command(*command.split())
            for _ in range(2):
                answer = await http.get(url)
                assert answer.status == 503 and ailment in await answer.text()
            assert sum(ailment in entry["event"] for entry in logs) == 1
            redis.client.execute_command(*undo.split())
            assert (await http.get(url)).status == 200


async def test_a_sentinel_url_has_logins_a_database_and_tls():
    url = "rediss+sentinel://bot:p%40ss@a,b:5000/games/3?sentinel_password=hush&ssl_cert_reqs=none"
    pool = pool_at(url)
    connection, sentinels = pool.make_connection(), pool.sentinel_manager.sentinels
    assert (connection.username, connection.password, connection.db) == ("bot", "p@ss", 3)
    assert "SSL" in type(connection).__name__ and pool.service_name == "games"
    options = [each.connection_pool.connection_kwargs for each in sentinels]
    assert [(each["host"], each["port"], each["password"]) for each in options] == [
        ("a", 26379, "hush"),
        ("b", 5000, "hush"),
    ]
    assert "hush" not in masked(url) and "p%40ss" not in masked(url)
    await Store.at(url, 1).close()


@pytest.mark.parametrize(
    "rest", ["a", "a/", "/games", "a,/games", "a:x/games", "a/games/x", "a/g?no=1"]
)
def test_a_wrong_sentinel_url_is_refused(rest):
    assert is_redis_url("redis+sentinel://a/games") and not is_redis_url(f"redis+sentinel://{rest}")


async def test_a_write_signals_other_processes_and_needs_no_right_to(tmp_path):
    with RedisServer(tmp_path) as redis:
        async with open_harness(redis.url) as harness:
            heard = []
            subscriber = signals.Subscriber(harness.store, lambda topic, _: heard.append(topic))
            subscriber.add(signals.WORK)
            await eventually(lambda: heard)  # as it subscribes
            await harness.people(1)
            await eventually(lambda: len(heard) > 1)
            await subscriber.close()

            redis.client.execute_command("ACL SETUSER default resetchannels -publish")
            redis.client.delete(harness.store.prefix + "woken")
            _, (olya, _) = await harness.game()
            await harness.wait(2)
            assert await harness.move(olya)


async def test_a_proxy_that_keeps_asking_for_health_costs_no_requests(tmp_path):
    with RedisServer(tmp_path) as redis:
        async with open_harness(redis.url) as harness, ClientSession() as http:
            url = f"http://127.0.0.1:{harness.service.settings.port}/healthz"
            await harness.people(1)
            redis.client.config_resetstat()
            assert [(await http.get(url)).status for _ in range(40)] == [200] * 40
            assert redis.client.info("commandstats")["cmdstat_evalsha"]["calls"] < 10

            redis.client.config_set("maxmemory", 1)
            with pytest.raises(StoreAwayError):
                await harness.service.timers.catch_up()
            assert (await http.get(url)).status == 503
