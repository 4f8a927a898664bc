"""What is stored beside a table's document: its timer, moves, receipts, watches and passes."""

from collections.abc import Iterable
from typing import NamedTuple

from tgbot.store import Store, Transaction, timers
from tgbot.store.connection import by_name
from tgbot.support.clock import DAY, MINUTE

_RECEIPT_LIFETIME = 3 * DAY  # longer than any timer; it clears one that came after its table's end
_WATCH_LIFETIME = MINUTE  # longer than any watch


class Receipt(NamedTuple):
    """When a person was shown a decision."""

    shown_at: float | None  # None: they have not been, or are waiting for a menu of it
    first_at: float | None
    held_at: float | None  # when they began to wait


def watched_tables(watches: list[bytes]) -> dict[str, float]:
    """From watches in the order of their ends, so that a table's longest one stands."""
    return {watch.partition(":")[0]: float(until) for watch, until in by_name(watches).items()}


class TableTransaction(Transaction):
    def __init__(self, store: Store, now: float, *, read_only: bool = False) -> None:
        super().__init__(store, now, read_only=read_only)
        self._receipts: dict[str, dict[str, float]] = {}  # by table, those of this write

    def set_timer(self, table_id: str, due: float | None) -> None:
        self.schedule(timers.TABLES, table_id, due)

    def set_group_timer(self, chat_id: int, due: float | None) -> None:
        self.schedule(timers.GROUPS, chat_id, due)

    def set_organizer_timer(self, queue: str, name: str, due: float | None) -> None:
        self.schedule(queue, name, due)
        if due is not None:
            self.wake(timers.TABLES, due)  # the one worker that fires all timers

    def add_move(self, table_id: str, seat: int, code: str) -> None:
        self.commands.append(("RPUSH", f"{self._prefix}moves:{table_id}", f"{seat} {code}"))

    def expire_moves(self, table_id: str, seconds: int) -> None:
        self.commands.append(("EXPIRE", f"{self._prefix}moves:{table_id}", seconds))

    async def moves(self, table_id: str) -> list[tuple[int, str]]:
        stored = await self.store.call("LRANGE", f"{self._prefix}moves:{table_id}", 0, -1)
        return [(int(seat), code.decode()) for seat, code in map(bytes.split, stored)]

    def add_receipt(self, table_id: str, decision: int, user: int, at: float) -> None:
        """Note when a person was shown a decision. The first stands, and none can lose a race."""
        key, field = f"{self._prefix}shown:{table_id}", f"{decision}:{user}"
        self._receipts.setdefault(table_id, {}).setdefault(field, at)
        self._mark_once(key, at, field, f"{field}:first")

    def withdraw_receipt(self, table_id: str, decision: int, user: int) -> None:
        key, field = f"{self._prefix}shown:{table_id}", f"{decision}:{user}"
        self.commands.append(("HDEL", key, field))
        self._mark_once(key, self.now, f"{field}:held")

    def _mark_once(self, key: str, at: float, *fields: str) -> None:
        self.commands += [("HSETNX", key, field, at) for field in fields]
        self.commands.append(("EXPIRE", key, _RECEIPT_LIFETIME))

    def clear_receipts(self, table_id: str) -> None:
        self.commands.append(("DEL", f"{self._prefix}shown:{table_id}"))

    async def receipts(
        self, table_id: str, decision: int, users: Iterable[int]
    ) -> dict[int, Receipt]:
        flat = await self.store.call("HGETALL", f"{self._prefix}shown:{table_id}")
        stored = {field: float(at) for field, at in by_name(flat).items()}
        marks = self._receipts.get(table_id, {}) | stored
        return {
            user: Receipt(*(marks.get(f"{decision}:{user}{e}") for e in ("", ":first", ":held")))
            for user in users
        }

    def set_watch(self, user: int, table_id: str, watcher: str, until: float) -> None:
        key = f"{self._prefix}watches:{user}"  # as claim_chats.lua spells it
        self.commands += [
            ("ZREMRANGEBYSCORE", key, "-inf", self.now),
            ("ZADD", key, until, f"{table_id}:{watcher}"),
            ("EXPIRE", key, _WATCH_LIFETIME),
        ]

    def clear_watch(self, user: int, table_id: str, watcher: str) -> None:
        self.commands.append(("ZREM", f"{self._prefix}watches:{user}", f"{table_id}:{watcher}"))

    async def watched(self, user: int) -> dict[str, float]:
        key = f"{self._prefix}watches:{user}"
        found = await self.store.call("ZRANGEBYSCORE", key, f"({self.now}", "+inf", "WITHSCORES")
        return watched_tables(found)

    def give_pass(self, chat_id: int, user: int) -> None:
        """They have shown in the group itself that they belong there."""
        self.commands.append(("SET", f"{self._prefix}pass:{chat_id}:{user}", 1, "EX", DAY))

    async def has_pass(self, chat_id: int, user: int) -> bool:
        return any(await self.store.fetch([f"pass:{chat_id}:{user}"]))
