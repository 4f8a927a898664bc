"""One compare-and-set write of everything that an update or a timer changes."""

from dataclasses import dataclass
from typing import TypeVar, cast

from tgbot.store.connection import Arg
from tgbot.store.document import Document
from tgbot.store.store import Store

D = TypeVar("D", bound=Document)


class ConflictError(Exception):
    """Something that was read has changed since. Nothing was written."""


class RepeatedUpdateError(Exception):
    """This update was applied before. Nothing was written."""


@dataclass(slots=True)
class _Held:
    stored: bytes  # what Redis had; empty for nothing
    document: Document | None
    unchanged: bytes  # what the document must differ from to be worth a write


class Transaction:
    """Read documents, change them in place, and commit: whatever changed is written."""

    def __init__(self, store: Store, now: float) -> None:
        self._store = store
        self._prefix = store.prefix
        self._now = now
        self._held: dict[str, _Held] = {}
        self._commands: list[tuple[Arg, ...]] = []
        self._chats: dict[int, None] = {}
        self._timers: dict[str, float | None] = {}

    async def get(self, model: type[D], name: str | int, blank: D | None = None) -> D | None:
        """The stored document. `blank` stands in for a missing one, and is kept only if changed."""
        key = model.key(name)
        if key not in self._held:
            (stored,) = await self._store.fetch([key])
            document = model.from_json(stored, name) if stored else None
            self._held[key] = _Held(
                stored or b"", document, document.to_json() if document else b""
            )
        held = self._held[key]
        if held.document is None and blank is not None:
            held.document = blank
            held.unchanged = held.stored or blank.to_json()
        return cast(D | None, held.document)

    async def get_or(self, name: str | int, blank: D) -> D:
        return await self.get(type(blank), name, blank) or blank

    def put(self, name: str | int, document: Document) -> None:
        """Replace a document that was read, or add one that must not exist yet."""
        self._held.setdefault(document.key(name), _Held(b"", None, b"")).document = document

    def put_once(self, name: str, document: Document) -> None:
        self._commands.append(("SET", self._prefix + document.key(name), document.to_json(), "NX"))

    def delete(self, model: type[Document], name: str | int) -> None:
        key = model.key(name)
        if key in self._held:
            self._held[key].document = None
        else:
            self._commands.append(("DEL", self._prefix + key))

    def repaint(self, chat_id: int) -> None:
        self._chats[chat_id] = None

    def post(self, chat_id: int, name: str, outgoing: Document) -> None:
        """Add a message to a chat's outbox. It replaces an unsent one of the same name."""
        key = f"{self._prefix}chat:{chat_id}"
        self._commands.append(("POST", key, outgoing.key(name), outgoing.to_json()))
        self.repaint(chat_id)

    def set_timer(self, table_id: str, due: float | None) -> None:
        self._timers[table_id] = due

    def add_move(self, table_id: str, seat: int, code: str) -> None:
        self._commands.append(("RPUSH", f"{self._prefix}moves:{table_id}", f"{seat} {code}"))

    def expire_moves(self, table_id: str, seconds: int) -> None:
        self._commands.append(("EXPIRE", f"{self._prefix}moves:{table_id}", seconds))

    async def moves(self, table_id: str) -> list[tuple[int, str]]:
        stored = await self._store.call("LRANGE", f"{self._prefix}moves:{table_id}", 0, -1)
        return [(int(seat), code.decode()) for seat, code in map(bytes.split, stored)]

    async def commit(self, update: tuple[int, int] | None = None) -> None:
        """`update` is the id of the update being applied, and for how long to remember it."""
        commands = [*self._writes(), *self._commands]
        if not commands and not self._chats:
            # A move that comes again finds itself stale, and must not be told that it failed.
            if update and any(await self._store.fetch([f"seen:{update[0]}"])):
                raise RepeatedUpdateError
            return
        expected = {self._prefix + key: held.stored for key, held in self._held.items()}
        if update:
            seen = f"{self._prefix}seen:{update[0]}"
            expected = {seen: b"", **expected}
            commands.append(("SET", seen, 1, "EX", update[1]))
        changed = await self._store.run(
            "commit",
            list(expected),
            *expected.values(),
            self._prefix,
            self._now,
            " ".join(map(str, self._chats)),
            *(arg for command in commands for arg in (len(command), *command)),
        )
        if changed:
            raise RepeatedUpdateError if update and changed == 1 else ConflictError
        if self._chats:
            self._store.chat_alarm.set_for(self._now)
        for due in self._timers.values():
            if due is not None:
                self._store.timer_alarm.set_for(due)

    def _writes(self) -> list[tuple[Arg, ...]]:
        writes: list[tuple[Arg, ...]] = []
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
