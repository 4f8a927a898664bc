"""Wakes a worker when its next job is due."""

import asyncio
from contextlib import suppress
from math import inf

from tgbot.support.clock import Clock


class Alarm:
    def __init__(self) -> None:
        self._at = inf
        self._moved = asyncio.Event()

    def set_for(self, at: float) -> None:
        if at < self._at:
            self._at = at
            self._moved.set()

    async def wait(self, clock: Clock) -> None:
        """Sleep until the earliest time set since the last wait."""
        while (left := self._at - clock()) > 0:
            self._moved.clear()
            with suppress(TimeoutError):
                # An event loop rounds a shorter sleep down to none, and would spin.
                async with asyncio.timeout(max(left, 0.001)):
                    await self._moved.wait()
        self._at = inf
