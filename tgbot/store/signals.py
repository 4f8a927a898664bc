"""Signals between processes, by Redis pub/sub. One may be lost, so none carries game state."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import structlog
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from tgbot.store.store import Store

log = structlog.get_logger()

QUIET_SECONDS = 5  # after which Redis is asked for a sign of life; longer than between pulses
ANSWER_SECONDS = 2
RETRY_SECONDS = 0.5

WORK = "work"  # a write has set a timer or changed a chat
WORK_MILLISECONDS = 400  # for which further such writes send no signal
PULSE = "pulse"


def channel(store: Store, topic: str) -> str:
    return f"{store.prefix}signal:{topic}"


class Subscriber:
    """Calls `heard` with each signal's topic and payload; with no payload if one may be missed.

    It is connected only while it has a topic.
    """

    def __init__(self, store: Store, heard: Callable[[str, bytes], None]) -> None:
        self._client = Redis(connection_pool=store.pool)
        self._prefix = channel(store, "")
        self._heard = heard
        self._topics: set[str] = set()
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def add(self, topic: str) -> None:
        self._topics.add(topic)
        self._changed.set()
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._run())

    def remove(self, topic: str) -> None:
        self._topics.discard(topic)
        self._changed.set()

    async def close(self) -> None:
        self._topics.clear()
        self._changed.set()
        if self._task:
            await self._task

    async def _run(self) -> None:
        while self._topics:
            pubsub = self._client.pubsub()
            try:
                await self._listen(pubsub)
            except* (RedisError, OSError) as errors:
                log.debug("signals are cut off", cause=str(errors.exceptions[0]))
                for topic in list(self._topics):
                    self._heard(topic, b"")
                await asyncio.sleep(RETRY_SECONDS)
            finally:
                with suppress(RedisError, OSError):
                    await pubsub.aclose()

    async def _listen(self, pubsub: PubSub) -> None:
        async with asyncio.timeout(ANSWER_SECONDS):
            await pubsub.connect()  # type: ignore[no-untyped-call]
        async with asyncio.TaskGroup() as tasks:
            reader = tasks.create_task(self._read(pubsub))
            subscribed: set[str] = set()
            while self._topics:
                self._changed.clear()
                wanted = set(self._topics)
                if new := wanted - subscribed:
                    await pubsub.subscribe(*(self._prefix + topic for topic in new))
                if old := subscribed - wanted:
                    await pubsub.unsubscribe(*(self._prefix + topic for topic in old))
                subscribed = wanted
                await self._changed.wait()
            reader.cancel()

    async def _read(self, pubsub: PubSub) -> None:
        pinged, task = False, asyncio.current_task()
        # The client can swallow a cancellation that comes together with a message.
        while task and not task.cancelling():
            message = await pubsub.get_message(timeout=ANSWER_SECONDS if pinged else QUIET_SECONDS)
            if message is None:
                if pinged:
                    raise TimeoutError("Redis does not answer")
                await pubsub.ping()
            elif message["type"] in ("message", "subscribe"):  # a signal may have come before it
                payload = message["data"] if message["type"] == "message" else b""
                self._heard(message["channel"].decode().removeprefix(self._prefix), payload)
            pinged = message is None
