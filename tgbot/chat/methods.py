"""The Bot API methods that the chat uses. Each reads only what the bot needs of its answer.

aiogram's own models refuse a whole answer for any field that is missing or new to them.
"""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from aiogram.methods import TelegramMethod
from aiogram.types import InputFile, InputMediaPhoto
from pydantic import BaseModel

from tgbot.chat.screens.screen import APP, Button

T = TypeVar("T")


class _Size(BaseModel):
    file_id: str = ""


class Sent(BaseModel):
    message_id: int
    date: float = 0


class SentPhoto(Sent):
    photo: list[_Size] | None = None

    @property
    def file_id(self) -> str | None:
        return (self.photo[-1].file_id if self.photo else None) or None


class TextCall(TelegramMethod[T], Generic[T]):
    """Nearly all our calls. To spare the CPU, it goes as JSON."""

    chat_id: int
    text: str
    parse_mode: str = "HTML"
    reply_markup: Any = None
    link_preview_options: Any = {"is_disabled": True}  # noqa: RUF012


class _New(BaseModel):
    message_thread_id: int | None = None
    disable_notification: bool = False
    reply_parameters: Any = None


class _Captioned(_New):
    chat_id: int
    caption: str
    parse_mode: str = "HTML"
    reply_markup: Any = None


class SendText(TextCall[Sent], _New):
    __returning__ = Sent
    __api_method__ = "sendMessage"


class SendPhoto(TelegramMethod[SentPhoto], _Captioned):
    __returning__ = SentPhoto
    __api_method__ = "sendPhoto"

    photo: InputFile | str


class SendDocument(TelegramMethod[Sent], _Captioned):
    __returning__ = Sent
    __api_method__ = "sendDocument"

    document: InputFile


class EditText(TextCall[Sent | bool]):
    __returning__ = Sent | bool
    __api_method__ = "editMessageText"

    message_id: int


class EditMedia(TelegramMethod[SentPhoto | bool]):
    __returning__ = SentPhoto | bool
    __api_method__ = "editMessageMedia"

    chat_id: int
    message_id: int
    media: InputMediaPhoto
    reply_markup: Any = None


class RemoveButtons(TelegramMethod[Sent | bool]):
    __returning__ = Sent | bool
    __api_method__ = "editMessageReplyMarkup"

    chat_id: int
    message_id: int


class GetMember(TelegramMethod[dict[str, Any]]):
    __returning__ = dict[str, Any]
    __api_method__ = "getChatMember"

    chat_id: int
    user_id: int


class File(BaseModel):
    file_path: str = ""


class GetFile(TelegramMethod[File]):
    __returning__ = File
    __api_method__ = "getFile"

    file_id: str


class Me(BaseModel):
    username: str = ""
    can_join_groups: bool | None = None
    has_main_web_app: bool | None = None


class GetMe(TelegramMethod[Me]):
    __returning__ = Me
    __api_method__ = "getMe"


class Webhook(BaseModel):
    url: str = ""
    pending_update_count: int = 0
    last_error_date: int = 0
    last_error_message: str = ""


class GetWebhook(TelegramMethod[Webhook]):
    __returning__ = Webhook
    __api_method__ = "getWebhookInfo"


class MenuButton(BaseModel):
    type: str = ""
    text: str = ""
    web_app: dict[str, Any] | None = None


class GetMenuButton(TelegramMethod[MenuButton]):
    __returning__ = MenuButton
    __api_method__ = "getChatMenuButton"


def markup(keyboard: Sequence[Sequence[Button]]) -> Any:
    rows = [[_key(button) for button in row] for row in keyboard if row]
    return {"inline_keyboard": rows} if rows else None


def _key(button: Button) -> dict[str, Any]:
    if button.style == APP:
        return {"text": button.label, "web_app": {"url": button.url}}
    fields = zip(("text", "callback_data", "url", "style"), button, strict=True)
    return {name: value for name, value in fields if value}
