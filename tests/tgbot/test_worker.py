"""When a worker asks the store, on a clock that jumps to each alarm."""

from math import inf

import pytest

from tests.clock import FakeClock
from tgbot.chat.delivery.worker import IDLE_SECONDS
from tgbot.service.web import TRIAL_SECONDS
from tgbot.store import StoreAwayError, signals, timers
from tgbot.support.worker import POLL_SECONDS, Worker


class Rig(Worker):
    """It is its own alarm."""

    def __init__(self, signals_at=(), due=inf, fails_until=0):
        self.clock, self.at, self.claims = FakeClock(), inf, []
        self.clock.now, self.signals_at = 0, list(signals_at)
        self.due, self.fails_until = due, fails_until
        super().__init__(self, self.clock, 10)

    def set_for(self, at):
        self.at = min(self.at, at)

    async def wait(self, _):
        while self.signals_at and self.signals_at[0] < self.at:
            self.clock.now = self.signals_at.pop(0)
            self.poll_soon()
        self.clock.now, self.at = self.at, inf
        if self.clock.now > 25:
            self.stop()

    async def claim(self, most):
        self.claims.append(self.clock.now)
        if self.clock.now < self.fails_until:
            raise StoreAwayError("away")
        return self.due if self.due > self.clock.now else inf


@pytest.mark.parametrize(
    ("case", "claims"),
    [
        ({}, [0, 10, 20]),
        ({"due": 13}, [0, 10, 13, 23]),
        ({"signals_at": [3]}, [0, 3.5, 13.5, 23.5]),
        # The signal also stands for writes after the claim at 3.25.
        ({"signals_at": [3], "due": 3.25}, [0, 3.25, 3.5, 13.5, 23.5]),
        ({"fails_until": 1}, [0, 0.5, 1, 11, 21]),
    ],
)
async def test_it_asks_only_when_there_may_be_work(case, claims):
    await (rig := Rig(**case)).run()
    assert rig.claims == claims


def test_the_intervals_fit_each_other():
    assert signals.WORK_MILLISECONDS / 1000 < POLL_SECONDS
    assert min(timers.OUTAGE_SECONDS, signals.QUIET_SECONDS) > timers.PULSE_SECONDS
    assert 1 / timers.PULSE_SECONDS + 1 / IDLE_SECONDS + 1 / TRIAL_SECONDS <= 0.4
