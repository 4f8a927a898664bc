"""Who sent an update, and from which part of its chat."""

from aiogram.types import CallbackQuery, Chat, MaybeInaccessibleMessage, Message

from tgbot.chat.delivery.group_chat import group_chat
from tgbot.chat.screens.buttons import (
    AnswerTap,
    CloseTap,
    ConfirmTap,
    LanguageTap,
    MeantTap,
    NightAnswerTap,
    NightTap,
    SettingTap,
)
from tgbot.support.clock import MINUTE
from tgbot.tables.model.actor import Actor, Role
from tgbot.tables.unit_of_work import UnitOfWork

ANONYMOUS_SECONDS = 3 * MINUTE  # as long as a question stands in a group

_ADMINS_COMMANDS = ("/stop", "/kick", "/settings", "/lang", "/night", "/last", "/go")
_ADMINS_BUTTONS = tuple(
    f"{tap.__prefix__}:"
    for tap in (
        AnswerTap,
        CloseTap,
        ConfirmTap,
        LanguageTap,
        MeantTap,
        NightAnswerTap,
        NightTap,
        SettingTap,
    )
)


async def actor_of(uow: UnitOfWork, event: Message | CallbackQuery, chat: Chat) -> Actor:
    group, wrote = None if chat.type == "private" else chat.id, isinstance(event, Message)
    if isinstance(event, Message) and event.sender_chat:
        if event.sender_chat.id != chat.id:
            return Actor(None, group=group)
        if (event.text or "").lower().startswith(_ADMINS_COMMANDS):
            (await group_chat(uow, await uow.group(chat.id))).anonymous_asked_at = uow.now
        return Actor(None, group=group, is_anonymous_admin=True)
    if (user := event.from_user) is None:
        return Actor(None, group=group)
    anonymous = isinstance(event, CallbackQuery) and await _may_be_anonymous(uow, event, chat)
    return Actor(user.id, user.full_name, group, wrote and group is not None, anonymous)


async def _may_be_anonymous(uow: UnitOfWork, tap: CallbackQuery, chat: Chat) -> bool:
    """Such an admin taps as themselves, and Telegram will not say that they are in the group."""
    masked = uow.roles.get((chat.id, tap.from_user.id)) in (Role.HIDDEN, Role.VISITOR)
    if not (masked and (tap.data or "").startswith(_ADMINS_BUTTONS)):
        return False
    asked_at = (await group_chat(uow, await uow.group(chat.id))).anonymous_asked_at
    return uow.now < asked_at + ANONYMOUS_SECONDS


async def topic_of(uow: UnitOfWork, message: MaybeInaccessibleMessage) -> int:
    """A topic, or minus the id of the channel's post that the message is a comment on, or 0."""
    if not isinstance(message, Message):
        return 0
    thread, reply = message.message_thread_id or 0, message.reply_to_message
    if message.is_topic_message:
        return thread
    if message.chat.type == "private" or message.chat.is_forum:
        return 0
    if reply and reply.is_automatic_forward:
        return -reply.message_id
    if not thread:
        return 0
    # Deeper in a thread, nothing tells comments from a plain chain of replies.
    tables = (await uow.group(message.chat.id)).tables
    deep = reply is not None and reply.message_id != thread
    return -thread if -thread in tables or (deep and 0 not in tables) else 0
