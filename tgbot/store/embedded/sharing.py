"""Lets `stolyk admin` reach the embedded store of a running bot, as it would a real Redis.

fakeredis's own TCP server will not do: it asks for no password, and writes from other threads.
"""

import asyncio
import hmac
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from hiredis import ProtocolError, Reader
from redis.exceptions import NoScriptError

from tgbot.store.connection import StoreAwayError
from tgbot.store.store import Store

_ADDRESS = "address"  # a file with the URL and its password, which only the folder's owner reads
_LOGIN_SECONDS = 5


def address_in(folder: Path) -> str | None:
    with suppress(OSError):
        return (folder / _ADDRESS).read_text(encoding="utf-8")
    return None


@asynccontextmanager
async def shared(store: Store, folder: Path) -> AsyncIterator[None]:
    password, file = secrets.token_hex(16), folder / _ADDRESS
    login = _encoded([b"AUTH", password.encode()])

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, EOFError, ProtocolError):
            offered = await asyncio.wait_for(reader.readexactly(len(login)), _LOGIN_SECONDS)
            if hmac.compare_digest(offered, login):
                writer.write(b"+OK\r\n")
                await _relay(store, reader, writer)
        writer.close()

    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    try:
        with suppress(OSError):  # a full disk is for the store to report
            file.touch(0o600)
            port = server.sockets[0].getsockname()[1]
            file.write_text(f"redis://:{password}@127.0.0.1:{port}", encoding="utf-8")
        yield
    finally:
        server.close()
        with suppress(OSError):
            file.unlink()


async def _relay(store: Store, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    parser = Reader()
    while received := await reader.read(2**16):
        parser.feed(received)
        while command := parser.gets():
            try:
                if store.write_fault:
                    raise StoreAwayError(store.write_fault)
                writer.write(_encoded(await store.call(*command)))
            except StoreAwayError as error:
                code = "NOSCRIPT" if isinstance(error.__cause__, NoScriptError) else "ERR"
                writer.write(f"-{code} {' '.join(str(error).split())}\r\n".encode())
        await writer.drain()


def _encoded(value: Any) -> bytes:
    if value is None:
        return b"$-1\r\n"
    if isinstance(value, int):
        return b":%d\r\n" % value
    if isinstance(value, list):
        return b"*%d\r\n" % len(value) + b"".join(map(_encoded, value))
    return b"$%d\r\n%s\r\n" % (len(value), value)
