"""Telegram's own news: the bot is added, removed or blocked, someone leaves, a group moves."""

from aiogram import Router
from aiogram.types import ChatMemberUpdated, Message

from tgbot.chat.delivery.outbox import OutboxMessage
from tgbot.chat.handlers.context import UpdateContext, is_member
from tgbot.chat.screens import welcome
from tgbot.i18n import translator_for
from tgbot.tables import groups, presence
from tgbot.tables.chats import Group
from tgbot.tables.unit_of_work import UnitOfWork

router = Router()


def greet(uow: UnitOfWork, group: Group, topic: int = 0) -> bool:
    if group.greeted:
        return False
    group.greeted = True
    outgoing = OutboxMessage.of(
        welcome.greeting(translator_for(group.locale)), uow.now, topic=topic, vital=True
    )
    uow.tx.post(group.chat_id, "greeting", outgoing)
    return True


@router.my_chat_member()
async def own_status(change: ChatMemberUpdated, uow: UnitOfWork) -> None:
    date, inside = change.date.timestamp(), is_member(change.new_chat_member)
    if change.chat.type == "private":
        if inside:
            await presence.heard_from(uow, await uow.person(change.chat.id), date)
        else:
            await presence.lose_touch(uow, change.chat.id, date)
        return
    group = await uow.group(change.chat.id)
    if group.chat_id != change.chat.id or date < group.membership_at:
        return
    group.membership_at = date
    if not (inside and getattr(change.new_chat_member, "can_send_messages", True)):
        group.greeted &= inside
        await groups.cut_off(uow, group.chat_id)
        return
    if not is_member(change.old_chat_member):
        greet(uow, group)
    for table in await uow.tables(group):
        groups.reconnect(uow, table)
        table.told_cut_off = False


@router.chat_member()
async def member_status(change: ChatMemberUpdated, uow: UnitOfWork) -> None:
    """Only an admin gets these. In a large group they are the only word of someone leaving."""
    if not is_member(change.new_chat_member):
        await presence.leave_group(uow, change.chat.id, change.new_chat_member.user.id)


def is_news(message: Message) -> bool:
    return bool(
        message.migrate_to_chat_id or message.migrate_from_chat_id or message.left_chat_member
    )


async def _news(message: Message) -> bool:
    # aiogram would run a plain function in a thread.
    return is_news(message)


@router.message(_news)
async def news(message: Message, ctx: UpdateContext) -> None:
    here = message.chat.id
    if message.left_chat_member:
        await presence.leave_group(ctx.uow, here, message.left_chat_member.id)
    else:
        old, new = message.migrate_from_chat_id or here, message.migrate_to_chat_id or here
        await groups.migrate(ctx.uow, old, new)
