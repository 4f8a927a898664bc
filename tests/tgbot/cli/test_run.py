"""`stolyk run`, as an operator starts it."""

import asyncio
import json
import re
import socket

import pytest
from aiohttp import ClientSession
from typer.testing import CliRunner

from tests.redis_server import free_port
from tests.replicas import PATIENCE, ROOT, Replica, settings_for
from tgbot.chat.screens import welcome
from tgbot.cli import app
from tgbot.playground import Telegram
from tgbot.support.i18n import LOCALES, translator_for


@pytest.fixture
async def telegram():
    async with Telegram() as telegram:
        yield telegram


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken


async def get(url):
    async with ClientSession() as session, session.get(url) as response:
        return response.status, await response.text()


async def refusal(folder, settings):
    with Replica(folder, settings | {"log_level": "error"}) as replica:
        assert await replica.exited() == 1
    [line] = replica.log.splitlines()
    return line


@pytest.mark.parametrize(
    ("content", "line"),
    [("PORT=eighty", "PORT: .*integer.*"), ("PORT 80", r"\.env, line 1: must be NAME=value.*")],
)
def test_a_wrong_file_stops_the_start_with_one_line(tmp_path, monkeypatch, content, line):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text(content)
    result = CliRunner().invoke(app, ["run"], catch_exceptions=False)
    assert result.exit_code == 1
    assert re.fullmatch(line + "\n", result.stderr)


@pytest.mark.e2e
async def test_what_fails_only_when_tried_stops_the_start_with_one_line(
    tmp_path, telegram, busy_port
):
    port = busy_port.getsockname()[1]
    token, decks, listening, playground = await asyncio.gather(
        refusal(tmp_path, settings_for(telegram, None, bot_token="1:wrong")),
        refusal(tmp_path, settings_for(telegram, None, deck_dir="nowhere")),
        refusal(tmp_path, settings_for(telegram, None, metrics_port=port)),
        refusal(tmp_path, {"port": port, "webhook_url": None}),
    )
    assert token.startswith("BOT_TOKEN: Telegram refuses it")
    assert decks.startswith("DECK_DIR: nowhere")
    assert listening.startswith(f"HOST, METRICS_PORT: cannot listen on 127.0.0.1:{port}")
    assert playground.startswith(f"PORT: cannot listen on {port}")


@pytest.mark.e2e
async def test_the_example_opens_the_playground_which_ignores_host_redis_and_proxy(
    tmp_path, busy_port
):
    address = f"127.0.0.1:{busy_port.getsockname()[1]}"
    elsewhere = {"redis_url": f"redis://{address}/0", "http_proxy": f"http://{address}"}
    # Had it listened at this HOST, it would not answer at 127.0.0.1.
    replica = Replica(tmp_path, {"webhook_url": None, "host": "127.0.0.2"} | elsewhere)
    [folder] = tmp_path.iterdir()
    (folder / ".env").write_bytes((ROOT / ".env.example").read_bytes())
    with replica:
        await replica.healthy()
        async with (
            asyncio.timeout(PATIENCE),
            ClientSession() as session,
            session.get(f"{replica.url}/scene") as scenes,
        ):
            while translator_for("uk")("button-play") not in await next_scene(scenes):
                pass
        assert await replica.terminate() == 0

    assert f"this is the playground: {replica.url}/" in replica.log
    busy_port.setblocking(False)
    with pytest.raises(BlockingIOError):  # nobody has called
        busy_port.accept()


async def next_scene(scenes):
    event = await scenes.content.readuntil(b"\n\n")
    return str(json.loads(event.partition(b"data:")[2])["group"])


@pytest.mark.e2e
async def test_a_started_bot_presents_itself_and_keeps_metrics_apart(tmp_path, telegram):
    metrics_port = free_port()
    settings = settings_for(telegram, None, metrics_port=metrics_port, default_locale="en")
    with Replica(tmp_path, settings | {"log_level": "debug"}) as replica:
        await replica.healthy()

        def abouts():
            calls = (call for call in telegram.log.calls if call.method == "setMyShortDescription")
            return {call.params.text("short_description") for call in calls}

        wanted = {translator_for(locale)("bot-about") for locale in LOCALES}
        await telegram.until(lambda: abouts() == wanted, within=PATIENCE)
        for language in (*LOCALES, "xx"):
            await assert_presented(telegram, language)

        assert (await get(f"{replica.url}/metrics"))[0] == 404
        _, metrics = await get(f"http://127.0.0.1:{metrics_port}/metrics")
        assert 'stolyk_bot_api_calls_total{method="setWebhook",result="ok"} 1.0' in metrics
        assert await replica.terminate() == 0

    manual = (ROOT / "docs/deploying.md").read_text(encoding="utf-8")
    for name in re.findall(r"# TYPE (stolyk_\w+)(?<!_created) ", metrics):
        assert f"`{name}`" in manual
    events = [json.loads(line)["event"] for line in replica.log.splitlines()]
    assert "games and stats are kept in DATA_DIR" in events
    assert telegram.token not in replica.log
    assert telegram.update_sender.secret not in replica.log


async def assert_presented(telegram, language):
    tr = translator_for(language if language in LOCALES else "en")
    user, profile = telegram.add_user("Оля", language), telegram.profile
    await telegram.until(lambda: profile.description_for(user) == tr("bot-description"))
    for chat in (user.chat, telegram.add_group("Друзі", [user])):
        menu = {entry["command"]: entry["description"] for entry in profile.menu_for(user, chat)}
        assert menu == welcome.commands(tr, private=chat is user.chat)
