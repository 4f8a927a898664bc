import io
from contextlib import AsyncExitStack
from unittest.mock import patch

import pytest
from aiogram import Bot, Dispatcher, F
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.filters import Command
from aiogram.types import BufferedInputFile, InlineKeyboardButton, InlineKeyboardMarkup
from aiogram.webhook.aiohttp_server import SimpleRequestHandler
from aiohttp import web
from PIL import Image

from tests.clock import FakeClock
from tgbot.playground import Telegram, open_playground
from tgbot.playground.loopback import serve

SECRET = "a-secret"


def keyboard(*rows):
    """Each button's data is its label."""
    return InlineKeyboardMarkup(
        inline_keyboard=[
            [InlineKeyboardButton(text=label, callback_data=label) for label in row] for row in rows
        ]
    )


def picture(colour="teal"):
    png = io.BytesIO()
    Image.new("RGB", (60, 40), colour).save(png, "PNG")
    return BufferedInputFile(png.getvalue(), "card.png")


class QuickSession(AiohttpSession):
    """aiogram's own client, less the TLS that it prepares and then waits for."""

    def __init__(self, api):
        with patch("ssl.create_default_context", return_value=False):
            super().__init__(api=api)

    async def close(self):
        if self._session:
            await self._session.close()


def bot_for(telegram, token=None):
    session = QuickSession(api=TelegramAPIServer.from_base(telegram.url))
    return Bot(token or telegram.token, session, DefaultBotProperties(parse_mode="HTML"))


def tiny_bot(heard):
    """Answers /play with buttons and a tap with its data, and notes every update."""
    dispatcher = Dispatcher()

    @dispatcher.update.outer_middleware()
    async def note(handler, update, data):
        heard.append(update)
        return await handler(update, data)

    @dispatcher.message(Command("play"))
    async def play(message):
        await message.answer("<b>Lobby</b>", reply_markup=keyboard(["Join", "Start"]))

    @dispatcher.callback_query(F.data == "Start")
    async def start(query, bot):
        me = await bot.me()
        await query.answer(url=f"https://t.me/{me.username}?start=seat-1")

    @dispatcher.callback_query()
    async def echo(query):
        return query.answer(f"Got {query.data}", show_alert=True)

    return dispatcher


def webhook_app(bot, heard):
    app = web.Application()
    handler = SimpleRequestHandler(tiny_bot(heard), bot, False, secret_token=SECRET)
    handler.register(app, "/")
    return app


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
async def telegram(clock):
    async with Telegram(clock) as telegram:
        yield telegram


@pytest.fixture
async def bot(telegram):
    async with bot_for(telegram) as bot:
        yield bot


@pytest.fixture
def olya(telegram):
    return telegram.add_user("Оля", started=True)


@pytest.fixture
def group(telegram, olya):
    group = telegram.add_group("Друзі", admins=[olya])
    telegram.add_bot(group, olya)
    return group


@pytest.fixture
async def host():
    """Serves applications until the test ends, and gives their URLs."""
    async with AsyncExitStack() as stack:
        yield lambda app: stack.enter_async_context(serve(app))


@pytest.fixture
async def heard(bot, host):
    """Runs the tiny bot on a webhook, and gives the updates that it has got."""
    heard = []
    await bot.set_webhook(await host(webhook_app(bot, heard)), secret_token=SECRET)
    return heard


@pytest.fixture
async def playground():
    async with open_playground(0, "en") as playground:
        yield playground


@pytest.fixture
async def hosted_bot(playground, host):
    """The tiny bot, in the playground's group."""
    async with bot_for(playground.telegram) as bot:
        await bot.set_webhook(await host(webhook_app(bot, [])), secret_token=SECRET)
        await playground.begin()
        yield bot


@pytest.fixture
async def page(browser):
    return await browser.tab(viewport={"width": 1200, "height": 860})


@pytest.fixture
async def group_phone(page, playground, hosted_bot):
    await page.goto(playground.url)
    phone = page.locator("[data-chat=group]")
    await phone.wait_for()
    return phone


async def add_player(page, name):
    """Gives the new player's phone."""
    phones = page.locator("[data-chat=private]")
    phone = phones.nth(await phones.count())
    await page.locator("[data-add-player] input").fill(name)
    await page.locator("[data-add-player] button").click()
    await phone.wait_for()
    return phone
