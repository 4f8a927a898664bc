"""The Bot API client, and our screens in its terms."""

from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from typing import Any, Generic, TypeVar

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import AiogramError
from aiogram.methods import Response, TelegramMethod
from aiohttp import BytesPayload
from pydantic import BaseModel, ValidationError

from tgbot import metrics
from tgbot.chat.failures import failure_of
from tgbot.chat.screens.screen import Button
from tgbot.json_depth import load_json

T = TypeVar("T")

CALL_SECONDS = 5

# A garbled body escapes aiogram as UnicodeDecodeError.
CALL_ERRORS = (AiogramError, UnicodeDecodeError)


class Sent(BaseModel):
    message_id: int


class _Text(TelegramMethod[T], Generic[T]):
    """Nearly all our calls. To spare the CPU, it goes as JSON and reads back only the id."""

    chat_id: int
    text: str
    parse_mode: str = "HTML"
    reply_markup: Any = None


class SendText(_Text[Sent]):
    __returning__ = Sent
    __api_method__ = "sendMessage"

    message_thread_id: int | None = None
    disable_notification: bool = False
    reply_parameters: Any = None


class EditText(_Text[Sent | bool]):
    __returning__ = Sent | bool
    __api_method__ = "editMessageText"

    message_id: int


class _Session(AiohttpSession):
    def __init__(self, api: TelegramAPIServer) -> None:
        # No limit on connections: calls that hang must not hold up other chats.
        super().__init__(api=api, timeout=CALL_SECONDS, limit=0, json_loads=load_json)
        self._response_types: dict[type, Any] = {}

    def build_form_data(self, bot: Bot, method: TelegramMethod[Any]) -> Any:
        if isinstance(method, _Text):
            body = method.model_dump_json(exclude_none=True).encode()
            return BytesPayload(body, content_type="application/json")
        return super().build_form_data(bot, method)

    def check_response(
        self, bot: Bot, method: TelegramMethod[Any], status_code: int, content: str
    ) -> Response[Any]:
        if isinstance(method, _Text) and status_code == HTTPStatus.OK:
            # The answer repeats the whole message, which need not become Python objects.
            with suppress(ValidationError):
                response: Response[Any] = self._response_types[type(method)].model_validate_json(
                    content
                )
                if response.ok:
                    return response
        return super().check_response(bot, method, status_code, content)

    async def make_request(
        self,
        bot: Bot,
        method: TelegramMethod[Any],
        timeout: int | None = None,  # noqa: ASYNC109
    ) -> Any:
        if type(method) not in self._response_types:
            # Unless it is held, the collector drops this type, and rebuilding it stalls the bot.
            self._response_types[type(method)] = Response.__class_getitem__(method.__returning__)
        try:
            result = await super().make_request(bot, method, timeout)
        except Exception as error:
            metrics.BOT_API_CALLS.labels(method.__api_method__, failure_of(error)).inc()
            raise
        metrics.BOT_API_CALLS.labels(method.__api_method__, "ok").inc()
        return result


def connect(token: str, api_url: str | None) -> Bot:
    api = TelegramAPIServer.from_base(api_url) if api_url else PRODUCTION
    return Bot(token, _Session(api), DefaultBotProperties(parse_mode="HTML"))


def markup(keyboard: Sequence[Sequence[Button]]) -> Any:
    rows = [[_key(button) for button in row] for row in keyboard if row]
    return {"inline_keyboard": rows} if rows else None


def _key(button: Button) -> dict[str, str]:
    fields = zip(("text", "callback_data", "url", "style"), button, strict=True)
    return {name: value for name, value in fields if value}
