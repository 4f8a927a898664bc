"""The Bot API client, and our screens in its terms."""

from collections.abc import Sequence
from typing import Any

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import AiogramError
from aiogram.methods import Response, TelegramMethod
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup

from tgbot import metrics
from tgbot.delivery.faults import fault_of
from tgbot.screens.screen import Button

CALL_SECONDS = 5

# A garbled body escapes aiogram as UnicodeDecodeError.
CALL_ERRORS = (AiogramError, UnicodeDecodeError)


def connect(token: str, api_url: str | None) -> Bot:
    api = TelegramAPIServer.from_base(api_url) if api_url else PRODUCTION
    # No limit on connections: calls that hang must not hold up other chats.
    session = AiohttpSession(api=api, timeout=CALL_SECONDS, limit=0)
    session.middleware(_count)
    return Bot(token, session, DefaultBotProperties(parse_mode="HTML"))


async def _count(
    make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
) -> Response[Any]:
    try:
        response = await make_request(bot, method)
    except Exception as error:
        metrics.BOT_API_CALLS.labels(method.__api_method__, fault_of(error)).inc()
        raise
    metrics.BOT_API_CALLS.labels(method.__api_method__, "ok").inc()
    return response


def markup(keyboard: Sequence[Sequence[Button]]) -> InlineKeyboardMarkup | None:
    rows = [
        [
            InlineKeyboardButton(text=b.label, callback_data=b.data, url=b.url, style=b.style)
            for b in row
        ]
        for row in keyboard
        if row
    ]
    return InlineKeyboardMarkup(inline_keyboard=rows) if rows else None
