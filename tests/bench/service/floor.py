"""The floor: a bare aiogram webhook that answers a tap and edits messages to a fixed text.

A tap's data lists the chats to edit, the tapper's own first.
"""

import asyncio
import gc
import os
from collections import Counter

import uvloop
from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.methods import EditMessageText, Response
from aiogram.types import Update
from aiogram.webhook.aiohttp_server import SimpleRequestHandler
from aiohttp import web

# Two, because Telegram refuses an edit that changes nothing.
TEXTS = ("Твій хід. " * 50, "Не твій хід. " * 40)

dispatcher = Dispatcher(disable_fsm=True)
edits = Counter()
tasks = set()


@dispatcher.callback_query()
async def tapped(query, bot):
    for chat in query.data.split():
        edits[chat] += 1
        edit = bot.edit_message_text(TEXTS[edits[chat] % 2], chat_id=int(chat), message_id=1)
        tasks.add(task := asyncio.create_task(edit))
        task.add_done_callback(tasks.discard)
    return query.answer()


async def healthy(_):
    return web.Response()


async def application():
    api = TelegramAPIServer.from_base(os.environ["TELEGRAM_API_URL"])
    bot = Bot(os.environ["BOT_TOKEN"], AiohttpSession(api=api))
    await bot.set_webhook(os.environ["WEBHOOK_URL"], secret_token="floor")
    app = web.Application()
    handler = SimpleRequestHandler(
        dispatcher, bot, handle_in_background=False, secret_token="floor"
    )
    handler.register(app, "/telegram")
    app.router.add_get("/healthz", healthy)
    # The floor is spared the collector's pauses just as the bot is, or it would be easy to beat.
    app["response_type"] = Response[EditMessageText.__returning__]
    Update.model_rebuild()
    gc.freeze()
    return app


if __name__ == "__main__":
    port, loop = int(os.environ["PORT"]), uvloop.new_event_loop()
    web.run_app(application(), host="127.0.0.1", port=port, loop=loop, access_log=None)
