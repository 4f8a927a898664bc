"""What Telegram says of a person's place in a group."""

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import ChatMemberUnion

from tgbot.chat.client import CALL_ERRORS
from tgbot.tables.actor import Role


def is_member(member: ChatMemberUnion) -> bool:
    return member.status not in ("left", "kicked") and getattr(member, "is_member", True)


async def ask_role(bot: Bot, group: int, user: int) -> Role:
    try:
        member = await bot.get_chat_member(group, user)
    except TelegramBadRequest:
        return Role.HIDDEN
    except CALL_ERRORS:
        return Role.UNKNOWN
    if member.status in ("creator", "administrator"):
        return Role.ADMIN
    return Role.MEMBER if is_member(member) else Role.OUTSIDER
