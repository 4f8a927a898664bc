"""Keeps from the handlers whoever the operator does not serve."""

import structlog
from aiogram.types import CallbackQuery, Chat, ChatMemberUpdated, Message

from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.group_chat import FAREWELL, LEAVING, Farewell
from tgbot.chat.delivery.outbox import LeaveGroup, Send
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.handlers.context import UpdateContext
from tgbot.chat.screens.buttons import ForgetTap, MenuTap, MoveTap
from tgbot.chat.screens.screen import Screen
from tgbot.support.i18n import translator_for
from tgbot.tables.actions import bans
from tgbot.tables.admin import admission
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.unit_of_work import UnitOfWork

log = structlog.get_logger()

# A listed group that becomes a supergroup looks like a stranger, until word of the move comes.
STRANGER_SECONDS = 5

# The first two need a seat, which a ban takes away, and are too many to cost a read.
_OPEN_TAPS = tuple(f"{tap.__prefix__}:" for tap in (MoveTap, MenuTap, ForgetTap))
_OPEN_COMMANDS = ("/privacy", "/forget")


async def stops_change(uow: UnitOfWork, change: ChatMemberUpdated) -> bool:
    """Of the bot's own membership."""
    if change.chat.type == "private" or change.new_chat_member.status == "left":
        return False
    return await _turn_away(uow, change.chat, 0) is not None


async def stops_news(ctx: UpdateContext, news: Message) -> bool:
    moves = news.migrate_to_chat_id or news.migrate_from_chat_id
    group = await ctx.uow.group(ctx.chat.id)
    return not moves and await admission.objection_to(ctx.uow, group) is not None


async def objection_to(ctx: UpdateContext) -> Refusal | None:
    """To a command or a tap. It is not raised, since what is stored here must stay."""
    uow, event, user = ctx.uow, ctx.event, ctx.actor.user
    if ctx.private and _is_open_to_all(event):
        return None
    if not ctx.private and (objection := await _turn_away(uow, ctx.details, ctx.topic)):
        return objection
    if user is None:
        return None
    if await admission.is_banned(uow, user):
        return Refusal("banned")
    if not ctx.private:
        await admission.meet(uow, await uow.group(ctx.chat.id), user)
    return None


def _is_open_to_all(event: Message | CallbackQuery) -> bool:
    if isinstance(event, CallbackQuery):
        return (event.data or "").startswith(_OPEN_TAPS)
    return not event.document and (event.text or "").lower().partition(" ")[0] in _OPEN_COMMANDS


async def _turn_away(uow: UnitOfWork, details: Chat, topic: int) -> Refusal | None:
    """It is told once. The bot leaves one that is not listed, and waits out a ban in silence."""
    group = await uow.group(details.id)
    if not (objection := await admission.objection_to(uow, group)):
        return None
    chat, leaves = ChatRef("group", group.chat_id), not admission.is_listed(uow, group)
    at = uow.now + STRANGER_SECONDS * (leaves and details.type != "group")
    if not await uow.tx.get(Farewell, chat.id):
        uow.tx.put(chat.id, Farewell())
        await bans.close_tables(uow, group)
        words = Screen(translator_for(group.locale)(f"refusal-{objection.reason}"))
        ChatWrites.of(uow.tx).post(chat, FAREWELL, Send(screen=words), topic=topic, not_before=at)
        uow.afterwards.append(
            lambda: log.info("a group is turned away", chat=chat.id, why=objection.reason)
        )
    if leaves:
        ChatWrites.of(uow.tx).post(chat, LEAVING, LeaveGroup(), vital=True)
    return objection
