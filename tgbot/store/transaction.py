"""One compare-and-set write of everything that an update or a timer changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar, cast

from tgbot.store import signals
from tgbot.store.chats import ChatRef, Rank, watched_tables
from tgbot.store.connection import Command, StoreAwayError, by_name, packed
from tgbot.store.document import Document, Json
from tgbot.store.store import Store
from tgbot.support.clock import DAY, MINUTE

D = TypeVar("D", bound=Document)

_RECEIPT_LIFETIME = 2 * DAY  # longer than any timer; it clears one that came after its table's end
_WATCH_LIFETIME = MINUTE  # longer than any watch


class ConflictError(Exception):
    """Something that was read has changed since. Nothing was written."""


class RepeatedUpdateError(Exception):
    """This update was applied before. Nothing was written."""


@dataclass(slots=True)
class _Held:
    stored: bytes  # what Redis had; empty for nothing
    document: Document | None
    unchanged: bytes  # what the document must differ from to be worth a write
    former: Json | None = None  # what Redis had, if that is in an older format


class Transaction:
    """Read documents, change them in place, and commit: whatever changed is written."""

    def __init__(self, store: Store, now: float) -> None:
        self._store = store
        self._prefix = store.prefix
        self._now = now
        self._held: dict[str, _Held] = {}
        self.commands: list[Command] = []
        self._chats: dict[ChatRef, Rank] = {}
        self._urgent: dict[ChatRef, None] = {}
        self._preloaded: dict[str, bytes | None] = {}
        self._receipts: dict[str, dict[str, float]] = {}  # by table, those of this write
        self._timers: dict[str, float | None] = {}

    async def preload(self, *keys: str) -> None:
        """Fetch in one trip the documents that are about to be read."""
        if keys:
            self._preloaded.update(zip(keys, await self._store.fetch(keys), strict=True))

    async def get(self, model: type[D], name: str | int, blank: D | None = None) -> D | None:
        """The stored document. `blank` stands in for a missing one, and is kept only if changed."""
        key = model.key(name)
        if key not in self._held:
            if key not in self._preloaded:
                await self.preload(key)
            stored = self._preloaded[key] or b""
            document, former = model.open(stored, name) if stored else (None, None)
            unchanged = document.to_json() if document else b""
            self._held[key] = _Held(stored, document, unchanged, former)
        held = self._held[key]
        if held.document is None and blank is not None:
            held.document = blank
            held.unchanged = held.stored or blank.to_json()
        return cast(D | None, held.document)

    async def get_or(self, name: str | int, blank: D) -> D:
        return await self.get(type(blank), name, blank) or blank

    def keep(self, model: type[Document], name: str | int) -> None:
        """Store a document that was read, even if it is a blank that nothing has changed."""
        held = self._held[model.key(name)]
        held.unchanged = held.stored

    def rewrite_if_outdated(self, model: type[Document], name: str | int) -> Json | None:
        """If what was read is in an older format, write it in today's, and return it once."""
        held = self._held[model.key(name)]
        former, held.former = held.former, None
        if former:
            self.keep(model, name)
        return former

    def put(self, name: str | int, document: Document) -> None:
        """Replace a document that was read, or add one that must not exist yet."""
        self._held.setdefault(document.key(name), _Held(b"", None, b"")).document = document

    def put_once(self, name: str, document: Document) -> None:
        self.commands.append(("SET", self._prefix + document.key(name), document.to_json(), "NX"))

    def expire(self, model: type[Document], name: str | int, seconds: int | None) -> None:
        """After this write's own changes to it. With None, it is kept for good."""
        key = self._prefix + model.key(name)
        self.commands.append(("PERSIST", key) if seconds is None else ("EXPIRE", key, seconds))

    def delete(self, model: type[Document], name: str | int) -> None:
        key = model.key(name)
        if key in self._held:
            self._held[key].document = None
        else:
            self.commands.append(("DEL", self._prefix + key))

    def repaint(self, chat: ChatRef, rank: Rank = Rank.ONLOOKER) -> None:
        self._chats[chat] = min(rank, self._chats.get(chat, rank))

    def hurry(self, chat: ChatRef) -> None:
        """If this write changes the chat, it is urgent. The first such chat is painted first."""
        self._urgent[chat] = None

    def reopen(self, chat: ChatRef) -> None:
        """A chat that has refused the bot is worth a try at once."""
        self.commands.append(("HSET", f"{self._prefix}chat:{chat.id}", "opened", 1))
        self.repaint(chat)

    def set_home_topic(self, chat: ChatRef, topic: int) -> None:
        self.commands.append(("HSET", f"{self._prefix}chat:{chat.id}", "topic", topic))
        self.repaint(chat)

    def withdraw(self, chat: ChatRef, key: str) -> None:
        """Take an unsent document out of a chat's outbox."""
        self.commands.append(("HDEL", f"{self._prefix}chat:{chat.id}", key))

    def drop_chat(self, chat: ChatRef) -> None:
        self.commands.append(("DEL", f"{self._prefix}chat:{chat.id}"))

    def post(self, chat: ChatRef, name: str, document: Document) -> None:
        """Add to a chat's outbox. It replaces an unsent document of the same kind and name."""
        self.post_in_turn(chat, [name], document)

    def post_in_turn(self, chat: ChatRef, names: Sequence[str], document: Document) -> None:
        """Post under the first of these names that is free, or else under the last."""
        key = f"{self._prefix}chat:{chat.id}"
        self.commands.append(("POST", key, document.to_json(), *map(document.key, names)))
        self.repaint(chat, Rank.RESULT)

    def set_timer(self, table_id: str, due: float | None) -> None:
        self._timers[table_id] = due

    def set_group_timer(self, chat_id: int, due: float | None) -> None:
        key = f"{self._prefix}due:groups"
        self.commands.append(("ZREM", key, chat_id) if due is None else ("ZADD", key, due, chat_id))

    def add_move(self, table_id: str, seat: int, code: str) -> None:
        self.commands.append(("RPUSH", f"{self._prefix}moves:{table_id}", f"{seat} {code}"))

    def expire_moves(self, table_id: str, seconds: int) -> None:
        self.commands.append(("EXPIRE", f"{self._prefix}moves:{table_id}", seconds))

    async def moves(self, table_id: str) -> list[tuple[int, str]]:
        stored = await self._store.call("LRANGE", f"{self._prefix}moves:{table_id}", 0, -1)
        return [(int(seat), code.decode()) for seat, code in map(bytes.split, stored)]

    def add_receipt(self, table_id: str, decision: int, user: int, at: float) -> None:
        """Note when a person was shown a decision. The first stands, and none can lose a race."""
        key, field = f"{self._prefix}shown:{table_id}", f"{decision}:{user}"
        self._receipts.setdefault(table_id, {}).setdefault(field, at)
        self.commands += [("HSETNX", key, field, at), ("EXPIRE", key, _RECEIPT_LIFETIME)]

    def withdraw_receipt(self, table_id: str, decision: int, user: int) -> None:
        self.commands.append(("HDEL", f"{self._prefix}shown:{table_id}", f"{decision}:{user}"))

    def clear_receipts(self, table_id: str) -> None:
        self.commands.append(("DEL", f"{self._prefix}shown:{table_id}"))

    async def receipts(self, table_id: str, decision: int) -> dict[int, float]:
        """By user, when they were first shown this decision."""
        flat = await self._store.call("HGETALL", f"{self._prefix}shown:{table_id}")
        stored = {field: float(at) for field, at in by_name(flat).items()}
        return {
            int(field.partition(":")[2]): at
            for field, at in (self._receipts.get(table_id, {}) | stored).items()
            if field.startswith(f"{decision}:")
        }

    def signal(self, topic: str) -> None:
        """Wake the topic's `Subscriber`s, in every process."""
        self.commands.append(("PUBLISH", signals.channel(self._store, topic), ""))

    def set_watch(self, user: int, table_id: str, watcher: str, until: float) -> None:
        key = f"{self._prefix}watches:{user}"  # as claim_chats.lua spells it
        self.commands += [
            ("ZREMRANGEBYSCORE", key, "-inf", self._now),
            ("ZADD", key, until, f"{table_id}:{watcher}"),
            ("EXPIRE", key, _WATCH_LIFETIME),
        ]

    def clear_watch(self, user: int, table_id: str, watcher: str) -> None:
        self.commands.append(("ZREM", f"{self._prefix}watches:{user}", f"{table_id}:{watcher}"))

    async def watched(self, user: int) -> dict[str, float]:
        key = f"{self._prefix}watches:{user}"
        found = await self._store.call("ZRANGEBYSCORE", key, f"({self._now}", "+inf", "WITHSCORES")
        return watched_tables(found)

    async def commit(self, update: tuple[int, int] | None = None) -> None:
        """`update` is the id of the update being applied, and for how long to remember it."""
        commands = [*self._writes(), *self.commands]
        if not commands and not self._chats:
            # A move that comes again finds itself stale, and must not be told that it failed.
            if update and any(await self._store.fetch([f"seen:{update[0]}"])):
                raise RepeatedUpdateError
            return
        if self._store.write_fault:
            raise StoreAwayError(self._store.write_fault)
        if self._chats or self._timers:
            work = signals.channel(self._store, signals.WORK)
            commands.append(("WAKE", work, signals.WORK_MILLISECONDS))
        expected = {self._prefix + key: held.stored for key, held in self._held.items()}
        if update:
            seen = f"{self._prefix}seen:{update[0]}"
            expected = {seen: b"", **expected}
            commands.append(("SET", seen, 1, "EX", update[1]))
        ranks = {chat: Rank.URGENT for chat in self._urgent if chat in self._chats}
        ranks |= {chat: rank for chat, rank in self._chats.items() if chat not in ranks}
        changed = await self._store.run(
            "commit",
            list(expected),
            *expected.values(),
            self._prefix,
            self._now,
            " ".join(f"{chat.kind}:{rank}:{chat.id}" for chat, rank in ranks.items()),
            *packed(commands),
        )
        if changed:
            raise RepeatedUpdateError if update and changed == 1 else ConflictError
        if self._chats:
            self._store.chat_alarm.set_for(self._now)
        for due in self._timers.values():
            if due is not None:
                self._store.timer_alarm.set_for(due)

    def _writes(self) -> list[Command]:
        writes: list[Command] = []
        for key, held in self._held.items():
            if held.document is None:
                if held.stored:
                    writes.append(("DEL", self._prefix + key))
            elif (written := held.document.to_json()) != held.unchanged:
                expiry = ("EX", held.document.lifetime) if held.document.lifetime else ()
                writes.append(("SET", self._prefix + key, written, *expiry))
        timers = f"{self._prefix}due:timers"
        for table_id, due in self._timers.items():
            writes.append(
                ("ZREM", timers, table_id) if due is None else ("ZADD", timers, due, table_id)
            )
        return writes
