"""What people do in Telegram. Each action changes the world at once and returns its `Updates`."""

import asyncio
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from itertools import count
from typing import Any, Literal

from tgbot.playground.markup import parse_plain
from tgbot.playground.messaging import BOT_LINK
from tgbot.playground.update_sender import Result, UpdateSender
from tgbot.playground.wire import chat_json, member_json, message_json, user_json
from tgbot.playground.world import (
    BOT_ID,
    BOT_USERNAME,
    Button,
    Chat,
    File,
    Group,
    Json,
    Message,
    User,
    World,
)

_SUPERGROUP_IDS = -1_000_000_000_000
_CHANNEL = {"id": -1_009_999_999_999, "type": "channel", "title": "Channel"}
_ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
_CHANNEL_BOT = User(136817688, "Channel", username="Channel_Bot", is_bot=True)


@dataclass(eq=False)
class Updates:
    """What an action causes. Nothing is sent until it is awaited or `send` is called."""

    update_sender: UpdateSender
    updates: list[Json]
    message: Message | None = None  # what was said

    @property
    def update(self) -> Json:
        return self.updates[-1]

    def send(self) -> list[asyncio.Future[Result]]:
        """Queues the updates without waiting for the bot."""
        return [self.update_sender.send(update) for update in self.updates]

    def __await__(self) -> Generator[Any, None, Result]:
        """Waits until the bot has acknowledged every update, and gives the last one's result."""
        result = Result({})
        for sent in self.send():
            result = yield from sent.__await__()
        return result


class People:
    def __init__(self, world: World, update_sender: UpdateSender) -> None:
        self.world = world
        self.update_sender = update_sender
        self._ids = count(1001)
        self.update_ids = count(500_001)

    def add_user(
        self,
        name: str,
        language_code: str | None = "uk",
        *,
        username: str | None = None,
        started: bool = False,
        is_bot: bool = False,
    ) -> User:
        user = User(next(self._ids), name, language_code, username, is_bot, started)
        self.world.users[user.id] = user
        self.world.chats[user.id] = user.chat
        self.world.changed()
        return user

    def add_group(
        self,
        title: str,
        members: Iterable[User] = (),
        *,
        admins: Iterable[User] = (),
        supergroup: bool = False,
        forum: bool = False,
    ) -> Group:
        """A group without the bot. Its first admin is its creator."""
        group = Group(-next(self._ids), title, "group", is_forum=forum)
        if supergroup or forum:
            group.id, group.type = group.id + _SUPERGROUP_IDS, "supergroup"
        group.statuses = {user.id: "member" for user in members} | {
            user.id: "administrator" if rank else "creator" for rank, user in enumerate(admins)
        }
        self.world.chats[group.id] = group
        return group

    # Talking and tapping

    def say(
        self,
        user: User,
        text: str,
        chat: Chat | None = None,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        disguise: Literal["anonymous", "channel"] | None = None,
        age: float = 0,
        forwarded: bool = False,
        as_caption: bool = False,
    ) -> Updates:
        """Writes in `chat`, or else to the bot. `age` backdates the message by so many seconds."""
        chat = chat or user.chat
        extras: Json = {}
        if chat is user.chat:
            user.started, user.blocked = True, False
        if disguise == "anonymous":
            user, extras = _ANONYMOUS_ADMIN, {"sender_chat": chat_json(chat)}
        elif disguise == "channel":
            user, extras = _CHANNEL_BOT, {"sender_chat": _CHANNEL}
        if forwarded:
            extras["forward_origin"] = {"type": "user", "date": 1}  # its sender may be missing
        message = self.world.post(
            chat,
            user,
            photo=File("theirs", "photo.png", b"") if as_caption else None,
            html=text,
            formatted=parse_plain(text),
            topic=reply_to.topic if reply_to else topic,
            reply_to=reply_to,
            extras=extras,
        )
        message.sent_at -= age
        return Updates(self.update_sender, self._heard("message", message), message)

    def send_file(
        self,
        user: User,
        name: str,
        content: bytes,
        chat: Chat | None = None,
        reply_to: Message | None = None,
        *,
        caption: str = "",
        as_photo: bool = False,
    ) -> Updates:
        if (chat := chat or user.chat) is user.chat:
            user.started, user.blocked = True, False
        file, topic = self.world.add_file(name, content), reply_to.topic if reply_to else None
        message = self.world.post(
            chat,
            user,
            photo=file if as_photo else None,
            document=None if as_photo else file,
            html=caption,
            formatted=parse_plain(caption),
            topic=topic,
            reply_to=reply_to,
        )
        return Updates(self.update_sender, self._heard("message", message), message)

    def channel_post(self, group: Group) -> Message:
        """A post of the group's channel. Replies to it are its comments."""
        extras = {"sender_chat": _CHANNEL, "is_automatic_forward": True}
        return self.world.post(group, _CHANNEL_BOT, formatted=parse_plain("News"), extras=extras)

    def notice(self, user: User, **fields: object) -> Updates:
        """A service message in the user's chat."""
        message = self.world.post(user.chat, user, extras=fields)
        return self._updates([self._update("message", message_json(message))])

    def allow_writing(self, user: User) -> Updates:
        """Says yes to a Mini App that asks whether the bot may write to them."""
        user.started, user.blocked = True, False
        return self.notice(user, write_access_allowed={"from_request": True})

    def edit(self, message: Message, text: str) -> Updates:
        message.html, message.formatted = text, parse_plain(text)
        message.edited_at = self.world.clock()
        self.world.changed(message.chat)
        return Updates(self.update_sender, self._heard("edited_message", message), message)

    def delete(self, message: Message) -> None:
        """Bots are not told."""
        self.world.delete(message)

    def tap(self, user: User, button: Button) -> Updates:
        """Works for a button that is no longer shown too. A link to the bot is opened."""
        if button.url:
            return self.open_link(user, button.url)
        message, chat = button.message, button.message.chat
        inaccessible = {"message_id": message.id, "chat": chat_json(chat), "date": 0}
        query = {
            "id": str(next(self._ids)),
            "from": user_json(user),
            "message": message_json(message) if message.id in chat.by_id else inaccessible,
            "chat_instance": str(chat.id),
            "data": button.data,
        }
        return self._updates([self._update("callback_query", query)])

    def open_link(self, user: User, url: str, group: Group | None = None) -> Updates:
        """Follows a link to the bot and presses Start, or picks `group` for a startgroup link."""
        link = BOT_LINK.fullmatch(url)
        if link is None:
            raise ValueError(f"Not a link to the bot: {url}")
        payload = link["payload"] or ""
        if link["kind"] != "startgroup":
            silent = user.started and not link["kind"]
            return self._updates() if silent else self.say(user, f"/start {payload}".strip())
        if group is None:
            raise ValueError(f"A startgroup link needs a group: {url}")
        added = [] if group.has(BOT_ID) else self.add_bot(group, user).updates
        said = self.say(user, f"/start@{BOT_USERNAME} {payload}".strip(), group)
        return self._updates(added, said.updates)

    def block(self, user: User) -> Updates:
        user.blocked = True
        return self._updates(self._membership(user.chat, user, "member", "kicked"))

    def unblock(self, user: User) -> Updates:
        user.blocked = False
        return self._updates(self._membership(user.chat, user, "kicked", "member"))

    # Running a group

    def add_bot(self, group: Group, by: User, *, admin: bool = False) -> Updates:
        status = self._set_bot_status(group, by, "administrator" if admin else "member")
        service = self._service(group, by, new_chat_members=[user_json(self.world.bot)])
        return self._updates(status, service)

    def remove_bot(self, group: Group, by: User) -> Updates:
        service = self._service(group, by, left_chat_member=user_json(self.world.bot))
        return self._updates(service, self._set_bot_status(group, by, "kicked"))

    def bot_leaves(self, group: Group) -> Updates:
        return self._updates(self._set_bot_status(group, self.world.bot, "left"))

    def mute_bot(self, group: Group, by: User) -> Updates:
        return self._updates(self._set_bot_status(group, by, "restricted"))

    def unmute_bot(self, group: Group, by: User) -> Updates:
        return self._updates(self._set_bot_status(group, by, "member"))

    def join(self, user: User, group: Group) -> Updates:
        group.statuses[user.id] = "member"
        return self._updates(self._service(group, user, new_chat_members=[user_json(user)]))

    def leave(self, user: User, group: Group) -> Updates:
        group.statuses[user.id] = "left"
        return self._updates(self._service(group, user, left_chat_member=user_json(user)))

    def ban(self, user: User, group: Group, by: User) -> Updates:
        group.statuses[user.id] = "kicked"
        return self._updates(self._service(group, by, left_chat_member=user_json(user)))

    def migrate(self, group: Group, by: User) -> Updates:
        """Makes a supergroup, `group.migrated_to`. Old messages stay in the old chat."""
        new = group.migrated_to = self.add_group(group.title, supergroup=True)
        new.statuses, new.photos_allowed = dict(group.statuses), group.photos_allowed
        return self._updates(
            self._service(group, by, migrate_to_chat_id=new.id),
            self._service(new, by, migrate_from_chat_id=group.id),
            self._membership(new, by, "left", new.status(BOT_ID)) if new.has(BOT_ID) else [],
        )

    def add_topic(self, group: Chat) -> int:
        if isinstance(group, Group) and not group.is_forum:
            raise ValueError(f"{group.title} is not a forum")
        group.last_message_id += 1  # a topic is named by the id of its first message
        group.topics[group.last_message_id] = True
        return group.last_message_id

    def close_topic(self, group: Group, topic: int, by: User) -> Updates:
        group.topics[topic] = False
        return self._updates(self._service(group, by, topic, forum_topic_closed={}))

    def reopen_topic(self, group: Group, topic: int, by: User) -> Updates:
        group.topics[topic] = True
        return self._updates(self._service(group, by, topic, forum_topic_reopened={}))

    def delete_topic(self, group: Group, topic: int) -> None:
        del group.topics[topic]
        for message in group.messages:
            if message.topic == topic:
                self.world.delete(message)

    def _updates(self, *batches: list[Json]) -> Updates:
        return Updates(self.update_sender, [update for batch in batches for update in batch])

    def _update(self, kind: str, content: Json) -> Json:
        return {"update_id": next(self.update_ids), kind: content}

    def _heard(self, kind: str, message: Message) -> list[Json]:
        """In privacy mode a bot hears only commands and replies to itself in a group."""
        chat = message.chat
        for_bot = message.text.startswith(("/", f"@{BOT_USERNAME}")) or (
            message.reply_to is not None and message.reply_to.sender.id == BOT_ID
        )
        heard = not isinstance(chat, Group) or (
            chat.has(BOT_ID) and (for_bot or chat.status(BOT_ID) == "administrator")
        )
        return [self._update(kind, message_json(message))] if heard else []

    def _service(
        self, group: Group, by: User, topic: int | None = None, **fields: object
    ) -> list[Json]:
        message = self.world.post(group, by, topic=topic, extras=fields)
        return [self._update("message", message_json(message))] if group.has(BOT_ID) else []

    def _set_bot_status(self, group: Group, by: User, status: str) -> list[Json]:
        old, group.statuses[BOT_ID] = group.status(BOT_ID), status
        return self._membership(group, by, old, status)

    def _membership(self, chat: Chat, by: User, old: str, new: str) -> list[Json]:
        change = {
            "chat": chat_json(chat),
            "from": user_json(by),
            "date": int(self.world.clock()),
            "old_chat_member": member_json(self.world.bot, old),
            "new_chat_member": member_json(self.world.bot, new),
        }
        return [self._update("my_chat_member", change)]
