"""What Telegram knows: users, chats and the messages in them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from tgbot.playground.markup import Entity, Formatted
from tgbot.support.clock import Clock

Json = dict[str, Any]
T = TypeVar("T")

BOT_ID = 7_000_000_001
BOT_USERNAME = "StolykPlaygroundBot"


@dataclass(eq=False)
class User:
    id: int
    name: str
    language_code: str | None = None
    username: str | None = None
    is_bot: bool = False
    started: bool = False  # has written to the bot, or allowed it to write
    blocked: bool = False  # has blocked the bot
    deactivated: bool = False
    chat: Chat = field(init=False, repr=False)  # with the bot

    def __post_init__(self) -> None:
        self.chat = Chat(self.id, self.name)


class File(NamedTuple):
    id: str
    name: str
    content: bytes


class Answer(NamedTuple):
    """What the bot said to a tap."""

    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(eq=False)
class Query:
    """A tap that waits for its answer."""

    asked_at: float
    answer: Answer | None = None


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None
    url: str | None
    style: str | None
    message: Message = field(compare=False, repr=False)
    app: str | None = None  # a Mini App's address


@dataclass(eq=False)
class Message:
    """Edits change it in place."""

    id: int
    chat: Chat = field(repr=False)
    sender: User = field(repr=False)
    sent_at: float
    html: str = ""  # as the sender wrote it
    formatted: Formatted = field(default=Formatted(""), repr=False)
    markup: list[list[Json]] = field(default_factory=list, repr=False)
    photo: File | None = field(default=None, repr=False)
    document: File | None = field(default=None, repr=False)
    topic: int | None = None
    reply_to: Message | None = field(default=None, repr=False)
    silent: bool = False
    preview: bool = False  # of a link in its text
    edited_at: float | None = None
    extras: Json = field(default_factory=dict, repr=False)  # service fields, sender_chat

    @property
    def text(self) -> str:
        """The text or caption, without markup."""
        return self.formatted.text

    @property
    def entities(self) -> tuple[Entity, ...]:
        return self.formatted.entities

    @property
    def keyboard(self) -> list[list[Button]]:
        return [
            [
                Button(
                    key["text"],
                    key.get("callback_data"),
                    key.get("url"),
                    key.get("style"),
                    self,
                    key.get("web_app", {}).get("url"),
                )
                for key in row
            ]
            for row in self.markup
        ]

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    def button(self, label: str) -> Button | None:
        """The first button whose label contains `label`."""
        return next((button for button in self.buttons if label in button.label), None)

    def made_up_button(self, data: str) -> Button:
        """A button that was never shown: callback data is client input."""
        return Button("", data, None, None, self)


@dataclass(eq=False)
class Chat:
    """A user's private chat with the bot; `Group` is the other kind."""

    id: int
    title: str
    type: str = "private"
    by_id: dict[int, Message] = field(default_factory=dict, repr=False)
    topics: dict[int, bool] = field(default_factory=dict)  # id -> is open
    last_message_id: int = field(default=0, repr=False)
    watchers: set[asyncio.Event] = field(default_factory=set, repr=False)

    @property
    def messages(self) -> list[Message]:
        """All that the chat shows now, oldest first."""
        return list(self.by_id.values())

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self.by_id.values() if message.sender.id == BOT_ID]

    @property
    def last(self) -> Message | None:
        """The bot's newest message."""
        return self.find("")

    def find(self, text: str) -> Message | None:
        """The bot's newest message that contains `text`."""
        newest_first = reversed(self.by_id.values())
        return next((m for m in newest_first if m.sender.id == BOT_ID and text in m.text), None)

    def button(self, label: str) -> Button | None:
        """The newest button whose label contains `label`."""
        return next(filter(None, (m.button(label) for m in reversed(self.by_id.values()))), None)


@dataclass(eq=False)
class Group(Chat):
    # By user id: creator, administrator, member, restricted, left or kicked.
    statuses: dict[int, str] = field(default_factory=dict, repr=False)
    is_forum: bool = False
    general_closed: bool = False
    is_direct_messages: bool = False  # a channel's
    refusal: str = ""  # what a 400 says to every message, of which the bot gets no word
    anonymous: set[int] = field(default_factory=set)  # admins whom getChatMember calls "left"
    photos_allowed: bool = True
    hides_members: bool = False  # getChatMember fails unless the bot is an admin
    migrated_to: Group | None = None

    def status(self, user_id: int) -> str:
        return self.statuses.get(user_id, "left")

    def has(self, user_id: int) -> bool:
        return self.status(user_id) not in ("left", "kicked")


class World:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.bot = User(BOT_ID, "Stolyk", username=BOT_USERNAME, is_bot=True)
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, File] = {}
        self.queries: dict[str, Query] = {}
        self._watchers: set[asyncio.Event] = set()

    def add_file(self, name: str, content: bytes) -> File:
        file = File(f"file-{len(self.files) + 1}", name, content)
        return self.files.setdefault(file.id, file)

    def post(self, chat: Chat, sender: User, **fields: Any) -> Message:
        chat.last_message_id += 1
        message = Message(chat.last_message_id, chat, sender, self.clock(), **fields)
        chat.by_id[message.id] = message
        self.changed(chat)
        return message

    def delete(self, message: Message) -> None:
        message.chat.by_id.pop(message.id, None)
        self.changed(message.chat)

    def changed(self, chat: Chat | None = None) -> None:
        for watcher in self._watchers:
            watcher.set()
        for watcher in chat.watchers if chat else ():
            watcher.set()

    async def until(self, predicate: Callable[[], T | None], chats: Iterable[Chat] = ()) -> T:
        """Asks again after each change in `chats`, or anywhere if none are given."""
        woken = asyncio.Event()
        places = [chat.watchers for chat in chats] or [self._watchers]
        for watchers in places:
            watchers.add(woken)
        try:
            while not (value := predicate()):
                woken.clear()
                await woken.wait()
            return value
        finally:
            for watchers in places:
                watchers.discard(woken)
