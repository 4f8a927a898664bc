"""Calls that fail on purpose, and rate limits."""

import math
import random
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tgbot.clock import MINUTE, Clock
from tgbot.playground.errors import too_many_requests
from tgbot.playground.world import Chat

GROUP_CALLS_A_MINUTE = 20
PRIVATE_BURST = 3


class Fault(NamedTuple):
    kind: Literal["429", "5xx", "timeout", "garbage"]
    landed: bool = False  # the call takes effect, and only its response is lost
    retry_after: int = 1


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
        self.refused = 0
        self._clock = clock
        self._recent: defaultdict[int, deque[float]] = defaultdict(deque)
        self._rested_at: dict[int, float] = {}  # when a private chat has its whole burst again

    def spend(self, chat_id: int) -> None:
        if not self.enforced:
            return
        take = self._take_in_group if chat_id < 0 else self._take_in_private
        if (wait := take(chat_id, self._clock())) > 0:
            self.refused += 1
            raise too_many_requests(math.ceil(wait))

    def _take_in_group(self, chat_id: int, now: float) -> float:
        recent = self._recent[chat_id]
        while recent and recent[0] + MINUTE <= now:
            recent.popleft()
        if len(recent) >= GROUP_CALLS_A_MINUTE:
            return recent[0] + MINUTE - now
        recent.append(now)
        return 0

    def _take_in_private(self, chat_id: int, now: float) -> float:
        rested_at = max(self._rested_at.get(chat_id, now), now) + 1
        wait = rested_at - now - PRIVATE_BURST
        if wait <= 0:
            self._rested_at[chat_id] = rested_at
        return wait
