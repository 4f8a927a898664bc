"""Time is passed in, so that tests can move it."""

from collections.abc import Callable

Clock = Callable[[], float]  # Unix seconds

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
