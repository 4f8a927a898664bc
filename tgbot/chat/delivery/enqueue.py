"""What a write adds to the chats' queue: chats to repaint, and messages for their outboxes."""

from collections.abc import Sequence
from typing import NamedTuple

from tgbot.chat.delivery.outbox import Action, OutboxMessage
from tgbot.chat.delivery.queue import HEAD_START, QUEUE, ChatRef, Rank, key_of
from tgbot.nights.model import NightNotice
from tgbot.store import Script
from tgbot.store.connection import Command
from tgbot.store.transaction import Extension, Transaction
from tgbot.tables.model.notice import Notice


class _Repaint(NamedTuple):
    rank: Rank
    within: float
    table_id: str


class ChatWrites(Extension):
    procedures = Script.load(__package__, "enqueue")

    def __init__(self, tx: Transaction) -> None:
        super().__init__(tx)
        self._repaints: dict[ChatRef, _Repaint] = {}
        self._urgent: dict[ChatRef, bool] = {}

    def repaint(
        self, chat: ChatRef, rank: Rank = Rank.ONLOOKER, *, within: float = 0, table_id: str = ""
    ) -> None:
        """With `within`, it waits so many seconds for further changes.

        With `table_id`, it is skipped if the chat's person is watching that table in the app.
        """
        if earlier := self._repaints.get(chat):
            rank, within, table_id = min(rank, earlier.rank), min(within, earlier.within), ""
        self._repaints[chat] = _Repaint(rank, within, table_id)

    def hurry(self, chat: ChatRef, *, tapped: bool = False) -> None:
        """If this write changes the chat, it is urgent: its person must act, or has `tapped`."""
        self._urgent[chat] = tapped or self._urgent.get(chat, False)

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

    def put(
        self, chat: ChatRef, document: OutboxMessage | Notice | NightNotice, *names: str
    ) -> None:
        keys = map(document.key, names)
        self.tx.commands.append(("POST", self._key(chat), document.to_json(), *keys))
        self.repaint(chat, Rank.RESULT)

    def withdraw(self, chat: ChatRef, key: str) -> None:
        """Take an unsent document out of a chat's outbox."""
        self.tx.commands.append(("HDEL", self._key(chat), key))

    def erase(self, chat: ChatRef) -> None:
        self.tx.commands.append(("DEL", self._key(chat)))

    def last_commands(self) -> list[Command]:
        if not (repaints := self._repaints):
            return []
        # When a process falls behind, whoever has tapped goes first, and then whoever must act.
        for chat, tapped in self._urgent.items():
            if tapped and chat in repaints:
                repaints[chat] = _Repaint(Rank.URGENT, -HEAD_START, "")
            elif chat in repaints:
                repaints[chat] = _Repaint(Rank.URGENT, -HEAD_START / 2, repaints[chat].table_id)
        now = self.tx.now
        self.tx.wake(QUEUE, now + min(each.within for each in repaints.values()))
        chats = (
            f"{chat.kind}:{chat.id}:{rank}:{now + within}:{table_id}"
            for chat, (rank, within, table_id) in repaints.items()
        )
        return [("REPAINT", self.tx.store.prefix, now, " ".join(chats))]

    def _key(self, chat: ChatRef) -> str:
        return key_of(self.tx.store, chat.id)
