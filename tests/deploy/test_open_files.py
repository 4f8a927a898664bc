"""A real process with systemd's 1,024 open files, and more apps than that."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack

import pytest
from aiohttp import ClientSession, TCPConnector

from tests.app_client import AppClient, release_of
from tests.redis_server import free_port
from tests.replicas import PATIENCE, ROOT, RUN, Replica, settings_for
from tgbot.miniapp.socket import Close
from tgbot.support import open_files

pytestmark = [pytest.mark.e2e, pytest.mark.usefixtures("real_redis")]

APPS = 1100
AT_ONCE = 50


@pytest.mark.parametrize(("option", "served"), [("-S -n", APPS), ("-n", 768)], ids=["soft", "hard"])
async def test_apps_never_take_the_files_that_the_webhook_needs(
    tmp_path, stack, telegram, redis_url, option, served
):
    open_files.raise_limit()  # for this side of the sockets
    port, clients = free_port(), []
    url = f"http://127.0.0.1:{port}/app"
    settings = settings_for(telegram, redis_url, port=port, app_url=url, pythonpath=ROOT)
    limited = ("sh", "-c", f'ulimit {option} 1024 && exec "$@"', "sh", *RUN)
    replica = stack.enter_context(Replica(tmp_path, settings, limited))
    await replica.healthy()

    async with ClientSession(connector=TCPConnector(limit=0)) as http, AsyncExitStack() as opened:
        release = await release_of(http, url)
        while len(clients) < APPS:
            users = [telegram.add_user("Оля") for _ in range(AT_ONCE)]
            clients += await asyncio.gather(
                *(AppClient.open(http, url, telegram, user, release=release) for user in users)
            )
            for client in clients[-AT_ONCE:]:
                opened.push_async_callback(client.close)
            await asyncio.gather(*(client.here() for client in clients if not client.closed))

        await telegram.say(taras := telegram.add_user("Тарас"), "/start")
        await telegram.until(lambda: taras.chat.bot_messages, within=PATIENCE)
        assert await replica.health() == 200
        codes = Counter(client.socket.close_code for client in clients)

    assert codes == Counter({None: served, Close.FULL: APPS - served})
    assert ("the Mini App is full" in replica.log) == (served < APPS)
    assert '"level": "error"' not in replica.log
