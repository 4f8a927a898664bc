"""Whole games in a browser and a chat, through Caddy, while sockets drop and replicas die."""

import asyncio
import random
from contextlib import asynccontextmanager, suppress

import pytest
from aiohttp import ClientSession
from playwright.async_api import expect

from tests import browser as app
from tests.deploy.layout import ShippedRedis, caddy, until_status
from tests.deploy.play import Party
from tests.redis_server import free_port
from tests.replicas import PATIENCE, Replica, settings_for
from tests.tgbot.harness import hand, ways_to_move


@asynccontextmanager
async def network(to_port):
    """A phone's connection: gives its port, and what cuts all that goes through it."""
    wires = []

    async def carry(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def connect(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", to_port)
        wires.extend((writer, far_writer))
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    def cut():
        while wires:
            wires.pop().transport.abort()

    async with await asyncio.start_server(connect, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1], cut
        cut()


async def socket_holder(replicas, metrics):
    async with ClientSession() as http:
        for replica, port in zip(replicas, metrics, strict=True):
            async with http.get(f"http://127.0.0.1:{port}/metrics") as response:
                if "stolyk_app_sockets 0.0" not in await response.text():
                    return replica
    raise AssertionError("no replica holds the socket")


@pytest.mark.parametrize("game", ["prod quick crunch", "ducks quick"])
async def test_an_app_player_and_a_chat_player_finish_a_game(
    tmp_path, stack, telegram, browser, game
):
    redis, port = stack.enter_context(ShippedRedis(tmp_path / "redis")), free_port()
    site, metrics = f"http://127.0.0.1:{port}", [free_port(), free_port()]
    async with network(port) as (phone_port, cut):
        urls = {"webhook_url": f"{site}/telegram", "app_url": f"http://127.0.0.1:{phone_port}/app"}
        settings = settings_for(telegram, redis.url, turn_seconds=0, **urls)
        replicas = [Replica(tmp_path, settings | {"metrics_port": each}) for each in metrics]
        stack.enter_context(caddy(tmp_path, port, replicas))
        await asyncio.gather(*(stack.enter_context(replica).healthy() for replica in replicas))
        await until_status(401, "POST", f"{site}/telegram")
        party = Party(telegram)
        await party.deal(game)
        in_chat, in_app = party.users
        await party.until(lambda: hand(in_app))
        button = next(button for button in hand(in_app).buttons if button.app)
        page = await browser.app(telegram.launch(in_app, button.app))
        page.set_default_timeout(PATIENCE * 1000)
        await page.locator(".table").wait_for()
        # "Reconnecting" may be gone again before a test can look.
        await page.evaluate(
            """() => {
              window.troubles = 0;
              new MutationObserver(() => (troubles += document.querySelector(".trouble") !== null))
                .observe(document.querySelector(".toast"), { attributes: true });
            }"""
        )
        party.users, chance, own_moves = [in_chat], random.Random(7), 0

        while not party.over:
            if await page.locator(".asked [data-move], .asked [data-step]").count():
                own_moves += 1
                assert await page.evaluate(app.FAULTS) == []
                if own_moves == 1:
                    cut()
                elif own_moves == 2:
                    (await socket_holder(replicas, metrics)).kill()
                await app.move(page, chance)
            elif ways_to_move(in_chat):
                await party.step(may_quack=own_moves > 2)

        await expect(page.locator(".final")).to_be_visible(timeout=PATIENCE * 1000)
        trophy = party.group.find("🏆").text.removeprefix("🏆 ").splitlines()[0]
        await expect(page.locator(".final h1")).to_have_text(trophy)
        assert await page.evaluate("troubles") >= 2
    assert sum(replica.alive for replica in replicas) == 1
    for replica in replicas:
        assert '"level": "error"' not in replica.log and "auth_date" not in replica.log
