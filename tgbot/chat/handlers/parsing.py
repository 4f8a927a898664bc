"""Reads an update at a cost that follows its size.

aiogram's models take exponential time on nested rich text, which anyone can forward to the bot.
So they are given only the fields listed here: a handler that reads another must add it.
"""

from collections.abc import Mapping
from typing import Any

from aiogram import Bot
from aiogram.types import ChatMemberAdministrator, ChatMemberRestricted, Update

# A field's shape: None for a plain value, else the fields of the object, or of each in a list.
Shape = Mapping[str, "Shape | None"]


def _plain(names: str) -> dict[str, None]:
    return dict.fromkeys(names.split())


_USER = _plain("id is_bot first_name last_name language_code")
_CHAT = _plain("id type title")
_ANY_MESSAGE: Shape = {
    **_plain("message_id date message_thread_id is_topic_message"),
    "chat": _CHAT,
}
_MESSAGE: Shape = {
    **_ANY_MESSAGE,
    **_plain("text caption is_automatic_forward migrate_to_chat_id migrate_from_chat_id"),
    "from": _USER,
    "sender_chat": _CHAT,
    "left_chat_member": _USER,
    "reply_to_message": {
        **_ANY_MESSAGE,
        "from": _USER,
        "forum_topic_created": _plain("name icon_color"),
    },
}
_TAP: Shape = {
    **_plain("id chat_instance data"),
    "from": _USER,
    "message": {**_ANY_MESSAGE, "photo": _plain("file_id file_unique_id width height")},
}
# The bot reads only a member's status and two flags, but the models insist on the other rights.
_MEMBER: Shape = {
    **{
        name: None
        for model in (ChatMemberAdministrator, ChatMemberRestricted)
        for name, field in model.model_fields.items()
        if field.is_required()
    },
    "status": None,
    "user": _USER,
}
_MEMBERSHIP: Shape = {
    "date": None,
    "chat": _CHAT,
    "from": _USER,
    "old_chat_member": _MEMBER,
    "new_chat_member": _MEMBER,
}
_UPDATE: Shape = {
    "update_id": None,
    "message": _MESSAGE,
    "callback_query": _TAP,
    "my_chat_member": _MEMBERSHIP,
    "chat_member": _MEMBERSHIP,
}


def parse_update(raw: dict[str, Any], bot: Bot) -> Update:
    """The update with the fields that the bot reads, or ValidationError."""
    return Update.model_validate(_kept(raw, _UPDATE), context={"bot": bot})


def _kept(value: Any, shape: Shape | None) -> Any:
    if shape is None:
        return None if isinstance(value, dict | list) else value
    if isinstance(value, list):
        return [_kept(item, shape) for item in value if isinstance(item, dict)]
    if isinstance(value, dict):
        return {name: _kept(part, shape[name]) for name, part in value.items() if name in shape}
    return value
