"""Who sent an update and from where, and the ways to answer them."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Self

from aiogram import Bot
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Chat, ChatMemberUnion, Message, User

from tgbot.chat.client import CALL_ERRORS
from tgbot.chat.delivery.outbox import OutboxMessage
from tgbot.chat.screens.screen import Screen
from tgbot.i18n import Translator, known_locale, translator_for
from tgbot.tables import groups, presence
from tgbot.tables.chats import Group, Person
from tgbot.tables.lobby import Guest
from tgbot.tables.names import plain_name
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import Table
from tgbot.tables.unit_of_work import UnitOfWork

TITLE_WIDTH = 24


def is_member(member: ChatMemberUnion) -> bool:
    return member.status not in ("left", "kicked") and getattr(member, "is_member", True)


@dataclass(frozen=True)
class UpdateContext:
    uow: UnitOfWork
    bot: Bot
    username: str
    chat: Chat
    topic: int
    sender: User | None  # None: an anonymous admin, or a channel
    event: Message | CallbackQuery

    @classmethod
    async def begin(
        cls, uow: UnitOfWork, bot: Bot, username: str, event: Message | CallbackQuery
    ) -> Self:
        message = event.message if isinstance(event, CallbackQuery) else event
        assert message
        # A reply thread has a thread id too.
        in_topic = isinstance(message, Message) and message.is_topic_message
        topic = getattr(message, "message_thread_id", None) if in_topic else None
        masked = isinstance(event, Message) and event.sender_chat
        sender = None if masked else event.from_user
        ctx = cls(uow, bot, username, message.chat, topic or 0, sender, event)
        if ctx.private and isinstance(event, Message):
            person = await ctx.person()
            person.telegram_locale = known_locale(ctx.user.language_code)
            await presence.heard_from(uow, person, event.date.timestamp())
        return ctx

    @property
    def private(self) -> bool:
        return self.chat.type == "private"

    @property
    def user(self) -> User:
        if self.sender is None:
            raise Refusal("anonymous")
        return self.sender

    @property
    def asker(self) -> int:
        return self.sender.id if self.sender else 0

    @property
    def guest(self) -> Guest:
        return Guest(self.user.id, self.user.full_name)

    async def person(self) -> Person:
        return await self.uow.person(self.user.id)

    async def group(self) -> Group:
        if self.private:
            raise Refusal("group-only")
        group = await self.uow.group(self.chat.id)
        group.title = plain_name(self.chat.title or group.title, TITLE_WIDTH)
        return group

    async def table_here(self) -> Table | None:
        table_id = (await self.group()).tables.get(self.topic)
        table = await self.uow.find_table(table_id) if table_id else None
        if table:
            groups.reconnect(self.uow, table)
        return table

    async def table(self) -> Table:
        if table := await self.table_here():
            return table
        raise Refusal("no-table", bot=self.username)

    async def translator(self) -> Translator:
        """The language of this chat."""
        if not self.private:
            return translator_for((await self.group()).locale)
        person = await self.person()
        if not person.locale and (tables := await self.uow.tables(person)):
            tapped = getattr(self.event, "data", None) or ""
            return translator_for(next((t for t in tables if t.id in tapped), tables[-1]).locale)
        return translator_for(person.locale or self.telegram_locale)

    @property
    def telegram_locale(self) -> str:
        return known_locale(self.user.language_code) or self.uow.app.default_locale

    async def own_translator(self) -> Translator:
        """The language of what the sender alone sees."""
        locale = (await self.person()).locale
        return translator_for(locale) if locale else await self.translator()

    async def toast(self, key: str, **details: str | int) -> AnswerCallbackQuery:
        assert isinstance(self.event, CallbackQuery)
        return self.event.answer((await self.own_translator())(key, **details))

    def reply(self, screen: Screen, **details: Any) -> None:
        outgoing = OutboxMessage.of(screen, self.uow.now, topic=self.topic, **details)
        # In a group, one person has at most one unsent reply to each command.
        asked = (getattr(self.event, "text", None) or "").partition(" ")[0]
        subject = screen.text if self.private else f"{self.asker} {self.topic} {asked}"
        name = blake2b(subject.encode(errors="replace"), digest_size=6).hexdigest()
        self.uow.tx.post(self.chat.id, name, outgoing)

    async def say(self, key: str, **details: str | int) -> None:
        self.reply(Screen((await self.translator())(key, **details)))

    def show(self, screen: Screen) -> None:
        """Turn the tapped message into this screen; for a command, reply with it."""
        if isinstance(self.event, Message):
            self.reply(screen)
            return
        tapped = self.event.message
        assert tapped
        outgoing = OutboxMessage.of(
            screen,
            self.uow.now,
            topic=self.topic,
            replaces=tapped.message_id,
            replaces_photo=bool(getattr(tapped, "photo", None)),
        )
        self.uow.tx.post(self.chat.id, f"edit:{tapped.message_id}", outgoing)

    async def conclude(self, key: str, **details: str | int) -> None:
        self.show(Screen((await self.translator())(key, **details)))

    async def is_admin(self) -> bool:
        """Asked each time, since rights change without the bot being told."""
        if self.sender is None:
            masked_as = getattr(self.event, "sender_chat", None)
            return masked_as is not None and masked_as.id == self.chat.id
        try:
            member = await self.bot.get_chat_member((await self.group()).chat_id, self.sender.id)
        except CALL_ERRORS:
            raise Refusal("rights-unknown") from None
        return member.status in ("creator", "administrator")

    async def managed_group(self) -> Group:
        """The group, if the sender may change its settings and open its lobbies."""
        group = await self.group()
        if group.admins_only and not await self.is_admin():
            raise Refusal("admins-only")
        return group


async def in_private(_: Message, ctx: UpdateContext) -> bool:
    return ctx.private


async def in_group(_: Message, ctx: UpdateContext) -> bool:
    return not ctx.private
