"""Telegram's own news: the bot is added, removed or blocked, someone leaves, a group moves."""

from aiogram import Router
from aiogram.types import ChatMemberUpdated, Message

from tgbot.chat import resend
from tgbot.chat.delivery.outbox import OutboxMessage
from tgbot.chat.group_chat import group_chat, move_group
from tgbot.chat.handlers.context import UpdateContext
from tgbot.chat.handlers.roles import is_member
from tgbot.chat.screen_state import screen_state
from tgbot.chat.screens import welcome
from tgbot.chat.screens.game_screens import Games
from tgbot.i18n import translator_for
from tgbot.store import ChatRef
from tgbot.tables import presence
from tgbot.tables.group import Group
from tgbot.tables.unit_of_work import UnitOfWork

router = Router()


async def greet(uow: UnitOfWork, games: Games, group: Group, topic: int = 0) -> bool:
    chat = await group_chat(uow, group)
    if chat.greeted:
        return False
    chat.greeted = True
    greeting = welcome.greeting(games, translator_for(group.locale))
    outgoing = OutboxMessage.of(greeting, uow.now, topic=topic, vital=True)
    uow.tx.post(ChatRef("group", group.chat_id), "greeting", outgoing)
    return True


@router.my_chat_member()
async def own_status(change: ChatMemberUpdated, uow: UnitOfWork, games: Games) -> None:
    date, inside = change.date.timestamp(), is_member(change.new_chat_member)
    if change.chat.type == "private":
        if inside:
            await resend.heard_from(uow, await uow.person(change.chat.id), date)
        else:
            await presence.person_lost(uow, change.chat.id, date)
        return
    group = await uow.group(change.chat.id)
    chat = await group_chat(uow, group)
    if group.chat_id != change.chat.id or date < chat.membership_at:
        return
    chat.membership_at = date
    # A group keeps the language that it was greeted in, whatever the default becomes.
    uow.tx.keep(Group, group.chat_id)
    if not (inside and getattr(change.new_chat_member, "can_send_messages", True)):
        chat.greeted &= inside
        await presence.group_lost(uow, group.chat_id)
        return
    if not is_member(change.old_chat_member):
        await greet(uow, games, group)
    for table in await uow.tables(group):
        presence.group_reached(uow, table)
        (await screen_state(uow, table.id, group.chat_id)).told_cut_off = False


@router.chat_member()
async def member_status(change: ChatMemberUpdated, uow: UnitOfWork) -> None:
    """Only an admin gets these. In a large group they are the only word of someone leaving."""
    if not is_member(change.new_chat_member):
        await presence.member_left(uow, change.chat.id, change.new_chat_member.user.id)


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
        await presence.member_left(ctx.uow, here, message.left_chat_member.id)
    else:
        old, new = message.migrate_from_chat_id or here, message.migrate_to_chat_id or here
        await move_group(ctx.uow, old, new)
