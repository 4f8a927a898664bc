"""The connection to Redis, and the names of the keys."""

import asyncio
from collections.abc import Sequence
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any, Self

from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisError

from tgbot.alarm import Alarm

Arg = str | bytes | int | float

_TIMEOUT = 1.5
_MOST_CONNECTIONS = 2000  # more than the updates and jobs that can be in hand at once


class StoreAwayError(Exception):
    """Redis did not take the request. A write may or may not have happened."""


@cache
def _script(name: str) -> tuple[str, str]:
    source = (files("tgbot.store") / "lua" / f"{name}.lua").read_text(encoding="utf-8")
    return source, sha1(source.encode(), usedforsecurity=False).hexdigest()


class Store:
    def __init__(self, redis: Redis, bot_id: int) -> None:
        self._redis = redis
        self.prefix = f"stolyk:{bot_id}:"
        # They spare this process's workers the wait for their next poll.
        self.chat_alarm = Alarm()
        self.timer_alarm = Alarm()

    @classmethod
    def at(cls, url: str | None, bot_id: int) -> Self:
        """The Redis at `url`, or an embedded one that ends with the process."""
        if url is None:
            from fakeredis import FakeAsyncRedis, FakeServer  # slow to import, and rarely needed

            return cls(
                FakeAsyncRedis(server=FakeServer(), max_connections=_MOST_CONNECTIONS, protocol=2),
                bot_id,
            )
        pool = ConnectionPool.from_url(
            url,
            max_connections=_MOST_CONNECTIONS,
            socket_timeout=None,  # `call` has one timeout, which is cheaper than one per read
            # Telegram repeats what we refuse, so failing fast beats waiting here.
            retry=Retry(NoBackoff(), 0),
            protocol=2,
        )
        return cls(Redis.from_pool(pool), bot_id)

    async def close(self) -> None:
        await self._redis.aclose()

    async def call(self, *command: Arg) -> Any:
        try:
            async with asyncio.timeout(_TIMEOUT):
                return await self._redis.execute_command(*command)  # type: ignore[no-untyped-call]
        except (RedisError, OSError) as error:
            raise StoreAwayError(f"{type(error).__name__}: {error}") from error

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

    async def take_turn(self, task: str, seconds: int) -> bool:
        """True for one of the processes that ask within `seconds` of each other."""
        return bool(await self.call("SET", f"{self.prefix}turn:{task}", 1, "NX", "EX", seconds))
