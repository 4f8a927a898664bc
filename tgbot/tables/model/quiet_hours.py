"""The hours in which a slow game neither times a person nor disturbs them."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

USUAL_HOURS = 22, 9
MOST_HOURS = 14  # so that every clock runs for ten hours a day


class QuietHours(NamedTuple):
    """From one hour of the local day to another. If they are equal, there are none."""

    start: int = 0
    end: int = 0
    zone: str = "UTC"

    @property
    def length(self) -> int:
        return (self.end - self.start) % 24

    def cover(self, at: float) -> bool:
        return self.waking_from(at) > at

    def waking_from(self, at: float) -> float:
        """That moment, or else the end of the quiet hours that it falls in."""
        if not self.length:  # as at every ordinary table, which asks at each prompt
            return at
        begins, ends = next(span for span in self._spans(at, 1) if span[1] > at)
        return ends if begins <= at else at

    def after(self, at: float, waking_seconds: float) -> float:
        for begins, ends in self._spans(at, 1):
            if at + waking_seconds <= begins:
                break
            if ends > at:
                at, waking_seconds = ends, waking_seconds - max(0, begins - at)
        return at + waking_seconds

    def before(self, at: float, waking_seconds: float) -> float:
        for begins, ends in self._spans(at, -1):
            if at - waking_seconds >= ends:
                break
            if begins < at:
                at, waking_seconds = begins, waking_seconds - max(0, at - ends)
        return at - waking_seconds

    def _spans(self, near: float, step: int) -> Iterator[tuple[float, float]]:
        """Day by day, forward or back, from one that lies on the other side of `near`."""
        zone = ZoneInfo(self.zone)
        today = datetime.combine(datetime.fromtimestamp(near, zone).date(), time(self.start), zone)
        for days in count(-step, step):
            begins = today + timedelta(days=days)  # by the local clock, as are the hours
            yield begins.timestamp(), (begins + timedelta(hours=self.length)).timestamp()
