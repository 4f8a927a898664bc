"""A crash loses the last writes, so the chats that may show them are painted again."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tgbot.store.chats import ChatRef
from tgbot.store.store import Store
from tgbot.store.transaction import Transaction


@asynccontextmanager
async def mending_crashes(store: Store) -> AsyncIterator[None]:
    running = f"{store.prefix}running"
    if await store.call("GETSET", running, 1):
        tx = Transaction(store, time.time())
        for key in await store.call("KEYS", f"{store.prefix}chat:*"):
            if kind := await store.call("HGET", key, "kind"):
                tx.commands.append(("HSET", key, "ahead", 1))
                tx.repaint(ChatRef(kind.decode(), int(key.rpartition(b":")[2])))
        await tx.commit()
    try:
        yield
    finally:
        await store.call("DEL", running)
