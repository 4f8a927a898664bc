"""One connection to Redis for a whole process. Commands that come together travel together."""

import asyncio
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from math import inf
from typing import Any

from hiredis import pack_command
from redis.asyncio import Connection, ConnectionPool
from redis.asyncio.sentinel import SentinelConnectionPool
from redis.exceptions import RedisError, ResponseError

from tgbot.support.worker import OutageError

Arg = str | bytes | int | float
Command = tuple[Arg, ...]

TIMEOUT = 1.5
LOCATE_SECONDS = 1  # between questions to Sentinel

AWAY = "Redis is away"
_READ_ONLY = "Redis is a read-only replica"
# From inside a script an error comes without its class, so its words count too.
_AILMENTS = {
    "OutOfMemoryError|OOM ": "Redis is full: it has reached its maxmemory",
    "ReadOnlyError|READONLY|MasterDownError|MASTERDOWN": _READ_ONLY,
    "MISCONF": "Redis cannot write to its disk",
    "NOREPLICAS": "Redis has too few replicas to take a write",
    "NoPermissionError|NOPERM|can't (run|access|publish)": "Redis's ACL refuses the bot",
    "AuthenticationError": "Redis refuses the user or password",
    "BusyLoadingError": "Redis is loading its data",
    "DATA_DIR": "The embedded store cannot save",
    "MasterNotFoundError": "Sentinel names no primary",
}


def packed(commands: Iterable[Command]) -> list[Arg]:
    """Commands as the arguments of a script that runs them: each after its length."""
    return [arg for command in commands for arg in (len(command), *command)]


def by_name(flat: list[bytes]) -> dict[str, bytes]:
    """A reply in which names and values alternate."""
    return {name.decode(): value for name, value in zip(flat[::2], flat[1::2], strict=True)}


class StoreAwayError(OutageError):
    """Redis did not take the request. A write may or may not have happened."""

    @property
    def ailment(self) -> str:
        """In a few words, which hold no address or key."""
        cause = self.__cause__
        if not cause:
            return super().ailment
        said = f"{type(cause).__name__} {cause}"
        found = (ailment for signs, ailment in _AILMENTS.items() if re.search(signs, said))
        return next(found, "Redis refuses a command" if isinstance(cause, ResponseError) else AWAY)


class PipelinedConnection:
    """A pool spends more CPU on lending its connections than Redis does on our commands."""

    def __init__(self, pool: ConnectionPool) -> None:
        self._connection: Connection = pool.make_connection()  # type: ignore[no-untyped-call]
        self._sentinels = pool if isinstance(pool, SentinelConnectionPool) else None
        self._locator: asyncio.Task[None] | None = None
        self._located_at = 0.0
        self._deposed = False  # its server is no longer the primary
        self._commands: list[Command] = []
        self._replies: list[asyncio.Future[Any]] = []
        self._sender: asyncio.Task[None] | None = None
        self._flush_timer: asyncio.TimerHandle | None = None

    def call(self, command: Command, within: float = 0) -> asyncio.Future[Any]:
        """With `within`, it waits so many seconds for another command to travel with."""
        loop = asyncio.get_running_loop()
        self._commands.append(command)
        self._replies.append(loop.create_future())
        if not within:
            self._flush()
        elif not self._flush_timer:
            self._flush_timer = loop.call_later(within, self._flush)
        return self._replies[-1]

    def _flush(self) -> None:
        if self._flush_timer:
            self._flush_timer.cancel()
            self._flush_timer = None
        if not self._sender or self._sender.done():
            self._sender = asyncio.create_task(self._send())

    async def close(self) -> None:
        if self._sender:
            await self._sender
        await self._connection.disconnect()
        if self._locator:
            await self._locator
        for sentinel in self._sentinels.sentinel_manager.sentinels if self._sentinels else ():
            await sentinel.aclose()

    async def _send(self) -> None:
        while self._commands:
            commands, replies = self._commands, self._replies
            self._commands, self._replies = [], []
            try:
                async with asyncio.timeout(TIMEOUT):
                    await self._exchange(commands, replies)
            except (RedisError, OSError) as error:
                # Nothing is sent twice. Telegram repeats what we refuse, so the queue fails too.
                for reply in (*replies, *self._replies):
                    _fail(reply, error)
                self._commands, self._replies = [], []
                await self._connection.disconnect(nowait=True)

    async def _exchange(self, commands: list[Command], replies: list[asyncio.Future[Any]]) -> None:
        if self._sentinels and time.monotonic() > self._located_at + LOCATE_SECONDS:
            after_a_lull = time.monotonic() > self._located_at + 2 * LOCATE_SECONDS
            self._located_at = inf
            self._locator = asyncio.create_task(self._locate(self._sentinels))
            if after_a_lull and self._connection.is_connected:
                await asyncio.shield(self._locator)
        if self._deposed or await self._closed_while_idle():
            self._deposed = False
            await self._connection.disconnect(nowait=True)
        if not self._connection.is_connected:
            # Sending would connect too, but without asking Sentinel.
            await self._connection.connect()  # type: ignore[no-untyped-call]
        # The client's own packer spends longer on each argument than hiredis on the command.
        request = b"".join(map(pack_command, commands))  # type: ignore[arg-type]
        await self._connection.send_packed_command([request])
        for reply in replies:
            try:
                result = await self._connection.read_response()
            except ResponseError as error:
                # After a failover, the same name leads to the new primary when dialled anew.
                self._deposed |= _away(error).ailment == _READ_ONLY
                _fail(reply, error)
            else:
                if not reply.cancelled():
                    reply.set_result(result)

    async def _locate(self, pool: SentinelConnectionPool) -> None:
        """A deposed primary goes on taking writes, which are lost, until Sentinel gets to it."""
        with suppress(RedisError, OSError):
            primary = await pool.sentinel_manager.discover_master(pool.service_name)
            connection = self._connection
            self._deposed |= connection.is_connected and primary != (
                connection.host,
                connection.port,
            )
        self._located_at = time.monotonic()

    async def _closed_while_idle(self) -> bool:
        try:
            return self._connection.is_connected and bool(await self._connection.can_read())
        except (RedisError, OSError):
            return True


def _away(cause: Exception) -> StoreAwayError:
    error = StoreAwayError(f"{type(cause).__name__}: {cause}")
    error.__cause__ = cause
    return error


def _fail(reply: asyncio.Future[Any], cause: Exception) -> None:
    if not reply.done():
        reply.set_exception(_away(cause))
