"""The connection to Redis, and the names of the keys."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha1
from importlib.resources import files
from typing import Any, Self

from redis.asyncio import ConnectionPool
from redis.exceptions import NoScriptError

from tgbot.store.address import pool_at
from tgbot.store.connection import Arg, PipelinedConnection, StoreAwayError
from tgbot.store.memory import MemoryServer
from tgbot.support.alarm import Alarm


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.digest = sha1(source.encode(), usedforsecurity=False).hexdigest()

    @classmethod
    def load(cls, package: str, name: str) -> Self:
        """From the package's `lua` folder."""
        return cls((files(package) / "lua" / f"{name}.lua").read_text(encoding="utf-8"))


class Store:
    def __init__(self, pool: ConnectionPool, bot_id: int) -> None:
        self.pool = pool  # lends a connection only to a `Subscriber`
        self._connection = PipelinedConnection(pool)
        self.prefix = f"stolyk:{bot_id}:"
        # By their JSON, the last documents that were committed. Nobody may change them.
        self.recent: dict[bytes, Any] = {}
        self.has_pulse = False  # the last pulse was written, and no request has failed since
        self.write_fault = ""  # why no transaction may be taken, though the server would
        # By queue. They wake this process's workers sooner than a signal does.
        self.alarms: defaultdict[str, Alarm] = defaultdict(Alarm)

    @classmethod
    def at(cls, url: str | None, bot_id: int) -> Self:
        """The Redis at `url`, or an embedded one that ends with the process."""
        return cls(pool_at(url) if url else MemoryServer().pool, bot_id)

    async def close(self) -> None:
        await self._connection.close()

    async def call(self, *command: Arg, within: float = 0) -> Any:
        """The reply as Redis gives it, in RESP2, or StoreAwayError."""
        try:
            return await self._connection.call(command, within)
        except StoreAwayError as error:
            self.has_pulse &= isinstance(error.__cause__, NoScriptError)
            raise

    async def run(self, script: Script, keys: Sequence[str], *args: Arg, within: float = 0) -> Any:
        try:
            return await self.call("EVALSHA", script.digest, len(keys), *keys, *args, within=within)
        except StoreAwayError as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
        for alarm in self.alarms.values():  # a claim that followed the first try came too early
            alarm.set_for(0)
        return await self.call("EVAL", script.source, len(keys), *keys, *args)

    async def fetch(self, keys: Sequence[str]) -> list[bytes | None]:
        found: list[bytes | None] = await self.call("MGET", *(self.prefix + key for key in keys))
        return found

    async def names_of(self, kind: str) -> set[str]:
        """Of all documents of one kind. It scans every key."""
        start, cursor, names = f"{self.prefix}{kind}:", None, set[str]()
        while cursor != 0:
            found = await self.call("SCAN", cursor or 0, "MATCH", f"{start}*", "COUNT", 10_000)
            cursor = int(found[0])
            names.update(key.decode().removeprefix(start) for key in found[1])
        return names

    async def ping(self) -> None:
        await self.call("PING")

    async def try_lock(self, task: str, seconds: int) -> bool:
        """True for one of the processes that ask within `seconds` of each other."""
        return bool(await self.call("SET", f"{self.prefix}turn:{task}", 1, "NX", "EX", seconds))
