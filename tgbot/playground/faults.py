"""Calls that fail on purpose, and rate limits."""

import math
import random
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tgbot.playground.errors import too_many_requests
from tgbot.playground.world import Chat
from tgbot.support.clock import MINUTE, Clock

GROUP_CALLS_A_MINUTE = 20
PRIVATE_BURST = 3


class Fault(NamedTuple):
    # A `slow` call succeeds after `seconds`. A `late` one is cut off at once and lands after
    # them, or with none when `Faults.land_late_calls` says. A `400` is refused with `cause`.
    kind: Literal["429", "5xx", "timeout", "garbage", "slow", "late", "400"]
    landed: bool = False  # the call takes effect, and only its response is lost
    retry_after: int = 1
    seconds: float | None = None
    cause: str = ""


EVERY_FAULT = (
    Fault("429"),
    Fault("5xx"),
    Fault("timeout"),
    Fault("timeout", landed=True),
    Fault("garbage"),
    Fault("garbage", landed=True),
)


@dataclass
class _Planned:
    fault: Fault
    times: int
    method: str | None
    chat_id: int | None


class Faults:
    def __init__(self) -> None:
        self.hang_seconds = 60.0  # a timed-out call is dropped after this, if its caller waits
        self.latency = (0.0, 0.0)  # every call takes between so many seconds
        self.late_calls: list[Callable[[], None]] = []  # those that have yet to land
        self._planned: list[_Planned] = []
        self.fail_share(0)

    def fail_next(
        self, fault: Fault, times: int = 1, *, method: str | None = None, chat: Chat | None = None
    ) -> None:
        self._planned.append(_Planned(fault, times, method, chat.id if chat else None))

    def fail_share(self, share: float, seed: int = 0, among: Sequence[Fault] = EVERY_FAULT) -> None:
        self._share, self._random, self._among = share, random.Random(seed), among

    def clear(self) -> None:
        self._planned.clear()
        self.fail_share(0)

    def land_late_calls(self) -> None:
        for land in list(self.late_calls):
            land()

    def draw_latency(self) -> float:
        return self._random.uniform(*self.latency) if self.latency[1] else 0

    def draw(self, method: str, chat_id: int | None) -> Fault | None:
        for plan in self._planned:
            if plan.times and plan.method in (None, method) and plan.chat_id in (None, chat_id):
                plan.times -= 1
                return plan.fault
        return self._random.choice(self._among) if self._random.random() < self._share else None


class RateLimits:
    """20 calls a minute in a group; one a second, with bursts of 3, in a private chat."""

    def __init__(self, clock: Clock) -> None:
        self.enforced = False
        self.whole_bot: int | None = None  # calls in any one second, to all chats
        self.refused = 0
        self._last_second: deque[float] = deque()
        self._clock = clock
        self._recent: defaultdict[int, deque[float]] = defaultdict(deque)
        self._rested_at: dict[int, float] = {}  # when a private chat has its whole burst again

    def spend(self, chat_id: int) -> None:
        now, take = self._clock(), self._take_in_group if chat_id < 0 else self._take_in_private
        wait = _take(self._last_second, self.whole_bot, 1, now) if self.whole_bot else 0
        if wait > 0 or (self.enforced and (wait := take(chat_id, now)) > 0):
            self.refused += 1
            raise too_many_requests(math.ceil(wait))

    def _take_in_group(self, chat_id: int, now: float) -> float:
        return _take(self._recent[chat_id], GROUP_CALLS_A_MINUTE, MINUTE, now)

    def _take_in_private(self, chat_id: int, now: float) -> float:
        rested_at = max(self._rested_at.get(chat_id, now), now) + 1
        wait = rested_at - now - PRIVATE_BURST
        if wait <= 0:
            self._rested_at[chat_id] = rested_at
        return wait


def _take(recent: deque[float], most: int, seconds: float, now: float) -> float:
    """Count a call in a sliding window, or else say how long it must wait."""
    while recent and recent[0] + seconds <= now:
        recent.popleft()
    if len(recent) >= most:
        return recent[0] + seconds - now
    recent.append(now)
    return 0
