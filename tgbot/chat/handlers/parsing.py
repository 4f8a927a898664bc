"""Reads an update leniently, and at a cost that follows its size.

aiogram's models refuse an update for any field that is missing or odd, and take exponential time on
nested rich text. So they get a new update, built of only what the bot reads: a handler that reads
another field must add it here.
"""

import re
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.types import ChatMemberRestricted, Update

from tgbot.chat.roles import is_in_chat

T = TypeVar("T")
Json = dict[str, Any]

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
_MUTED = {
    **{
        name: False
        for name, field in ChatMemberRestricted.model_fields.items()
        if field.is_required()
    },
    "status": "restricted",
    "is_member": True,
    "until_date": 0,
}


def parse_update(raw: Json, bot: Bot, username: str, skew: float = 0) -> Update:
    """The update as the bot reads it, or ValidationError if it lacks an id that the bot needs.

    A message has a `text` only if a person wrote it, and a command for this bot in its plain form.
    Dates are by this machine's clock, which is `skew` ahead of Telegram's.
    """
    reader = _Reader(username.lower(), skew)
    kinds = {
        "message": reader.message,
        "callback_query": reader.tap,
        "my_chat_member": reader.membership,
        "chat_member": reader.membership,
    }
    parts = {kind: read(part) for kind, read in kinds.items() if (part := _get(raw, kind, dict))}
    return Update.model_validate(
        {"update_id": _get(raw, "update_id", int), **parts}, context={"bot": bot}
    )


def _get(fields: Json, name: str, kind: type[T]) -> T | None:
    value = fields.get(name)
    return value if type(value) is kind else None


def _user(holder: Json, name: str) -> Json | None:
    if not (user := _get(holder, name, dict)) or not _get(user, "id", int):
        return None
    return {
        "id": user["id"],
        "is_bot": user.get("is_bot") is True,
        "first_name": _get(user, "first_name", str) or "",
        "last_name": _get(user, "last_name", str),
        "language_code": _get(user, "language_code", str),
    }


def _chat(holder: Json, name: str = "chat") -> Json | None:
    if not (chat := _get(holder, name, dict)):
        return None
    # A channel's direct messages look like a group, but show nothing that the bot would send.
    direct = chat.get("is_direct_messages") is True or "direct_messages_topic" in holder
    return {
        "id": _get(chat, "id", int),
        "type": "channel" if direct else _get(chat, "type", str),
        "title": _get(chat, "title", str),
        "is_forum": chat.get("is_forum") is True,
    }


def _document(message: Json) -> Json | None:
    """An animation has one too, for older apps."""
    file = _get(message, "document", dict)
    if not (file and _get(file, "file_id", str)) or "animation" in message:
        return None
    return {
        "file_id": file["file_id"],
        "file_unique_id": "",
        "file_name": _get(file, "file_name", str),
        "file_size": _get(file, "file_size", int),
    }


class _Reader:
    def __init__(self, username: str, skew: float) -> None:
        self._username = username
        self._skew = round(skew)

    def message(self, raw: Json) -> Json:
        joined = _get(raw, "new_chat_members", list) or []
        return self._any_message(raw) | {
            "from": _user(raw, "from"),
            "sender_chat": _chat(raw, "sender_chat"),
            "text": self._text(raw),
            "document": _document(raw),
            "migrate_to_chat_id": _get(raw, "migrate_to_chat_id", int),
            "migrate_from_chat_id": _get(raw, "migrate_from_chat_id", int),
            "left_chat_member": _user(raw, "left_chat_member"),
            "new_chat_members": [user for each in joined if (user := _user({"": each}, ""))],
            "forum_topic_reopened": {} if "forum_topic_reopened" in raw else None,
        }

    def tap(self, raw: Json) -> Json:
        message = _get(raw, "message", dict)
        size = {"file_id": "", "file_unique_id": "", "width": 0, "height": 0}
        return {
            "id": _get(raw, "id", str),
            "chat_instance": "",
            "data": _get(raw, "data", str),
            "from": _user(raw, "from"),
            "message": self._any_message(message) | {"photo": [size] * ("photo" in message)}
            if message
            else None,
        }

    def membership(self, raw: Json) -> Json:
        old, new = (_get(raw, f"{age}_chat_member", dict) for age in ("old", "new"))
        user = _user(new or {}, "user")

        def member(fields: Json) -> Json:
            if not is_in_chat(fields):
                return {"status": "left", "user": user}
            muted = fields.get("can_send_messages") is False
            return (_MUTED if muted else {"status": "member"}) | {"user": user}

        return {
            "date": self._date(raw),
            "chat": _chat(raw),
            "from": user,
            "old_chat_member": member(old or {"status": "left"}),
            "new_chat_member": member(new or {}),
        }

    def _date(self, raw: Json) -> int:
        date = _get(raw, "date", int)
        return date + self._skew if date else 0

    def _any_message(self, raw: Json) -> Json:
        chat, reply = _chat(raw), _get(raw, "reply_to_message", dict)
        return {
            "message_id": _get(raw, "message_id", int),
            "date": self._date(raw),
            "chat": chat,
            "message_thread_id": _get(raw, "message_thread_id", int),
            "is_topic_message": raw.get("is_topic_message") is True,
            # In a forum, a message that answers nobody still answers its topic's creation.
            "reply_to_message": {
                "message_id": _get(reply, "message_id", int) or 0,
                "date": 1,
                "chat": chat,
                "from": _user(reply, "from"),
                "is_automatic_forward": reply.get("is_automatic_forward") is True,
            }
            if reply and "forum_topic_created" not in reply
            else None,
        }

    def _text(self, raw: Json) -> str | None:
        found = _COMMAND.match(_get(raw, "text", str) or _get(raw, "caption", str) or "")
        if not found:
            return _NO_COMMAND if any(name in raw for name in _CONTENT) else None
        addressees = {name.lower() for name in found.group("before", "after", "loose") if name}
        if addressees - {self._username} or any(raw.get(name) for name in _FORWARDED):
            return None
        return f"/{found['name']} {found['words']}".strip()
