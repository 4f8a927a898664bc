"""Reads an update leniently, and at a cost that follows its size.

aiogram's validation refuses an update for any field that is missing or odd, and takes exponential
time on nested rich text. So its models are filled here, unvalidated, with only what the bot reads:
a handler that reads another field must add it here.
"""

import re
from collections.abc import Callable
from copy import copy
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple, TypeVar

from aiogram.types import (
    CallbackQuery,
    Chat,
    ChatMemberMember,
    ChatMemberUpdated,
    Document,
    Message,
    User,
)
from pydantic import BaseModel

from tgbot.chat.roles import is_in_chat

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)
Json = dict[str, Any]
Event = Message | CallbackQuery | ChatMemberUpdated

_COMMAND = re.compile(
    r"\s*(?:@(?P<before>\w+)[\s,:]*)?/(?P<name>[A-Za-z0-9_]+)(?:@(?P<after>\w+))?"
    r"[\s,.:;!?]*(?:@(?P<loose>\w+(?i:bot))\b[\s,.:;!?]*)?(?P<words>.*)",
    re.DOTALL,
)
_FORWARDED = ("forward_origin", "forward_date", "is_automatic_forward")
# What a person can send. Any other message is Telegram's own.
_CONTENT = (
    "text", "rich_message", "photo", "sticker", "animation", "video", "video_note", "voice",
    "audio", "document", "contact", "location", "poll", "dice", "story",
)  # fmt: skip
_NO_COMMAND = "-"
_LONGEST_CAPTION = 100  # that is read; it names a card
_LAST_DATE = 2**34


class Incoming(NamedTuple):
    id: int
    kind: str  # one of UPDATE_KINDS
    event: Event


def parse_update(raw: Json, username: str, skew: float = 0) -> Incoming | None:
    """None for a kind that the bot ignores, and ValueError if it lacks an id that the bot needs.

    A message has a `text` only if a person wrote it, and a command for this bot in its plain form.
    Dates are by this machine's clock, which is `skew` ahead of Telegram's.
    """
    reader = _Reader(username.lower(), skew)
    for kind, read in _READERS.items():
        if part := _get(raw, kind, dict):
            return Incoming(_need(raw, "update_id", int), kind, read(reader, part))
    return None


def _get(fields: Json, name: str, kind: type[T]) -> T | None:
    value = fields.get(name)
    return value if type(value) is kind else None


def _need(fields: Json, name: str, kind: type[T]) -> T:
    return _present(_get(fields, name, kind), name)


def _present(value: T | None, name: str) -> T:
    if value is None:
        raise ValueError(name)
    return value


@cache
def _blank(model: type[BaseModel]) -> Any:
    return model.model_construct()


def _filled(model: type[M], **fields: Any) -> M:
    filled: M = copy(_blank(model))
    vars(filled).update(fields)
    return filled


def _user(user: object) -> User | None:
    if not isinstance(user, dict) or not _get(user, "id", int):
        return None
    return _filled(
        User,
        id=user["id"],
        is_bot=user.get("is_bot") is True,
        first_name=_get(user, "first_name", str) or "",
        last_name=_get(user, "last_name", str),
        language_code=_get(user, "language_code", str),
    )


def _chat(holder: Json, name: str = "chat") -> Chat:
    chat = _need(holder, name, dict)
    # A channel's direct messages look like a group, but show nothing that the bot would send.
    direct = chat.get("is_direct_messages") is True or "direct_messages_topic" in holder
    return _filled(
        Chat,
        id=_need(chat, "id", int),
        type="channel" if direct else _need(chat, "type", str),
        title=_get(chat, "title", str),
        is_forum=chat.get("is_forum") is True,
    )


def _document(message: Json) -> Document | None:
    """A photo counts as its largest size. An animation has a document too, for older apps."""
    sizes = [size for size in _get(message, "photo", list) or () if isinstance(size, dict)]
    file = sizes[-1] | {"mime_type": "image/jpeg"} if sizes else _get(message, "document", dict)
    if not (file and _get(file, "file_id", str)) or "animation" in message:
        return None
    name, size = _get(file, "file_name", str), _get(file, "file_size", int)
    return _filled(
        Document,
        file_id=file["file_id"],
        file_name=name,
        file_size=size,
        mime_type=_get(file, "mime_type", str),
    )


class _Reader:
    def __init__(self, username: str, skew: float) -> None:
        self._username = username
        self._skew = round(skew)

    def message(self, raw: Json) -> Message:
        joined = map(_user, _get(raw, "new_chat_members", list) or [])
        return self._any_message(
            raw,
            from_user=_user(raw.get("from")),
            sender_chat=_chat(raw, "sender_chat") if _get(raw, "sender_chat", dict) else None,
            text=self._text(raw),
            document=_document(raw),
            caption=(_get(raw, "caption", str) or "")[:_LONGEST_CAPTION].strip(),
            migrate_to_chat_id=_get(raw, "migrate_to_chat_id", int),
            migrate_from_chat_id=_get(raw, "migrate_from_chat_id", int),
            left_chat_member=_user(raw.get("left_chat_member")),
            new_chat_members=list(filter(None, joined)),
            forum_topic_reopened="forum_topic_reopened" in raw,
            write_access_allowed="write_access_allowed" in raw,
        )

    def tap(self, raw: Json) -> CallbackQuery:
        message = _get(raw, "message", dict)
        return _filled(
            CallbackQuery,
            id=_need(raw, "id", str),
            data=_get(raw, "data", str),
            from_user=_present(_user(raw.get("from")), "from"),
            message=self._any_message(message, photo="photo" in message) if message else None,
        )

    def membership(self, raw: Json) -> ChatMemberUpdated:
        old, new = (_get(raw, f"{age}_chat_member", dict) for age in ("old", "new"))
        user = _present(_user((new or {}).get("user")), "user")

        def member(fields: Json) -> ChatMemberMember:
            status = "restricted" if fields.get("can_send_messages") is False else "member"
            return _filled(
                ChatMemberMember, user=user, status=status if is_in_chat(fields) else "left"
            )

        return _filled(
            ChatMemberUpdated,
            date=self._date(raw),
            chat=_chat(raw),
            old_chat_member=member(old or {"status": "left"}),
            new_chat_member=member(new or {}),
        )

    def _date(self, raw: Json) -> datetime:
        date = _get(raw, "date", int)
        return datetime.fromtimestamp(
            min(max(date + self._skew, 0), _LAST_DATE) if date else 0, UTC
        )

    def _any_message(self, raw: Json, **fields: Any) -> Message:
        reply = _get(raw, "reply_to_message", dict)
        # In a forum, a message that answers nobody still answers its topic's creation.
        if reply and "forum_topic_created" not in reply:
            fields["reply_to_message"] = _filled(
                Message,
                message_id=_get(reply, "message_id", int) or 0,
                from_user=_user(reply.get("from")),
                is_automatic_forward=reply.get("is_automatic_forward") is True,
            )
        return _filled(
            Message,
            message_id=_need(raw, "message_id", int),
            date=self._date(raw),
            chat=_chat(raw),
            message_thread_id=_get(raw, "message_thread_id", int),
            is_topic_message=raw.get("is_topic_message") is True,
            **fields,
        )

    def _text(self, raw: Json) -> str | None:
        found = _COMMAND.match(_get(raw, "text", str) or _get(raw, "caption", str) or "")
        if not found:
            return _NO_COMMAND if any(name in raw for name in _CONTENT) else None
        addressees = {name.lower() for name in found.group("before", "after", "loose") if name}
        if addressees - {self._username} or any(raw.get(name) for name in _FORWARDED):
            return None
        return f"/{found['name']} {found['words']}".strip()


_READERS: dict[str, Callable[[_Reader, Json], Event]] = {
    "callback_query": _Reader.tap,
    "message": _Reader.message,
    "my_chat_member": _Reader.membership,
    "chat_member": _Reader.membership,
}
UPDATE_KINDS = sorted(_READERS)
