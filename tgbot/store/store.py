"""The connection to Redis, and the names of the keys."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any, Self

from redis.asyncio import ConnectionPool
from redis.exceptions import NoScriptError

from tgbot.store.address import pool_at
from tgbot.store.connection import Arg, PipelinedConnection, StoreAwayError
from tgbot.store.memory import MemoryServer
from tgbot.support.alarm import Alarm


@cache
def _script(name: str) -> tuple[str, str]:
    source = (files("tgbot.store") / "lua" / f"{name}.lua").read_text(encoding="utf-8")
    return source, sha1(source.encode(), usedforsecurity=False).hexdigest()


class Store:
    def __init__(self, pool: ConnectionPool, bot_id: int) -> None:
        self.pool = pool  # lends a connection only to a `Subscriber`
        self._connection = PipelinedConnection(pool)
        self.prefix = f"stolyk:{bot_id}:"
        self.has_pulse = False  # the last pulse was written, and no request has failed since
        self.write_fault = ""  # why no transaction may be taken, though the server would
        # They wake this process's workers sooner than a signal does.
        self.chat_alarm = Alarm()
        self.timer_alarm = Alarm()

    @classmethod
    def at(cls, url: str | None, bot_id: int) -> Self:
        """The Redis at `url`, or an embedded one that ends with the process."""
        return cls(pool_at(url) if url else MemoryServer().pool, bot_id)

    async def close(self) -> None:
        await self._connection.close()

    async def call(self, *command: Arg) -> Any:
        """The reply as Redis gives it, in RESP2, or StoreAwayError."""
        try:
            return await self._connection.call(command)
        except StoreAwayError as error:
            self.has_pulse &= isinstance(error.__cause__, NoScriptError)
            raise

    async def run(self, script: str, keys: Sequence[str], *args: Arg) -> Any:
        source, digest = _script(script)
        try:
            return await self.call("EVALSHA", digest, len(keys), *keys, *args)
        except StoreAwayError as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
        return await self.call("EVAL", source, len(keys), *keys, *args)

    async def fetch(self, keys: Sequence[str]) -> list[bytes | None]:
        found: list[bytes | None] = await self.call("MGET", *(self.prefix + key for key in keys))
        return found

    async def ping(self) -> None:
        await self.call("PING")

    async def try_lock(self, task: str, seconds: int) -> bool:
        """True for one of the processes that ask within `seconds` of each other."""
        return bool(await self.call("SET", f"{self.prefix}turn:{task}", 1, "NX", "EX", seconds))
