"""From a time as people name it, in a group's zone, to a moment."""

from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from tgbot.support.clock import DAY
from tgbot.tables.model.refusal import Refusal

MOST_DAYS_AHEAD = 30

_SMALL_HOURS = time(5)  # named in the evening, an earlier time means the night to come
_EVENING = time(20)
_FRIDAY, _SATURDAY = 4, 5


class Weekday(NamedTuple):
    number: int  # 0 is Monday
    not_today: bool = False


class DayOfYear(NamedTuple):
    day: int
    month: int
    year: int | None = None


class LocalTime(NamedTuple):
    clock: time
    day: int | Weekday | DayOfYear | None = None  # a number is of days from today


class Moment(NamedTuple):
    at: float


When = LocalTime | Moment | float  # a number is of seconds from now


def moment(when: When, zone: str, now: float) -> float:
    """Refuses one that is past or too far ahead, or that a clock change skips or repeats."""
    if isinstance(when, LocalTime):
        at = _local_moment(when, zone, now)
    else:
        at = when.at if isinstance(when, Moment) else now + when
    if at < now:
        raise Refusal("time-past", zone=zone, time=f"{local(now, zone):%H:%M}")
    last_day = local(now, zone).date() + timedelta(days=MOST_DAYS_AHEAD)
    if at > now + (MOST_DAYS_AHEAD + 2) * DAY or local(at, zone).date() > last_day:
        raise Refusal("time-far", count=MOST_DAYS_AHEAD)
    return at


def local(at: float, zone: str) -> datetime:
    return datetime.fromtimestamp(at, ZoneInfo(zone))


def next_weekly(weekday: int, clock: time, zone: str, after: float) -> float:
    """If a clock change skips that time, it comes as much later, for that one week."""
    first = _coming(weekday, local(after, zone).date())
    days = first, first + timedelta(weeks=1)
    moments = (datetime.combine(day, clock, ZoneInfo(zone)).timestamp() for day in days)
    return next(at for at in moments if at > after)


def usual_times(zone: str, now: float) -> list[float]:
    """The next two evenings, and those of the coming Friday and Saturday."""
    here = local(now, zone)
    first = here.date() + timedelta(days=here.time() >= _EVENING)
    days = {first, first + timedelta(days=1), _coming(_FRIDAY, first), _coming(_SATURDAY, first)}
    return [datetime.combine(day, _EVENING, here.tzinfo).timestamp() for day in sorted(days)]


def _coming(weekday: int, first: date) -> date:
    return first + timedelta(days=(weekday - first.weekday()) % 7)


def _local_moment(when: LocalTime, zone: str, now: float) -> float:
    named = datetime.combine(_date(when, local(now, zone)), when.clock, ZoneInfo(zone))
    if named.utcoffset() != named.replace(fold=1).utcoffset():
        clock = f"{when.clock:%H:%M}"
        if named.astimezone(UTC).astimezone(named.tzinfo).time() != when.clock:
            raise Refusal("time-skipped", zone=zone, time=clock)
        raise Refusal("time-twice", zone=zone, time=clock)
    return named.timestamp()


def _date(when: LocalTime, now: datetime) -> date:
    today, has_passed = now.date(), when.clock <= now.time()
    match when.day:
        case Weekday(number, not_today):
            return _coming(number, today + timedelta(days=has_passed or not_today))
        case DayOfYear(day, month, year):
            # In December, January is next year's. Last week's date is a slip, and is called past.
            year = year or today.year + (today.month - month > 6)
            if abs(year - today.year) <= 1:
                with suppress(ValueError):
                    return date(year, month, day)
            raise Refusal("time-unclear")
        case int(days) if days:
            return today + timedelta(days=days)
    return today + timedelta(days=when.clock < _SMALL_HOURS and now.hour >= 12)
