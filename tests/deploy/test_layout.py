"""Caddy, two replicas and Redis, laid out as compose lays them out."""

import asyncio

import pytest

from tests.deploy.layout import ShippedRedis, ask, caddy, until_status
from tests.deploy.play import Party
from tests.redis_server import free_port
from tests.replicas import Replica, settings_for

pytestmark = pytest.mark.e2e

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


async def test_a_game_goes_on_through_a_rolling_restart(tmp_path, stack, telegram):
    redis, port = stack.enter_context(ShippedRedis(tmp_path / "redis")), free_port()
    site = f"http://127.0.0.1:{port}"
    settings = settings_for(telegram, redis.url, webhook_url=f"{site}/telegram", turn_seconds=0)
    replicas = [Replica(tmp_path, settings) for _ in range(2)]
    stack.enter_context(caddy(tmp_path, port, replicas))
    await asyncio.gather(*(stack.enter_context(replica).healthy() for replica in replicas))
    await until_status(401, "POST", f"{site}/telegram")
    for path in ("/", "/healthz", "/metrics", "/telegram/../healthz"):
        assert (await ask("GET", site + path)).status == 404

    party = Party(telegram)
    await party.deal("ducks quick")

    async def play_a_little():
        for _ in range(3):
            await party.step()

    for replica in replicas:
        code, _ = await asyncio.gather(replica.terminate(), play_a_little())
        assert code == 0
        await play_a_little()
        replica.start()
        await replica.healthy()
    assert not party.over
    await party.play_out()

    assert all(result.acknowledged for result in party.results)
    # Telegram may have to repeat a tap, but only until Caddy's next health check.
    assert sum(result.attempts - 1 for result in party.results) <= 2 * len(replicas)
    assert telegram.update_sender.url == f"{site}/telegram"


async def test_with_no_replica_telegram_is_asked_to_retry_and_no_secret_is_logged(tmp_path, stack):
    port = free_port()
    log = stack.enter_context(caddy(tmp_path, port, [Replica(tmp_path, {})]))
    await until_status(404, "GET", f"http://127.0.0.1:{port}/")

    response = await ask(
        "POST", f"http://127.0.0.1:{port}/telegram", headers={SECRET_HEADER: "hush-hush"}, json={}
    )

    assert (response.status, response.headers["Retry-After"]) == (503, "1")
    assert '"uri":"/telegram"' in log.read_text()
    assert "hush-hush" not in log.read_text()
