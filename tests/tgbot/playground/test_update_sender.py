import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError, TelegramRetryAfter
from aiohttp import web

from tests.tgbot.playground.conftest import SECRET, keyboard, tiny_bot, webhook_app


@pytest.fixture
def webhook(bot, host):
    """Makes `respond(update)` the bot's webhook."""

    async def register(respond):
        async def handle(request):
            return respond(await request.json())

        app = web.Application()
        app.router.add_post("/", handle)
        await bot.set_webhook(await host(app))

    return register


@pytest.fixture
async def button(bot, olya):
    await bot.send_message(olya.id, "hand", reply_markup=keyboard(["Pass"]))
    return olya.chat.button("Pass")


async def test_a_failing_update_blocks_only_its_own_queue(telegram, bot, webhook, olya, button):
    telegram.update_sender.backoff_scale = 0.001
    accepted, broken = [], {"first"}

    def respond(update):
        text = update.get("message", {}).get("text", "tap")
        if text in broken:
            return web.Response(status=500)
        accepted.append(text)
        return web.Response()

    await webhook(respond)
    [first], [second] = telegram.say(olya, "first").send(), telegram.say(olya, "second").send()
    await telegram.tap(olya, button)
    await telegram.until(lambda: "last_error_date" in telegram.update_sender.get_webhook_info({}))
    info = await bot.get_webhook_info()
    assert info.pending_update_count == 2
    assert "500" in info.last_error_message
    broken.clear()
    await second
    assert accepted == ["tap", "first", "second"]
    assert first.result().attempts > 1


async def test_backoff_doubles_unless_the_bot_names_a_wait(telegram, webhook, olya):
    waits = []

    class NotingScale:
        def __rmul__(self, seconds):
            waits.append(seconds)
            return 0

    telegram.update_sender.backoff_scale = NotingScale()
    busy = web.Response(status=503, headers={"Retry-After": "7"})
    responses = iter([*(web.Response(status=500) for _ in range(9)), busy, web.Response()])
    await webhook(lambda _: next(responses))
    assert (await telegram.say(olya, "hi")).status == 200
    assert waits == [0, 2, 4, 8, 16, 32, 64, 120, 120, 7]


async def test_an_undelivered_tap_expires(telegram, webhook, olya, button, clock):
    def respond(_):
        clock.now += 151
        return web.Response(status=500)

    await webhook(respond)
    result = await telegram.tap(olya, button)
    assert (result.status, result.attempts, telegram.update_sender.backlog) == (None, 1, 0)


async def test_an_answer_may_ride_as_json(telegram, webhook, olya, button):
    def respond(update):
        call = {"method": "answerCallbackQuery", "text": "Done"}
        return web.json_response(call | {"callback_query_id": update["callback_query"]["id"]})

    await webhook(respond)
    assert (await telegram.tap(olya, button)).answer.text == "Done"


async def test_one_update_goes_to_two_replicas_at_once(telegram, bot, heard, host, olya, button):
    other = await host(webhook_app(bot, heard))
    update = telegram.tap(olya, button).update
    assert telegram.update_sender.backlog == 0
    results = await asyncio.gather(telegram.deliver(update), telegram.deliver(update, other))
    assert [result.answer.text for result in results] == ["Got Pass"] * 2
    assert "multipart" in results[0].headers["content-type"]
    assert [each.update_id for each in heard] == [update["update_id"]] * 2


async def test_updates_are_spread_over_replicas(telegram, bot, heard, host, olya):
    elsewhere = []
    telegram.update_sender.replicas = [
        telegram.update_sender.url,
        await host(webhook_app(bot, elsewhere)),
    ]
    for text in "abcd":
        await telegram.say(olya, text)
    assert (len(heard), len(elsewhere)) == (2, 2)


async def test_set_webhook_keeps_the_backlog_and_the_filter(telegram, bot, host, olya, clock):
    heard = []
    url = await host(webhook_app(bot, heard))
    [early] = telegram.say(olya, "early").send()
    await bot.set_webhook(url, secret_token=SECRET, allowed_updates=["message"])
    assert (await early).status == 200
    with pytest.raises(TelegramRetryAfter):
        await bot.set_webhook(url)
    with pytest.raises(TelegramBadRequest, match="secret token"):
        await bot.set_webhook(url, secret_token="not valid")
    clock.now += 1
    await bot.set_webhook(url, secret_token=SECRET)
    assert (await telegram.block(olya)).status is None
    assert len(heard) == 1


async def test_pending_updates_can_be_dropped(telegram, bot, olya):
    [sent] = telegram.say(olya, "lost").send()
    await bot.delete_webhook(drop_pending_updates=True)
    assert (await sent).status is None
    assert await bot.get_updates() == []


async def test_polling_repeats_an_update_until_the_offset_passes_it(telegram, bot, olya):
    poll = asyncio.create_task(bot.get_updates(timeout=20))
    [sent] = telegram.say(olya, "hi").send()
    [update] = await poll
    assert [again.update_id for again in await bot.get_updates()] == [update.update_id]
    assert not sent.done()
    assert await bot.get_updates(offset=update.update_id + 1) == []
    assert (await sent).status == 200


async def test_a_polling_bot_answers_a_tap(telegram, bot, olya, button):
    dispatcher = tiny_bot([])
    polling = asyncio.create_task(dispatcher.start_polling(bot, handle_signals=False))
    result = await telegram.tap(olya, button)
    assert (await telegram.until(lambda: result.answer)).text == "Got Pass"
    await dispatcher.stop_polling()
    await polling


async def test_polling_conflicts_with_a_webhook(bot, heard):
    with pytest.raises(TelegramConflictError, match="webhook is active"):
        await bot.get_updates()


async def test_a_second_poller_ends_the_first(telegram, bot, olya):
    polls = [asyncio.create_task(bot.get_updates(timeout=20)) for _ in range(2)]
    [ended], [waiting] = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    assert isinstance(ended.exception(), TelegramConflictError)
    telegram.say(olya, "hi").send()
    assert len(await waiting) == 1
