"""What Telegram says of a person's place in a group."""

from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest

from tgbot.chat.client import CALL_ERRORS
from tgbot.chat.methods import GetMember
from tgbot.tables.model.actor import Role

ROLE_SECONDS = 10  # a tap can be answered for only a little longer


def is_in_chat(member: dict[str, Any]) -> bool:
    return member.get("status") not in ("left", "kicked") and member.get("is_member") is not False


async def ask_role(bot: Bot, group: int, user: int) -> Role:
    try:
        member = await bot(GetMember(chat_id=group, user_id=user), request_timeout=ROLE_SECONDS)
    except TelegramBadRequest:
        return Role.HIDDEN
    except CALL_ERRORS:
        return Role.UNKNOWN
    match member.get("status"):
        case "creator" | "administrator":
            return Role.ADMIN
        case "kicked":
            return Role.OUTSIDER
        case "restricted" if member.get("can_send_messages") is False:
            return Role.MUTED
        case "member" | "restricted" | "left":
            return Role.MEMBER if is_in_chat(member) else Role.VISITOR
    return Role.HIDDEN
