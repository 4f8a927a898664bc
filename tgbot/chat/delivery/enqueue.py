"""What a write adds to the chats' queue: chats to repaint, and messages for their outboxes."""

from collections.abc import Sequence

from tgbot.chat.delivery.outbox import Action, OutboxMessage
from tgbot.chat.delivery.queue import HEAD_START, QUEUE, ChatRef, Rank, key_of
from tgbot.store import Script
from tgbot.store.connection import Command
from tgbot.store.transaction import Extension, Transaction
from tgbot.tables.model.notice import Notice


class ChatWrites(Extension):
    procedures = Script.load(__package__, "enqueue")

    def __init__(self, tx: Transaction) -> None:
        super().__init__(tx)
        self._ranks: dict[ChatRef, Rank] = {}
        self._delays: dict[ChatRef, float] = {}
        self._urgent: dict[ChatRef, None] = {}

    def repaint(self, chat: ChatRef, rank: Rank = Rank.ONLOOKER, *, within: float = 0) -> None:
        """With `within`, it waits that many seconds for further changes, unless one cannot wait."""
        self._ranks[chat] = min(rank, self._ranks.get(chat, rank))
        self._delays[chat] = min(within, self._delays.get(chat, within))

    def hurry(self, chat: ChatRef) -> None:
        """If this write changes the chat, it is urgent. The first such chat is painted first."""
        self._urgent[chat] = None

    def reopen(self, chat: ChatRef) -> None:
        """A chat that has refused the bot is worth a try at once."""
        self.mark(chat, "opened", 1)

    def set_home_topic(self, chat: ChatRef, topic: int) -> None:
        self.mark(chat, "topic", topic)

    def mark(self, chat: ChatRef, field: str, value: int) -> None:
        """Leave word for the next holder of the chat's `Lease`."""
        self.tx.commands.append(("HSET", self._key(chat), field, value))
        self.repaint(chat)

    def post(
        self,
        chat: ChatRef,
        name: str | Sequence[str],
        action: Action,
        *,
        topic: int = 0,
        vital: bool = False,
        not_before: float = 0,
    ) -> None:
        """Add to a chat's outbox, in place of an unsent message of that name.

        Of several names it takes the first that is free, or else the last.
        """
        message = OutboxMessage(
            action=action,
            posted_at=max(self.tx.now, not_before),
            topic=topic,
            vital=vital,
            not_before=not_before,
        )
        self.put(chat, message, *([name] if isinstance(name, str) else name))

    def put(self, chat: ChatRef, document: OutboxMessage | Notice, *names: str) -> None:
        keys = map(document.key, names)
        self.tx.commands.append(("POST", self._key(chat), document.to_json(), *keys))
        self.repaint(chat, Rank.RESULT)

    def withdraw(self, chat: ChatRef, key: str) -> None:
        """Take an unsent document out of a chat's outbox."""
        self.tx.commands.append(("HDEL", self._key(chat), key))

    def erase(self, chat: ChatRef) -> None:
        self.tx.commands.append(("DEL", self._key(chat)))

    def last_commands(self) -> list[Command]:
        if not self._ranks:
            return []
        # When a process falls behind, whoever has tapped goes first, and then whoever must act.
        urgent = [chat for chat in self._urgent if chat in self._ranks]
        for at, chat in enumerate(urgent):
            self._ranks[chat] = Rank.URGENT
            self._delays[chat] = -HEAD_START / 2 if at else -HEAD_START
        now = self.tx.now
        self.tx.wake(QUEUE, now + min(self._delays.values()))
        chats = (
            f"{chat.kind}:{rank}:{chat.id}:{now + self._delays[chat]}"
            for chat, rank in self._ranks.items()
        )
        return [("REPAINT", self.tx.store.prefix, now, " ".join(chats))]

    def _key(self, chat: ChatRef) -> str:
        return key_of(self.tx.store, chat.id)
