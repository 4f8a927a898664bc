"""Takes updates to the bot, by webhook or long polling."""

import asyncio
import re
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, islice

from aiohttp import ClientError, ClientSession, ClientTimeout, TCPConnector

from tgbot.playground.errors import ApiError, bad_request, conflict, too_many_requests
from tgbot.playground.params import Params, read_response
from tgbot.playground.world import Answer, Json, Query, World
from tgbot.support.clock import DAY, MINUTE

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
TAP_LIFETIME = 150
LONGEST_BACKOFF = 2 * MINUTE
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")


@dataclass
class Result:
    """What came of an update."""

    update: Json
    status: int | None = None  # None: filtered out, expired, dropped, or nobody listened
    headers: Mapping[str, str] = field(default_factory=dict)
    attempts: int = 0
    query: Query | None = None

    @property
    def acknowledged(self) -> bool:
        return self.status is not None and 200 <= self.status < 300

    @property
    def answer(self) -> Answer | None:
        """A bot may answer a tap after acknowledging it; then this fills in later."""
        return self.query.answer if self.query else None


@dataclass(eq=False)
class _PendingUpdate:
    result: Result
    expires_at: float
    done: asyncio.Future[Result]


class UpdateSender:
    def __init__(self, world: World, ride: Callable[[Params], None]) -> None:
        self.url = ""
        self.secret = ""
        self.allowed_updates: list[str] = []
        self.replicas: Sequence[str] = ()  # if set, attempts go round these in place of `url`
        self.backoff_scale = 1.0  # multiplies every wait between attempts, Retry-After too
        self._world = world
        self._ride = ride
        self._session = ClientSession(
            connector=TCPConnector(limit=0), timeout=ClientTimeout(total=MINUTE)
        )
        self._max_connections = 40
        self._connections = asyncio.Semaphore(self._max_connections)
        self._pending: dict[int, _PendingUpdate] = {}
        self._queues: dict[tuple[str, int], deque[_PendingUpdate]] = {}
        self._workers: set[asyncio.Task[None]] = set()
        self._turns = count()
        self._polls = 0
        self._set_at: float | None = None
        self._last_error: Json = {}

    @property
    def backlog(self) -> int:
        return len(self._pending)

    async def close(self) -> None:
        await asyncio.gather(*self._stop_workers(), return_exceptions=True)
        self._drop_pending()
        await self._session.close()

    def send(self, update: Json) -> asyncio.Future[Result]:
        """Queues an update; the future is done when the bot acknowledges it."""
        lifetime = TAP_LIFETIME if "callback_query" in update else DAY
        done = asyncio.get_running_loop().create_future()
        pending = _PendingUpdate(Result(update), self._world.clock() + lifetime, done)
        if self.allowed_updates and _kind(update) not in self.allowed_updates:
            self._finish(pending)
        elif earlier := self._pending.get(update["update_id"]):
            return earlier.done
        else:
            self._pending[update["update_id"]] = pending
            if self.url:
                self._enqueue(pending)
            self._world.changed()
        return done

    async def deliver(self, update: Json, url: str | None = None) -> Result:
        """One attempt, past the queues."""
        result = Result(update)
        await self._attempt(result, url or self._next_url())
        return result

    def set_webhook(self, params: Params) -> bool:
        url, now = params.text("url"), self._world.clock()
        if url and not url.startswith(("http://", "https://")):
            raise bad_request("bad webhook: invalid webhook URL specified")
        if not _SECRET.fullmatch(params.text("secret_token")):
            raise bad_request("secret token contains unallowed characters")
        if url:
            if self._set_at is not None and now - self._set_at < 1:
                raise too_many_requests(1)
            self._set_at = now
        self._allow(params)
        self._stop_workers()
        self.url, self.secret, self._last_error = url, params.text("secret_token"), {}
        self._max_connections = min(max(params.number("max_connections") or 40, 1), 100)
        self._connections = asyncio.Semaphore(self._max_connections)
        if params.flag("drop_pending_updates"):
            self._drop_pending()
        for pending in self._pending.values() if url else ():
            self._enqueue(pending)
        return True

    def delete_webhook(self, params: Params) -> bool:
        return self.set_webhook(Params(drop_pending_updates=params.get("drop_pending_updates")))

    def get_webhook_info(self, _: Params) -> Json:
        info = {
            "url": self.url,
            "has_custom_certificate": False,
            "pending_update_count": self.backlog,
        } | self._last_error
        if self.url:
            info["max_connections"] = self._max_connections
        if self.allowed_updates:
            info["allowed_updates"] = self.allowed_updates
        return info

    async def wait_for_updates(self, params: Params) -> None:
        """The long part of getUpdates: confirms what is before the offset, then waits."""
        if self.url:
            return
        self._allow(params)
        offset = params.number("offset")
        for pending in [pending for id_, pending in self._pending.items() if id_ < offset]:
            pending.result.status = 200
            self._finish(pending)
        poll = self._polls = self._polls + 1
        self._world.changed()
        with suppress(TimeoutError):
            async with asyncio.timeout(params.number("timeout")):
                await self._world.until(lambda: self.backlog or self.url or poll != self._polls)
        if poll != self._polls:
            raise conflict("terminated by other getUpdates request")

    def get_updates(self, params: Params) -> list[Json]:
        if self.url:
            raise conflict("can't use getUpdates method while webhook is active")
        self._drop_expired(list(self._pending.values()))
        parcels = islice(self._pending.values(), min(params.number("limit") or 100, 100))
        results = [pending.result for pending in parcels]
        for result in results:
            self._hand_over(result)
        return [result.update for result in results]

    def _allow(self, params: Params) -> None:
        if (allowed := params.array("allowed_updates")) is not None:
            self.allowed_updates = allowed

    def _next_url(self) -> str:
        return self.replicas[next(self._turns) % len(self.replicas)] if self.replicas else self.url

    def _enqueue(self, pending: _PendingUpdate) -> None:
        key = _queue_key(pending.result.update)
        if key not in self._queues:
            self._queues[key] = deque()
            worker = asyncio.create_task(self._work(key))
            self._workers.add(worker)
            worker.add_done_callback(self._workers.discard)
        self._queues[key].append(pending)

    def _stop_workers(self) -> list[asyncio.Task[None]]:
        for worker in self._workers:
            worker.cancel()
        self._queues.clear()
        return list(self._workers)

    async def _work(self, key: tuple[str, int]) -> None:
        queue = self._queues[key]
        while queue:
            await self._insist(queue[0])
            self._finish(queue.popleft())
        del self._queues[key]

    async def _insist(self, pending: _PendingUpdate) -> None:
        result, backoff = pending.result, 0
        while self._world.clock() <= pending.expires_at:
            async with self._connections:
                await self._attempt(result, self._next_url())
            if result.acknowledged:
                return
            asked = result.headers.get("Retry-After", "")
            await asyncio.sleep((int(asked) if asked.isdecimal() else backoff) * self.backoff_scale)
            backoff = min(backoff * 2 or 2, LONGEST_BACKOFF)
        result.status = None

    async def _attempt(self, result: Result, url: str) -> None:
        self._hand_over(result)
        headers = {SECRET_HEADER: self.secret} if self.secret else {}
        riding = Params()
        try:
            async with self._session.post(
                url, json=result.update, headers=headers, allow_redirects=False
            ) as response:
                result.status, result.headers = response.status, response.headers
                with suppress(ApiError):  # Telegram ignores a body that it cannot read
                    riding = await read_response(response)
            error = f"Wrong response from the webhook: {response.status} {response.reason}"
        except (ClientError, TimeoutError) as failure:
            result.status, result.headers = None, {}
            error = f"Connection failed: {type(failure).__name__}"
        if not result.acknowledged:
            now = int(self._world.clock())
            self._last_error = {"last_error_date": now, "last_error_message": error}
            self._world.changed()
        elif "method" in riding:
            self._expect_answer(result)  # the same update may be at another replica too
            self._ride(riding)

    def _hand_over(self, result: Result) -> None:
        result.attempts += 1
        if "callback_query" in result.update:
            result.query = Query(self._world.clock(), result.answer)
            self._expect_answer(result)

    def _expect_answer(self, result: Result) -> None:
        tap = result.update.get("callback_query")
        if result.query and isinstance(tap, dict):
            self._world.queries[str(tap.get("id"))] = result.query

    def _finish(self, pending: _PendingUpdate) -> None:
        self._pending.pop(pending.result.update["update_id"], None)
        if not pending.done.done():
            pending.done.set_result(pending.result)
        self._world.changed()

    def _drop_expired(self, parcels: list[_PendingUpdate]) -> None:
        for pending in parcels:
            if pending.expires_at < self._world.clock():
                self._finish(pending)

    def _drop_pending(self) -> None:
        for pending in list(self._pending.values()):
            self._finish(pending)


def _kind(update: Json) -> str:
    return next(key for key in update if key != "update_id")


def _queue_key(update: Json) -> tuple[str, int]:
    """Taps wait per user, and the rest per chat; membership changes apart from messages."""
    kind = _kind(update)
    owner = update[kind].get("chat") or update[kind].get("from") or {}
    return kind.removeprefix("edited_"), owner.get("id", 0)
