"""The arithmetic of waking time."""

import random
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.tgbot.slow.days import at
from tgbot.support.clock import DAY, HOUR
from tgbot.tables.model.quiet_hours import MOST_HOURS, QuietHours

USUAL = QuietHours(22, 9, "Europe/Kyiv")
ZONES = ("Europe/Kyiv", "America/New_York", "Australia/Lord_Howe", "Asia/Kathmandu", "UTC")


@pytest.mark.parametrize(
    ("asked", "due"),
    [
        ((0, 9.5), (0, 21.5)),
        ((0, 10), (0, 22)),
        ((0, 21), (1, 20)),
        ((0, 23), (1, 21)),
        ((1, 3), (1, 21)),
    ],
)
def test_twelve_waking_hours(asked, due):
    assert USUAL.after(at(*asked), 12 * HOUR) == at(*due)


def test_the_hours_follow_the_clock_when_it_changes():
    def local(day, hour):
        return datetime(2027, 3, day, hour, tzinfo=ZoneInfo("Europe/Kyiv")).timestamp()

    assert USUAL.waking_from(local(27, 23)) == local(28, 9) == local(27, 23) + 9 * HOUR


def test_waking_time_is_the_time_that_is_not_covered():
    dice, step = random.Random(0), HOUR / 4
    for _ in range(150):
        start = dice.randrange(24)
        hours = QuietHours(start, (start + dice.randint(0, MOST_HOURS)) % 24, dice.choice(ZONES))
        began = at(dice.choice((0, 57, 71, 78, 260, 288)), 0) + dice.randrange(3 * 96) * step
        steps = dice.randint(1, 72)

        ends = hours.after(began, steps * step)

        moments = [began + (n + 0.5) * step for n in range(round((ends - began) / step))]
        assert sum(not hours.cover(each) for each in moments) == steps
        assert not hours.cover(moments[-1]) and ends - began < 2 * DAY
        assert hours.before(ends, steps * step) == hours.waking_from(began)
