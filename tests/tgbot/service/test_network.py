"""Proxies, the causes of silence, the test environment and a revoked token."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import pytest
from aiohttp import ClientSession

from tests.redis_server import free_port
from tgbot.chat.client import CALL_ERRORS
from tgbot.chat.failures import cause_of
from tgbot.chat.methods import GetMe
from tgbot.playground import Telegram
from tgbot.service import registration
from tgbot.service.settings import Settings, StartError, load_settings

PROXY = "http://proxy.test:3128"


@pytest.fixture
async def telegram():
    async with Telegram() as telegram:
        yield telegram


@asynccontextmanager
async def proxy_to(telegram, scheme):
    """Passes every connection on to the stand-in. Gives its URL and the list of connections."""
    served = []

    async def pipe(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def serve(reader, writer):
        served.append(asyncio.current_task())
        if scheme.startswith("socks"):
            for answer in (b"\x05\x00", b"\x05\x00\x00\x01" + bytes(6)):
                await reader.read(512)
                writer.write(answer)
        back, on = await asyncio.open_connection("127.0.0.1", urlsplit(telegram.url).port)
        await asyncio.gather(pipe(reader, on), pipe(back, writer))

    async with await asyncio.start_server(serve, "127.0.0.1") as server:
        yield f"{scheme}://127.0.0.1:{server.sockets[0].getsockname()[1]}", served
        for connection in served:
            connection.cancel()


async def ask(telegram, **settings):
    given = {"bot_token": telegram.token, "telegram_api_url": telegram.url} | settings
    async with Settings(**given).connect() as bot:
        return (await bot(GetMe())).username


@pytest.mark.parametrize(
    ("name", "scheme"), [("http_proxy", "http"), ("all_proxy", "socks5"), ("all_proxy", "socks5h")]
)
async def test_calls_go_through_the_proxy_unless_no_proxy_exempts_them(telegram, name, scheme):
    async with proxy_to(telegram, scheme) as (url, served):
        assert await ask(telegram, **{name: url}, no_proxy="127.0.0.1") and not served
        assert await ask(telegram, **{name: url}) == telegram.username and served


@pytest.mark.parametrize(
    ("environment", "chosen"),
    [
        ({"HTTPS_PROXY": PROXY, "ALL_PROXY": "socks5://other.test:1"}, PROXY),
        ({"https_proxy": "proxy.test:3128"}, PROXY),
        ({"ALL_PROXY": PROXY}, PROXY),
        ({"HTTP_PROXY": "not even a URL"}, None),
        ({"HTTPS_PROXY": PROXY, "NO_PROXY": "localhost, .telegram.org"}, None),
        ({"HTTPS_PROXY": PROXY, "no_proxy": "*"}, None),
        ({"HTTPS_PROXY": PROXY, "NO_PROXY": "gram.org,api.telegram.org:80"}, PROXY),
        ({"HTTP_PROXY": PROXY, "TELEGRAM_API_URL": "http://localhost:8081"}, PROXY),
        (
            {"ALL_PROXY": PROXY, "TELEGRAM_API_URL": "http://10.1.2.3", "NO_PROXY": "10.0.0.0/8"},
            None,
        ),
    ],
)
def test_the_usual_variables_choose_the_proxy(tmp_path, monkeypatch, environment, chosen):
    monkeypatch.chdir(tmp_path)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert load_settings().proxy == chosen


def test_a_proxy_that_makes_no_sense_is_named_without_its_password():
    with pytest.raises(StartError, match="HTTPS_PROXY: must look like") as raised:
        _ = Settings(https_proxy="ftp://me:hush@proxy.test").proxy
    assert "hush" not in str(raised.value)


@pytest.mark.parametrize(
    ("name", "url", "cause"),
    [
        ("telegram_api_url", "http://127.0.0.1:{closed}", "127.0.0.1:{closed}: Connection refused"),
        ("telegram_api_url", "https://127.0.0.1:{open}", "TLS fails"),
        (
            "http_proxy",
            "http://me:hush@127.0.0.1:{closed}",
            "the proxy at 127.0.0.1:{closed}: Conn",
        ),
        ("all_proxy", "socks5://me:hush@127.0.0.1:{closed}", "the SOCKS proxy: Connection refused"),
        ("bot_token", "1:hush", "BOT_TOKEN has been revoked"),
    ],
)
async def test_the_real_cause_of_a_failure_is_named(telegram, name, url, cause):
    ports = {"closed": free_port(), "open": urlsplit(telegram.url).port}
    with pytest.raises(CALL_ERRORS) as raised:
        await ask(telegram, **{name: url.format(**ports)})
    assert cause.format(**ports) in cause_of(raised.value) and "hush" not in cause_of(raised.value)


async def test_telegram_test_selects_the_test_environment(telegram):
    telegram.api.test_environment = True
    assert await ask(telegram, telegram_test=True) == telegram.username
    with pytest.raises(CALL_ERRORS):
        await ask(telegram)


async def first_complaint(harness, logs, monkeypatch):
    monkeypatch.setattr(registration, "MONITOR_SECONDS", 0)
    watching = asyncio.create_task(registration.monitor_token_and_clock(harness.service.bot))
    async with asyncio.timeout(10):
        while not logs:  # noqa: ASYNC110
            await asyncio.sleep(0)
    watching.cancel()
    return logs.pop()


async def test_a_clock_that_jumps_is_warned_of(harness, logs, monkeypatch):
    harness.telegram.world.clock = lambda: harness.clock.now - 3600
    warning = await first_complaint(harness, logs, monkeypatch)
    assert warning["seconds_ahead"] == pytest.approx(3600, abs=1)


async def test_a_token_revoked_while_the_bot_is_idle_is_named_and_fails_healthz(
    harness, logs, monkeypatch
):
    harness.telegram.api.token = "1:new"

    assert "has been revoked" in (await first_complaint(harness, logs, monkeypatch))["event"]
    url = f"http://127.0.0.1:{harness.service.settings.port}/healthz"
    async with ClientSession() as session, session.get(url) as response:
        assert response.status == 503 and "revoked" in await response.text()
