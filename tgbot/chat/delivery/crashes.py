"""A crash of the embedded store loses its last writes, so all chats are painted again."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.queue import ChatRef, key_of
from tgbot.store import Store, Transaction


@asynccontextmanager
async def mending_crashes(store: Store) -> AsyncIterator[None]:
    running = f"{store.prefix}running"
    if await store.call("GETSET", running, 1):
        tx = Transaction(store, time.time())
        for key in await store.call("KEYS", key_of(store, "*")):
            if kind := await store.call("HGET", key, "kind"):
                chat = ChatRef(kind.decode(), int(key.rpartition(b":")[2]))
                ChatWrites.of(tx).mark(chat, "ahead", 1)
        await tx.commit()
    try:
        yield
    finally:
        await store.call("DEL", running)
