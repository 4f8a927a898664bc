import pytest
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramBadRequest,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats
from aiohttp import ClientSession

from tests.tgbot.playground.conftest import bot_for, keyboard
from tgbot.playground import Fault
from tgbot.playground.faults import EVERY_FAULT, Faults


async def test_the_token_is_checked(telegram, bot):
    assert (await bot.get_me()).username == telegram.username
    async with bot_for(telegram, "1:wrong") as stranger:
        with pytest.raises(TelegramUnauthorizedError):
            await stranger.get_me()


@pytest.mark.parametrize(
    ("method", "body", "status"),
    [
        ("sendMessage", '{"chat_id": 1001, "text": "<plain>"}', 200),
        ("sendMessage", '{"chat_id": 1001, "text": "x", "reply_markup": [1]}', 400),
        ("sendMessage", '{"chat_id": "x"}', 400),
        ("sendMessage", "{", 400),
        ("sendDice", "{}", 404),
    ],
)
async def test_json_bodies(telegram, olya, method, body, status):
    url, headers = (
        f"{telegram.url}/bot{telegram.token}/{method}",
        {"Content-Type": "application/json"},
    )
    async with ClientSession() as client, client.post(url, data=body, headers=headers) as response:
        assert (response.status, (await response.json())["ok"]) == (status, status == 200)


async def test_menus_are_kept_by_scope_and_language(telegram, bot, olya, group):
    groups = BotCommandScopeAllGroupChats()
    await bot.set_my_commands([BotCommand(command="help", description="Help")])
    await bot.set_my_commands([BotCommand(command="play", description="Грати")], groups, "uk")
    assert [each.command for each in await bot.get_my_commands(groups, "uk")] == ["play"]
    assert await bot.get_my_commands(groups) == []
    assert telegram.profile.menu_for(olya, group)[0]["command"] == "play"
    assert telegram.profile.menu_for(olya, olya.chat)[0]["command"] == "help"
    with pytest.raises(TelegramBadRequest, match="BOT_COMMAND_INVALID"):
        await bot.set_my_commands([BotCommand(command="Play", description="Play")])


async def test_descriptions_are_kept_by_language(bot):
    await bot.set_my_description("Довгий", "uk")
    await bot.set_my_short_description("Короткий", "uk")
    assert (await bot.get_my_description("uk")).description == "Довгий"
    assert (await bot.get_my_short_description("uk")).short_description == "Короткий"
    assert (await bot.get_my_description("en")).description == ""
    with pytest.raises(TelegramBadRequest, match="too long"):
        await bot.set_my_short_description("x" * 121)


async def test_the_log_can_give_way_to_counters_and_listeners(telegram, bot, olya, clock):
    sent = await bot.send_message(olya.id, "<b>hi</b>", reply_markup=keyboard(["a"]))
    [call] = telegram.log.calls
    assert (call.time, call.chat_id, call.message_id) == (clock(), olya.id, sent.message_id)
    assert (call.text, call.buttons, call.status) == ("<b>hi</b>", ["a"], 200)
    noted = []
    telegram.log.keep = False
    telegram.log.listeners.append(noted.append)
    with pytest.raises(TelegramBadRequest):
        await bot.send_message(olya.id, "<")
    assert telegram.log.calls == [call]
    assert "can't parse entities" in noted[0].error
    assert (telegram.log.by_method, telegram.log.by_status) == (
        {"sendMessage": 2},
        {200: 1, 400: 1},
    )


@pytest.mark.parametrize("fault", EVERY_FAULT, ids=str)
async def test_a_fault_hits_the_next_matching_call(telegram, bot, olya, group, fault):
    raised = {
        "429": TelegramRetryAfter,
        "5xx": TelegramServerError,
        "timeout": TelegramNetworkError,
        "garbage": (ClientDecodeError, UnicodeDecodeError),
    }
    telegram.faults.hang_seconds = 0
    telegram.faults.fail_next(fault, method="sendMessage", chat=olya.chat)
    await bot.send_message(group.id, "another chat")
    await bot.get_chat_member(olya.id, olya.id)
    with pytest.raises(raised[fault.kind]):
        await bot.send_message(olya.id, "faulty")
    await bot.send_message(olya.id, "fine")
    assert [each.text for each in olya.chat.messages] == ["faulty"] * fault.landed + ["fine"]


async def test_a_timeout_outlasts_its_caller(telegram, bot):
    telegram.faults.fail_next(Fault("timeout"))
    with pytest.raises(TelegramNetworkError, match="timeout"):
        await bot.get_me(request_timeout=0.05)


def test_a_share_of_calls_fails_the_same_way_for_one_seed():
    def run(seed):
        faults = Faults()
        faults.fail_share(0.1, seed)
        return [faults.draw("sendMessage", 1) for _ in range(2000)]

    assert run(1) == run(1) != run(2)
    assert 150 < sum(fault is not None for fault in run(1)) < 250
    assert set(run(1)) == {None, *EVERY_FAULT}


@pytest.mark.parametrize(("private", "burst", "wait"), [(True, 3, 1), (False, 20, 60)])
async def test_rate_limits(telegram, bot, olya, group, clock, private, burst, wait):
    telegram.limits.enforced = True
    for _ in range(burst):
        sent = await bot.send_message(olya.id if private else group.id, "hi")
    with pytest.raises(TelegramRetryAfter) as error:
        await bot(sent.edit_text("edits count too"))
    assert (error.value.retry_after, telegram.limits.refused) == (wait, 1)
    clock.now += wait
    await bot(sent.edit_text("now it fits"))
