"""One compare-and-set write of everything that an update or a timer changes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Self, TypeVar, cast

from tgbot.store import signals
from tgbot.store.connection import Command, StoreAwayError, packed
from tgbot.store.document import Document, Json
from tgbot.store.store import Script, Store

D = TypeVar("D", bound=Document)

_MOST_CACHED = 128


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

    def __init__(self, store: Store, now: float, *, read_only: bool = False) -> None:
        """The documents of a `read_only` one may be shared with others."""
        self._read_only = read_only
        self.store = store
        self._prefix = store.prefix
        self.now = now
        self._held: dict[str, _Held] = {}
        self.commands: list[Command] = []
        self.extensions: dict[type[Extension], Extension] = {}
        self._preloaded: dict[str, bytes | None] = {}
        self._scheduled: dict[tuple[str, str | int], float | None] = {}
        self._cached: dict[bytes, Document] = {}
        self._wakes: dict[str, float] = {}  # by queue

    async def preload(self, *keys: str) -> None:
        """Fetch in one trip the documents that are about to be read."""
        if keys:
            self._preloaded.update(zip(keys, await self.store.fetch(keys), strict=True))

    async def get(self, model: type[D], name: str | int, blank: D | None = None) -> D | None:
        """The stored document. `blank` stands in for a missing one, and is kept only if changed."""
        key = model.key(name)
        if key not in self._held:
            if key not in self._preloaded:
                await self.preload(key)
            stored = self._preloaded[key] or b""
            document, former, unchanged = self.store.recent.get(stored), None, stored
            if stored and not (document and self._read_only):
                opened, former = model.open(stored, name)
                document, unchanged = opened, stored if document else opened.to_json()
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

    def schedule(self, queue: str, member: str | int, due: float | None) -> None:
        """Set a member's time in a queue, or with None take it out."""
        self._scheduled[queue, member] = due

    def wake(self, queue: str, at: float) -> None:
        """After the write, this process's worker looks at the queue by then, and others soon."""
        self._wakes[queue] = min(at, self._wakes.get(queue, at))

    def signal(self, topic: str, payload: bytes = b"") -> None:
        """Wake the topic's `Subscriber`s, in every process."""
        self.commands.append(("PUBLISH", signals.channel(self.store, topic), payload))

    async def commit(self, update: tuple[int, int] | None = None) -> None:
        """`update` is the id of the update being applied, and for how long to remember it."""
        commands = [*self._writes(), *self.commands]
        for extension in self.extensions.values():
            commands += extension.last_commands()
        if not commands:
            # A move that comes again finds itself stale, and must not be told that it failed.
            if update and any(await self.store.fetch([f"seen:{update[0]}"])):
                raise RepeatedUpdateError
            return
        if self.store.write_fault:
            raise StoreAwayError(self.store.write_fault)
        if self._wakes:
            work = signals.channel(self.store, signals.WORK)
            commands.append(("WAKE", f"{self._prefix}woken", work, signals.WORK_MILLISECONDS))
        expected = {self._prefix + key: held.stored for key, held in self._held.items()}
        if update:
            seen = f"{self._prefix}seen:{update[0]}"
            expected = {seen: b"", **expected}
            commands.append(("SET", seen, 1, "EX", update[1]))
        # Before the write, so that a worker's claim travels right behind it.
        for queue, at in self._wakes.items():
            self.store.alarms[queue].set_for(at)
        script = _commit_with(*self.extensions)
        changed = await self.store.run(script, [*expected], *expected.values(), *packed(commands))
        if changed:
            raise RepeatedUpdateError if update and changed == 1 else ConflictError
        self.store.recent |= self._cached
        while len(self.store.recent) > _MOST_CACHED:
            del self.store.recent[next(iter(self.store.recent))]

    def _writes(self) -> list[Command]:
        writes: list[Command] = []
        for key, held in self._held.items():
            if held.document is None:
                if held.stored:
                    writes.append(("DEL", self._prefix + key))
                continue
            if (written := held.document.to_json()) != held.unchanged:
                expiry = ("EX", held.document.lifetime) if held.document.lifetime else ()
                writes.append(("SET", self._prefix + key, written, *expiry))
            if held.document.is_cached:
                self._cached[written] = held.document
        for (queue, member), due in self._scheduled.items():
            key = self._prefix + queue
            if due is None:
                writes.append(("ZREM", key, member))
            else:
                writes.append(("ZADD", key, due, member))
                self.wake(queue, due)
        return writes


class Extension(ABC):
    """A higher package's part in a write, with commands of its own that are written in Lua."""

    procedures: ClassVar[Script]

    def __init__(self, tx: Transaction) -> None:
        self.tx = tx

    @classmethod
    def of(cls, tx: Transaction) -> Self:
        if cls not in tx.extensions:
            tx.extensions[cls] = cls(tx)
        return cast(Self, tx.extensions[cls])

    @abstractmethod
    def last_commands(self) -> list[Command]:
        """Asked for at the commit."""


@cache
def _commit_with(*extensions: type[Extension]) -> Script:
    scripts = [
        Script.load(__package__, "procedures"),
        *(extension.procedures for extension in extensions),
        Script.load(__package__, "commit"),
    ]
    return Script("".join(script.source for script in scripts))
