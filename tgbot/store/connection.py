"""One connection to Redis for a whole process. Commands that come together travel together."""

import asyncio
from collections.abc import Iterable
from typing import Any

from hiredis import pack_command
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError, ResponseError

Arg = str | bytes | int | float
Command = tuple[Arg, ...]

TIMEOUT = 1.5


def packed(commands: Iterable[Command]) -> list[Arg]:
    """Commands as the arguments of a script that runs them: each after its length."""
    return [arg for command in commands for arg in (len(command), *command)]


def by_name(flat: list[bytes]) -> dict[str, bytes]:
    """A reply in which names and values alternate."""
    return {name.decode(): value for name, value in zip(flat[::2], flat[1::2], strict=True)}


class StoreAwayError(Exception):
    """Redis did not take the request. A write may or may not have happened."""


class PipelinedConnection:
    """A pool spends more CPU on lending its connections than Redis does on our commands."""

    def __init__(self, connection: AbstractConnection) -> None:
        self._connection = connection
        self._commands: list[Command] = []
        self._replies: list[asyncio.Future[Any]] = []
        self._sender: asyncio.Task[None] | None = None

    def call(self, command: Command) -> asyncio.Future[Any]:
        self._commands.append(command)
        self._replies.append(asyncio.get_running_loop().create_future())
        if not self._sender or self._sender.done():
            self._sender = asyncio.create_task(self._send())
        return self._replies[-1]

    async def close(self) -> None:
        if self._sender:
            await self._sender
        await self._connection.disconnect()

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
        if await self._closed_while_idle():
            await self._connection.disconnect(nowait=True)
        # The client's own packer spends longer on each argument than hiredis on the command.
        request = b"".join(map(pack_command, commands))  # type: ignore[arg-type]
        await self._connection.send_packed_command([request])
        for reply in replies:
            try:
                result = await self._connection.read_response()
            except ResponseError as error:
                _fail(reply, error)
            else:
                if not reply.cancelled():
                    reply.set_result(result)

    async def _closed_while_idle(self) -> bool:
        try:
            return self._connection.is_connected and bool(await self._connection.can_read())
        except (RedisError, OSError):
            return True


def _fail(reply: asyncio.Future[Any], cause: Exception) -> None:
    if not reply.done():
        error = StoreAwayError(f"{type(cause).__name__}: {cause}")
        error.__cause__ = cause
        reply.set_exception(error)
