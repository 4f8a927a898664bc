"""Telegram's own news: the bot is added, removed or blocked, someone leaves, a group moves."""

from aiogram import Router
from aiogram.types import ChatMemberUpdated, Message

from tgbot.delivery.letter import Letter
from tgbot.handlers.visit import Visit, is_member
from tgbot.screens import welcome
from tgbot.tables import groups, presence
from tgbot.tables.chats import Group
from tgbot.tables.desk import Desk
from tgbot.words import words_in

router = Router()


def greet(desk: Desk, group: Group, topic: int = 0) -> bool:
    if group.greeted:
        return False
    group.greeted = True
    letter = Letter.of(welcome.greeting(words_in(group.locale)), desk.now, topic=topic, vital=True)
    desk.tx.post(group.chat_id, "greeting", letter)
    return True


@router.my_chat_member()
async def own_status(change: ChatMemberUpdated, desk: Desk) -> None:
    date, inside = change.date.timestamp(), is_member(change.new_chat_member)
    if change.chat.type == "private":
        if inside:
            await presence.heard_from(desk, await desk.person(change.chat.id), date)
        else:
            await presence.lose_touch(desk, change.chat.id, date)
        return
    group = await desk.group(change.chat.id)
    if group.chat_id != change.chat.id or date < group.membership_at:
        return
    group.membership_at = date
    if not (inside and getattr(change.new_chat_member, "can_send_messages", True)):
        group.greeted &= inside
        await groups.cut_off(desk, group.chat_id)
        return
    if not is_member(change.old_chat_member):
        greet(desk, group)
    for table in await desk.tables(group):
        groups.reconnect(desk, table)
        table.told_cut_off = False


@router.chat_member()
async def member_status(change: ChatMemberUpdated, desk: Desk) -> None:
    """Only an admin gets these. In a large group they are the only word of someone leaving."""
    if not is_member(change.new_chat_member):
        await presence.leave_group(desk, change.chat.id, change.new_chat_member.user.id)


def is_news(message: Message) -> bool:
    return bool(
        message.migrate_to_chat_id or message.migrate_from_chat_id or message.left_chat_member
    )


async def _news(message: Message) -> bool:
    # aiogram would run a plain function in a thread.
    return is_news(message)


@router.message(_news)
async def news(message: Message, visit: Visit) -> None:
    here = message.chat.id
    if message.left_chat_member:
        await presence.leave_group(visit.desk, here, message.left_chat_member.id)
    else:
        old, new = message.migrate_from_chat_id or here, message.migrate_to_chat_id or here
        await groups.migrate(visit.desk, old, new)
