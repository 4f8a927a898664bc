import asyncio
import time
from unittest.mock import AsyncMock

import pytest
from aiohttp import web
from typer.testing import CliRunner

from tests.redis_server import RedisServer, free_port
from tests.replicas import settings_for
from tgbot.chat.client import connect
from tgbot.cli import app
from tgbot.playground import Fault, Telegram
from tgbot.playground.loopback import serve
from tgbot.service.checks.finding import fine
from tgbot.service.registration import publish_menu_button
from tgbot.service.service import assembled, listening
from tgbot.service.settings import Settings

pytestmark = pytest.mark.usefixtures("real_redis")


@pytest.fixture
async def telegram():
    async with Telegram() as telegram:
        yield telegram


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path, durable=True) as redis:
        yield redis


@pytest.fixture
def doctor(telegram, redis, tmp_path, monkeypatch):
    """Gives what is not ok, each with its fix. Checks the exit code, and that no secret shows."""
    monkeypatch.chdir(tmp_path)

    async def run(*args, **changes):
        env = {
            "BOT_TOKEN": telegram.token,
            "TELEGRAM_API_URL": telegram.url,
            "REDIS_URL": redis.url,
            "PRIVATE_CHAT_INTERVAL": "0",
            "GROUP_CHAT_INTERVAL": "0",
        }
        result = await asyncio.to_thread(
            CliRunner().invoke, app, ["doctor", *args], env=env | changes, catch_exceptions=False
        )
        assert telegram.token not in result.output
        assert "hush" not in result.output
        lines = result.output.replace("\n       Fix:", " Fix:").splitlines()
        found = [" ".join(line.split()) for line in lines if not line.startswith("ok")]
        assert all(" Fix: " in line for line in found)
        assert result.exit_code == any(line.startswith("fault") for line in found)
        return found

    return run


async def register(telegram, path="/telegram"):
    """A webhook at which nobody listens."""
    url = f"http://127.0.0.1:{free_port()}{path}"
    async with connect(telegram.token, telegram.url) as bot:
        await bot.set_webhook(url)
    return url


async def test_a_sound_setup_passes_and_is_left_as_it_is(doctor, telegram, redis):
    assert await doctor() == []
    assert {call.method for call in telegram.log.calls} == {"getMe", "getWebhookInfo"}
    assert await doctor(WEBHOOK_URL=await register(telegram)) == []
    assert redis.client.keys() == []


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("BOT_TOKEN", "", "not set"),
        ("BOT_TOKEN", "hush", "must look like"),
        ("BOT_TOKEN", "1:hush", "Telegram refuses it"),
        ("WEBHOOK_URL", "http://127.0.0.1/telegram", "Telegram has none"),
        ("DECK_DIR", "nowhere", "stolyk deck check nowhere"),
    ],
)
async def test_a_wrong_setting_is_named(doctor, name, value, cause):
    [found] = await doctor(**{name: value})
    assert found.startswith(f"fault {name}: ")
    assert cause in found


@pytest.mark.parametrize(
    ("kind", "fix"), [("5xx", "network"), ("garbage", "network"), ("429", "again in 1 s")]
)
async def test_telegram_does_not_answer(doctor, telegram, kind, fix):
    telegram.faults.fail_next(Fault(kind))
    [found] = await doctor()
    assert found.startswith("fault Telegram: ")
    assert fix in found


async def test_the_bot_may_not_join_groups(doctor, telegram):
    telegram.profile.can_join_groups = False
    [found] = await doctor()
    assert "/setjoingroups" in found


async def test_a_webhook_stands_in_the_way_of_polling(doctor, telegram):
    await register(telegram, f"/{telegram.token}")
    [found] = await doctor()
    assert "--take-over" in found


async def test_an_old_error_is_a_note_until_updates_wait(doctor, telegram):
    url, olya = await register(telegram), telegram.add_user("Оля")
    await telegram.deliver(telegram.say(olya, "/start").update)
    [found] = await doctor(WEBHOOK_URL=url)
    assert found.startswith("note Telegram's last error")

    for _ in range(100):
        telegram.say(olya, "/help").send()
    backlog, error = await doctor(WEBHOOK_URL=url)
    assert backlog.startswith("fault Updates waiting at Telegram: 100")
    assert error.startswith("fault Telegram's last error")
    assert "Connection failed" in error


@pytest.mark.parametrize(
    ("command", "verdict", "fix"),
    [
        ("CONFIG SET appendonly no", "fault", "appendonly yes"),
        ("CONFIG SET appendfsync everysec", "note", "appendfsync always"),
        ("CONFIG SET maxmemory-policy allkeys-lru", "fault", "noeviction"),
        ("CONFIG SET maxmemory 1", "fault", "Raise `maxmemory`"),
        ("CONFIG SET requirepass hush", "fault", "right password"),
        ("ACL SETUSER default -@scripting", "fault", "EVALSHA"),
        ("ACL SETUSER default -config", "note", "CONFIG is disabled"),
    ],
)
async def test_an_unfit_redis(doctor, redis, command, verdict, fix):
    redis.client.execute_command(*command.split())
    [found] = await doctor()
    assert found.startswith(verdict)
    assert fix in found


async def test_faults_of_redis_show_without_config(doctor, redis):
    redis.client.config_set("appendonly", "no")
    redis.client.config_set("maxmemory-policy", "volatile-lru")
    redis.client.execute_command("ACL", "SETUSER", "default", "-config")
    persistence, eviction = await doctor()
    assert persistence.startswith("fault Redis: has no append-only file")
    assert eviction.startswith("fault Redis: may evict")


async def test_a_redis_that_tells_nothing_is_not_called_fine(doctor, redis):
    redis.client.execute_command("ACL", "SETUSER", "default", "-config", "-info")
    assert [line.split(" if ")[0] for line in await doctor()] == ["note Redis: does not tell"] * 2


async def test_a_wrong_password_and_a_stopped_redis_differ(doctor, redis):
    redis.client.config_set("requirepass", "hush-right")
    assert await doctor(REDIS_URL=redis.url.replace("//", "//:hush-right@")) == []
    [found] = await doctor(REDIS_URL=redis.url.replace("//", "//:hush-wrong@"))
    assert "right password" in found
    redis.kill()
    [found] = await doctor()
    assert "Start Redis" in found


async def test_a_clock_that_is_off_is_noted(doctor, telegram):
    telegram.world.clock = lambda: time.time() - 3600
    [found] = await doctor()
    assert found.startswith("note Clock: 360") and "ahead" in found


async def test_an_unreachable_proxy_is_named(doctor):
    [found] = await doctor(HTTP_PROXY=f"http://me:hush@127.0.0.1:{free_port()}")
    assert "the proxy at 127.0.0.1" in found


@pytest.fixture
def group(telegram):
    group = telegram.add_group("Friends")
    group.statuses[telegram.world.bot.id] = "member"
    return group


async def test_a_trial_in_a_chat_makes_each_kind_of_call_and_leaves_nothing(
    doctor, telegram, group
):
    assert await doctor("--chat", str(group.id)) == []
    assert {call.method for call in telegram.log.calls if call.chat_id} == {
        *("sendMessage", "sendPhoto", "sendDocument", "getChatMember", "deleteMessage"),
        *("editMessageText", "editMessageMedia", "editMessageReplyMarkup"),
    }
    assert not group.messages


async def test_a_trial_reports_each_refusal_and_goes_on(doctor, telegram, group):
    group.photos_allowed = False
    telegram.faults.fail_next(Fault("400", cause="can't parse entities"), method="editMessageText")
    markup, photo = await doctor("--chat", str(group.id))
    assert markup.startswith("note Chat: an edit with bold") and "can't parse" in markup
    assert photo.startswith("note Chat: a picture") and not group.messages


async def test_a_trial_in_a_chat_that_is_shut_says_how_to_open_it(doctor, telegram):
    [found] = await doctor("--chat", str(telegram.add_user("Оля").id))
    assert found.startswith("fault Chat: a message") and "Press Start" in found


async def test_the_app_is_tried_as_a_phone_would_reach_it(doctor, telegram):
    async def page(request):
        framed = {"X-Frame-Options": "DENY"} if "framed" in request.path else {}
        return web.Response(
            text="nginx" if "other" in request.path else 'id="boot"', headers=framed
        )

    async def causes(url):
        return [line.partition(" Fix:")[0] for line in await doctor(APP_URL=url)]

    settings = settings_for(telegram, None, port=(port := free_port()))
    url, telegram.profile.has_main_web_app = f"http://127.0.0.1:{port}/app", True
    async with assembled(Settings(**settings, app_url=url)) as service, listening(service):
        assert await causes(url) == ["fault Menu button: does not open APP_URL"]
        await publish_menu_button(service.bot, service.settings)
        assert await causes(url) == []
        telegram.profile.has_main_web_app = False
        assert (await causes(url))[0].startswith("note Main Mini App: none")
    assert "APP_URL: no answer" in (await causes(url))[0]

    proxy = web.Application()
    proxy.router.add_get("/{name}", page)
    async with serve(proxy) as site:
        assert "not with the app" in (await causes(f"{site}/other"))[0]
        assert "X-Frame-Options" in (await causes(f"{site}/framed"))[0]
        assert "WebSocket with 404" in (await causes(f"{site}/app"))[0]


async def test_an_app_at_a_bare_host_is_sound_though_telegram_adds_a_slash(doctor, telegram):
    settings = settings_for(telegram, None, port=(port := free_port()))
    url, telegram.profile.has_main_web_app = f"http://LocalHost:{port}", True
    telegram.profile.menu_button = {"type": "web_app", "web_app": {"url": f"{url.lower()}/"}}
    async with assembled(Settings(**settings, app_url=url)) as service, listening(service):
        assert await doctor(APP_URL=url) == []


async def test_an_http_app_behind_a_self_hosted_server_gets_a_note(doctor, monkeypatch):
    monkeypatch.setattr("tgbot.service.checks.app._reach", AsyncMock(return_value=fine("")))
    assert (await doctor(APP_URL="http://example.org"))[0].startswith("note APP_URL: is http")


@pytest.mark.parametrize("rule", ["-hincrby", "-zrangebyscore", "resetkeys ~stolyk:0:*", ""])
async def test_the_bots_own_scripts_are_tried_under_its_own_prefix(doctor, redis, telegram, rule):
    own = f"stolyk:{telegram.token.partition(':')[0]}:*"
    rules = f"on >pw ~{own} &{own} +@all -@dangerous +info +config|get {rule}"
    redis.client.execute_command("ACL", "SETUSER", "bot", *rules.split())
    found = await doctor(REDIS_URL=redis.url.replace("//", "//bot:pw@"))
    assert [line[:32] for line in found] == ["fault Redis: refuses Lua scripts"] * bool(rule)
    assert redis.client.keys() == []


async def test_with_no_redis_the_data_folder_is_checked(doctor, telegram, tmp_path):
    assert not await doctor(REDIS_URL="") and not (tmp_path / "data").exists()

    (folder := tmp_path / "data" / telegram.token.partition(":")[0]).mkdir(parents=True)
    (folder / "store.sqlite").write_text("junk" * 999)
    [found] = await doctor(REDIS_URL="")
    assert found.startswith("fault DATA_DIR: ") and "is damaged" in found
    [found] = await doctor()
    assert found.startswith("note DATA_DIR: ") and "stolyk admin move" in found
