"""Who sent an update and from where, and the ways to answer them."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Self

from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Chat, Message

from tgbot.chat.delivery import resend
from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.outbox import Replace, Send
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.handlers import origin
from tgbot.chat.renderer import Renderer
from tgbot.chat.screens.buttons import CloseTap
from tgbot.chat.screens.night_context import NightContext
from tgbot.chat.screens.screen import Button, Screen
from tgbot.nights.model import Night
from tgbot.support.i18n import Translator, known_locale, translator_for
from tgbot.tables import presence, rights
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.group import Group
from tgbot.tables.model.language import locale_for
from tgbot.tables.model.person import Person
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork

MOST_WAITING_REPLIES = 3  # for one person in a group; a further one takes the place of the last


@dataclass(frozen=True)
class UpdateContext:
    """It has no Bot API client, since a handler runs inside a transaction."""

    uow: UnitOfWork
    renderer: Renderer
    event: Message | CallbackQuery
    actor: Actor
    chat: ChatRef
    details: Chat
    topic: int
    guards_taps: bool  # against a double tap

    @classmethod
    async def begin(
        cls,
        uow: UnitOfWork,
        renderer: Renderer,
        event: Message | CallbackQuery,
        *,
        guards_taps: bool = False,
    ) -> Self:
        message = event.message if isinstance(event, CallbackQuery) else event
        assert message
        topic = await origin.topic_of(uow, message)
        chat = ChatRef("person" if message.chat.type == "private" else "group", message.chat.id)
        actor = await origin.actor_of(uow, event, message.chat)
        ctx = cls(uow, renderer, event, actor, chat, message.chat, topic, guards_taps)
        ctx.chats.hurry(chat, tapped=True)
        if chat.private and isinstance(event, Message):
            person = await ctx.person()
            person.telegram_locale = ctx.telegram_locale
            await resend.heard_from(uow, person, event.date.timestamp())
            ctx.chats.set_home_topic(chat, topic)
        elif isinstance(event, Message):
            ctx.chats.reopen(chat)
        return ctx

    @property
    def private(self) -> bool:
        return self.chat.private

    @property
    def chats(self) -> ChatWrites:
        return ChatWrites.of(self.uow.tx)

    @property
    def username(self) -> str:
        return self.renderer.bot

    @property
    def asker(self) -> int:
        """The sender in a button, where 0 is an anonymous one."""
        return self.actor.user or 0

    @property
    def message_date(self) -> float:
        """When the message was sent, or the one that has the tapped button. 0 if it is not told."""
        message = self.event.message if isinstance(self.event, CallbackQuery) else self.event
        return message.date.timestamp() if isinstance(message, Message) else 0

    @property
    def own_chat(self) -> ChatRef:
        return ChatRef("person", self.actor.id)

    async def person(self) -> Person:
        return await self.uow.person(self.actor.id)

    async def group(self) -> Group:
        group = await rights.group_of(self.uow, self.actor)
        group.title = self.details.title or group.title
        return group

    async def table_topic(self) -> int:
        """A group with no topics, or none any more, means its table wherever that was opened."""
        tables = (await self.group()).tables
        if self.topic or self.details.is_forum or 0 in tables:
            return self.topic
        return next(iter(tables), 0)

    async def table_here(self) -> Table | None:
        if table := await self.uow.table_in(await self.group(), await self.table_topic()):
            presence.group_reached(self.uow, table)
        return table

    async def table(self) -> Table:
        if table := await self.table_here():
            return table
        raise Refusal("no-table")

    @property
    def telegram_locale(self) -> str | None:
        user = self.event.from_user
        return known_locale(user.language_code) if user else None

    async def host_locale(self) -> str:
        """For a table that the sender opens in private. They can be written to, having tapped."""
        person = await self.person()
        # A tap may be all that we have had from them since /forget.
        await resend.heard_from(self.uow, person, person.heard_at)
        person.telegram_locale = self.telegram_locale
        return locale_for(None, telegram=self.telegram_locale, default=self.uow.core.default_locale)

    async def translator(self) -> Translator:
        """For what this chat shows."""
        return await self._translator(await self.person() if self.private else None)

    async def own_translator(self) -> Translator:
        """For what the sender alone sees."""
        return await self._translator(await self.person())

    async def _translator(self, reader: Person | None) -> Translator:
        place = None
        if not self.private:
            place = (await self.group()).locale
        elif reader and not reader.locale and (tables := await self.uow.tables(reader)):
            tapped = getattr(self.event, "data", None) or ""
            place = next(
                (table for table in tables if table.id in tapped), tables[-1]
            ).shared_locale
        default = self.uow.core.default_locale
        return translator_for(
            locale_for(reader, place=place, telegram=self.telegram_locale, default=default)
        )

    async def night_context(self, night: Night) -> NightContext:
        """For what this chat shows."""
        reader = await self.person() if self.private else None
        return self.renderer.night_context(night, reader, self.uow.now)

    async def toast(self, key: str, **details: str | int) -> AnswerCallbackQuery:
        assert isinstance(self.event, CallbackQuery)
        return self.event.answer((await self.own_translator())(key, **details))

    def reply(self, screen: Screen, points_to: str | None = None) -> None:
        """In a group, it goes away after a while."""
        names = [f"{self.asker}-{number}" for number in range(MOST_WAITING_REPLIES)]
        if self.private:
            names = [blake2b(screen.text.encode(errors="replace"), digest_size=6).hexdigest()]
        reply = Send(screen=screen, fleeting=not self.private, points_to=points_to)
        self.chats.post(self.chat, names, reply, topic=self.topic)

    async def say(self, key: str, **details: str | int) -> None:
        self.reply(Screen((await self.translator())(key, **details)))

    def show(self, screen: Screen, *, fleeting: bool = False) -> None:
        """Turn the tapped message into this screen; for a command, reply with it."""
        if isinstance(self.event, Message):
            self.reply(screen)
            return
        tapped = self.event.message
        assert tapped
        message_id, is_photo = tapped.message_id, bool(getattr(tapped, "photo", None))
        edit = Replace(screen=screen, message_id=message_id, is_photo=is_photo, fleeting=fleeting)
        self.chats.post(self.chat, f"edit:{message_id}", edit, topic=self.topic)

    async def answer(self, screen: Screen, owner: int = 0) -> None:
        """Show something to read. In a group it has Close, for its `owner` or else for anyone."""
        if not self.private:
            close = Button((await self.translator())("button-close"), CloseTap(asker=owner).pack())
            screen = screen._replace(keyboard=[*screen.keyboard, [close]])
        self.show(screen, fleeting=not self.private)

    async def conclude(self, key: str, **details: str | int) -> None:
        self.show(Screen((await self.translator())(key, **details)))


async def in_private(_: Message, ctx: UpdateContext) -> bool:
    return ctx.private


async def in_group(_: Message, ctx: UpdateContext) -> bool:
    return not ctx.private
