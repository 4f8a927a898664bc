"""Telegram's own news: the bot is added, removed or blocked, someone leaves, a group moves."""

from aiogram import Bot, Router
from aiogram.types import ChatMemberUpdated, Message

from tgbot.chat.delivery import resend
from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.group_chat import GREETING, group_chat, move_group, withdraw_farewell
from tgbot.chat.delivery.outbox import Send
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.handlers.context import UpdateContext
from tgbot.chat.screen_state import screen_state
from tgbot.chat.screens import welcome
from tgbot.chat.screens.game_screens import Games
from tgbot.support.i18n import translator_for
from tgbot.tables import presence
from tgbot.tables.admin import retention
from tgbot.tables.model.group import Group
from tgbot.tables.unit_of_work import UnitOfWork

router = Router()

# A group that becomes a supergroup looks like a new one, until word of the move comes.
MIGRATION_SECONDS = 2


async def greet(
    uow: UnitOfWork, games: Games, group: Group, topic: int = 0, *, after: float = 0
) -> bool:
    chat = await group_chat(uow, group)
    if chat.greeted and (after or chat.greeting_at <= uow.now):
        return False
    chat.greeted, chat.owed_greeting, chat.greeting_at = (
        True,
        False,
        uow.now + after if after else 0,
    )
    greeting = Send(screen=welcome.greeting(games, translator_for(group.locale)))
    to, at = ChatRef("group", group.chat_id), chat.greeting_at
    ChatWrites.of(uow.tx).post(to, GREETING, greeting, topic=topic, vital=True, not_before=at)
    return True


async def command_heard(ctx: UpdateContext) -> None:
    """In a group, which shows that the bot is there, and where it may write."""
    chat = await group_chat(ctx.uow, group := await ctx.uow.group(ctx.chat.id))
    if ctx.message_date > chat.membership_at:
        retention.bot_present(ctx.uow, group.chat_id)
    if ctx.topic and chat.owed_greeting:
        await greet(ctx.uow, ctx.renderer.games, group, ctx.topic)


@router.my_chat_member()
async def own_status(change: ChatMemberUpdated, uow: UnitOfWork, games: Games) -> None:
    date, inside = change.date.timestamp(), change.new_chat_member.status != "left"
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
    withdraw_farewell(uow, group.chat_id)
    (retention.bot_present if inside else retention.bot_removed)(uow, group.chat_id)
    if not (inside and change.new_chat_member.status == "member"):
        chat.greeted &= inside
        await presence.group_lost(uow, group.chat_id)
        return
    if change.old_chat_member.status == "left":
        await greet(uow, games, group, after=MIGRATION_SECONDS * (change.chat.type != "group"))
    await _reopen(uow, group, None)


async def _reopen(uow: UnitOfWork, group: Group, topic: int | None) -> None:
    ChatWrites.of(uow.tx).reopen(ChatRef("group", group.chat_id))
    await presence.group_reopened(uow, group.chat_id, topic)
    for table in await uow.tables(group):
        if topic in (None, table.group_venue.topic):
            (await screen_state(uow, table.id, group.chat_id)).told_cut_off = False


@router.chat_member()
async def member_status(change: ChatMemberUpdated, uow: UnitOfWork) -> None:
    """Only an admin gets these. In a large group they are the only word of someone leaving."""
    if change.new_chat_member.status == "left":
        await presence.member_left(uow, change.chat.id, change.new_chat_member.user.id)


def is_news(message: Message, bot: Bot) -> bool:
    return bool(
        message.migrate_to_chat_id
        or message.migrate_from_chat_id
        or message.left_chat_member
        or message.forum_topic_reopened
        or _adds(bot, message)
    )


def _adds(bot: Bot, message: Message) -> bool:
    return any(user.id == bot.id for user in message.new_chat_members or ())


async def _news(message: Message, bot: Bot) -> bool:
    # aiogram would run a plain function in a thread.
    return is_news(message, bot)


@router.message(_news)
async def news(message: Message, ctx: UpdateContext, bot: Bot) -> None:
    here = message.chat.id
    if message.left_chat_member:
        await presence.member_left(ctx.uow, here, message.left_chat_member.id)
    elif message.forum_topic_reopened:
        await _reopen(ctx.uow, await ctx.group(), ctx.topic)
    elif _adds(bot, message):
        # It is no move, so the greeting need not wait. An old message must not bring a second one.
        if (await group_chat(ctx.uow, group := await ctx.group())).greeting_at > ctx.uow.now:
            await greet(ctx.uow, ctx.renderer.games, group)
    else:
        old, new = message.migrate_from_chat_id or here, message.migrate_to_chat_id or here
        await move_group(ctx.uow, old, new)
