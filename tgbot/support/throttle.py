"""Slows one user's flood of taps or commands."""

from tgbot.support.clock import Clock

LEAST_BURST = 5
_REMEMBERED = 10_000


class Throttle:
    """Counts in this process alone: a flood is refused before it can cost a trip to Redis."""

    def __init__(self, per_second: float, clock: Clock) -> None:
        self._interval = 1 / per_second if per_second else 0
        self._burst = max(LEAST_BURST, 2 * per_second)
        self._clock = clock
        self._busy_until: dict[int, float] = {}  # the least recent user first

    @property
    def is_on(self) -> bool:
        return bool(self._interval)

    def allows(self, user: int) -> bool:
        if not self.is_on:
            return True
        now = self._clock()
        busy_until = max(self._busy_until.pop(user, now), now)
        allowed = busy_until - now < (self._burst - 0.5) * self._interval
        self._busy_until[user] = busy_until + self._interval * allowed
        if len(self._busy_until) > _REMEMBERED:
            del self._busy_until[next(iter(self._busy_until))]
        return allowed
