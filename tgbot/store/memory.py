"""The embedded store's Redis, which lives in this process and runs the same scripts."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from redis.asyncio import ConnectionPool

_CHANNELS = b"__keyspace@0__:"
_READ = {
    b"string": ("GET",),
    b"list": ("LRANGE", 0, -1),
    b"set": ("SMEMBERS",),
    b"hash": ("HGETALL",),
    b"zset": ("ZRANGE", 0, -1, "WITHSCORES"),
}
_WRITE = {b"string": b"SET", b"list": b"RPUSH", b"set": b"SADD", b"hash": b"HSET", b"zset": b"ZADD"}


class StoredKey(NamedTuple):
    """A key, as the command that makes it in any Redis."""

    command: tuple[bytes, ...]
    expires_at: int | None  # Unix milliseconds

    @property
    def key(self) -> bytes:
        return self.command[1]

    @property
    def commands(self) -> list[tuple[bytes | int, ...]]:
        expiry = [(b"PEXPIREAT", self.key, self.expires_at)] if self.expires_at else []
        return [self.command, *expiry]


class MemoryServer:
    """No method waits, so what one reads is of a single instant."""

    def __init__(self) -> None:
        from fakeredis import FakeAsyncRedis, FakeRedis, FakeServer  # slow to import

        server = FakeServer()
        self.pool: ConnectionPool = FakeAsyncRedis(server=server, protocol=2).connection_pool
        self._client: Any = FakeRedis(server=server, protocol=2)
        self._client.response_callbacks.clear()
        self._changes = self._client.pubsub()

    def load(self, entries: Iterable[StoredKey]) -> None:
        """Fill it, and note its changes from then on."""
        for entry in entries:
            for command in entry.commands:
                self._client.execute_command(*command)
        self._client.config_set("notify-keyspace-events", "KA")
        self._changes.psubscribe(_CHANNELS + b"*")

    def changed_keys(self) -> set[bytes]:
        """Since the last call."""
        self._client.dbsize()  # which frees the keys that have expired
        return {
            message["channel"].removeprefix(_CHANNELS)
            for message in iter(self._changes.get_message, None)
            if message["type"] == "pmessage"
        }

    def entry(self, key: bytes) -> StoredKey | None:
        call = self._client.execute_command
        expires_at, kind = call("PEXPIRETIME", key), call("TYPE", key)
        if kind not in _READ:
            return None
        name, *arguments = _READ[kind]
        found = call(name, key, *arguments)
        if found in (None, []):  # it has expired just now
            return None
        values = [found] if kind == b"string" else found[::-1] if kind == b"zset" else found
        return StoredKey((_WRITE[kind], key, *values), expires_at if expires_at > 0 else None)
