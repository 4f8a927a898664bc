import asyncio
from urllib.parse import urlsplit

import aiohttp
import pytest

from tgbot.service.web import MOST_BYTES, SECRET_HEADER
from tgbot.store import StoreAwayError


async def post(harness, body):
    settings = harness.service.settings
    headers = {SECRET_HEADER: settings.secret}
    async with aiohttp.request(
        "POST", settings.webhook_url, data=body, headers=headers
    ) as response:
        return response.status


async def status_before_the_body(harness, secret, length):
    """Announces a body and never sends it."""
    url = urlsplit(harness.service.settings.webhook_url)
    reader, writer = await asyncio.open_connection(url.hostname, url.port)
    head = f"POST {url.path} HTTP/1.1\r\nHost: x\r\nContent-Length: {length}\r\n"
    writer.write(f"{head}{SECRET_HEADER}: {secret}\r\n\r\n".encode())
    async with asyncio.timeout(10):
        line = await reader.readline()
    writer.close()
    return int(line.split()[1])


@pytest.mark.parametrize("secret", ["", "wrong", "кириллица"])
async def test_a_wrong_secret_gets_401_before_the_body_is_read(harness, secret):
    assert await status_before_the_body(harness, secret, 100) == 401


async def test_a_body_over_a_megabyte_is_refused(harness):
    assert (
        await status_before_the_body(harness, harness.service.settings.secret, MOST_BYTES + 1)
        == 413
    )

    async def unannounced():
        yield b" " * (MOST_BYTES + 2)

    assert await post(harness, unannounced()) == 413


async def test_what_is_not_an_update_gets_400(harness):
    for body in (
        b"",
        b"{",
        b"\xff\xfe",
        b"[]",
        b"7",
        b"[" * 100_000,
        b'{"a":' * 500 + b"1" + b"}" * 500,
    ):
        assert await post(harness, body) == 400, body[:20]


async def test_an_update_that_can_never_succeed_gets_200(harness):
    for body in (
        '{"update_id": 1, "hologram": {"id": 1}}',
        '{"update_id": 2, "message": {"text": "/play"}}',
        '{"update_id": "x"}',
        '{"update_id": 3, "callback_query": {"id": "1", "chat_instance": "1",'
        ' "from": {"id": 5, "is_bot": false, "first_name": "A"}}}',
    ):
        assert await post(harness, body) == 200, body


async def test_while_redis_is_away_updates_are_deferred_and_then_applied(harness, monkeypatch):
    _, (olya, _) = await harness.prod("hotfix", "hotfix")
    update = harness.telegram.tap(olya, olya.chat.button("Skip")).update
    health = f"http://127.0.0.1:{harness.service.settings.port}/healthz"

    async def away(*_, **__):
        raise StoreAwayError

    with monkeypatch.context() as patch:
        patch.setattr(harness.store, "call", away)
        result = await harness.telegram.deliver(update)
        assert (result.status, result.headers["Retry-After"]) == (503, "1")
        async with aiohttp.request("GET", health) as response:
            assert response.status == 503

    assert (await harness.telegram.deliver(update)).status == 200
    assert await harness.moves(olya) == [(0, "skip")]
    async with aiohttp.request("GET", health) as response:
        assert response.status == 200


async def test_healthz_fails_for_a_full_disk_however_often_it_is_asked(harness):
    await harness.settle()
    health = f"http://127.0.0.1:{harness.service.settings.port}/healthz"
    async with aiohttp.ClientSession() as http:
        assert [(await http.get(health)).status for _ in range(10)] == [200] * 10
        harness.store.write_fault = "the disk is full"
        assert await (await http.get(health)).text() == "the disk is full"


@pytest.mark.parametrize(
    "said", ["", "POST /telegram HTTP/1.1\r\n", "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"]
)
async def test_a_connection_that_falls_silent_is_closed(harness_with, monkeypatch, said):
    monkeypatch.setattr("tgbot.service.web.SILENT_SECONDS", 0.1)
    harness = await harness_with()
    reader, writer = await asyncio.open_connection("127.0.0.1", harness.service.settings.port)
    writer.write(said.encode())
    async with asyncio.timeout(10):
        answer = await reader.read()  # to its end
    writer.close()
    assert answer.endswith(b"ok") == ("healthz" in said)
