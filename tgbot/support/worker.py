"""The loop that the timers and delivery share: claim what is due, and do each job on its own."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import structlog

from tgbot.support.alarm import Alarm
from tgbot.support.clock import Clock

log = structlog.get_logger()

# After a signal or a failure, and while jobs run. It is longer than a signal stands for.
POLL_SECONDS = 0.5
MOST_JOBS = 500
BATCH = 8  # what is claimed goes before any urgent job that comes meanwhile
DRAIN_SECONDS = 6  # what is not done by then is left to the next holder of its lease


class OutageError(Exception):
    """What the jobs depend on is down. That is logged once, and the work comes round again."""

    @property
    def ailment(self) -> str:
        return str(self)


class Worker(ABC):
    def __init__(self, alarm: Alarm, clock: Clock, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._poll_at = 0.0
        self._alarm = alarm
        self._clock = clock
        self._jobs: set[asyncio.Task[None]] = set()
        self._stopping = False
        self.is_running = False  # by itself, and not through `catch_up`
        self._ailment = ""

    @abstractmethod
    async def claim(self, most: int) -> float:
        """Start the jobs that are due, and return when the next one is."""

    async def renew(self) -> None:  # noqa: B027
        """Keep the leases of the jobs that take long."""

    def poll_soon(self) -> None:
        """Some process has made work, and may die before it has done it."""
        self._poll_at = self._clock() + POLL_SECONDS
        self._alarm.set_for(self._poll_at)

    def start(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(job)
        self._jobs.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._jobs.discard(task)
        # A failed job is still leased in Redis, and comes round again when the lease ends.
        if not task.cancelled() and (error := task.exception()):
            self._report(error)

    def _report(self, error: BaseException) -> None:
        if not isinstance(error, OutageError):
            log.error("job failed", worker=type(self).__name__, exc_info=error)
        elif self._ailment != error.ailment:
            self._ailment = error.ailment
            log.warning(error.ailment, worker=type(self).__name__, cause=str(error))

    async def run(self) -> None:
        """Work until `stop`, and then finish the jobs in hand."""
        self.is_running = True
        while not self._stopping:
            began = self._clock()
            try:
                await self.renew()
                self._alarm.set_for(await self.claim(min(BATCH, MOST_JOBS - len(self._jobs))))
                self._ailment = ""
            except Exception as error:
                self._report(error)
                self.poll_soon()
            if len(self._jobs) >= MOST_JOBS:
                await asyncio.wait(
                    self._jobs, timeout=POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
            if began < self._poll_at:
                self._alarm.set_for(self._poll_at)
            self._alarm.set_for(began + (POLL_SECONDS if self._jobs else self._idle_seconds))
            await self._alarm.wait(self._clock)
        self.is_running = False
        await self._drain()

    async def _drain(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while self._jobs:
                    await asyncio.wait(self._jobs, timeout=POLL_SECONDS)
                    with suppress(OutageError):
                        await self.renew()
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)

    def stop(self) -> None:
        self._stopping = True
        self._alarm.set_for(0)

    async def catch_up(self) -> bool:
        """Do all that is due now, without waiting for anything later. True if there was any."""
        worked = False
        while await self.claim(BATCH) <= self._clock() or self._jobs:
            worked = True
            await asyncio.gather(*self._jobs)
        return worked
