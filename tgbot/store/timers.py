"""The queue of all tables by when they next need attention, and that of groups to erase."""

from typing import NamedTuple

from tgbot.store import signals
from tgbot.store.connection import by_name
from tgbot.store.store import Script, Store

TABLES, GROUPS = "due:timers", "due:groups"
LEASE_SECONDS = 3
PULSE_SECONDS = 4  # a process asks for timers at least so often
OUTAGE_SECONDS = 5  # with no process asking for longer, the bot was down

_CLAIM = Script.load(__package__, "claim_timers")


class Span(NamedTuple):
    start: float
    end: float


class Claim(NamedTuple):
    due: dict[str, float]  # by table
    groups: list[int]
    next_due: float
    outages: list[Span]
    tables: int


async def claim(store: Store, now: float, most: int) -> Claim:
    """Lease the timers that are due. One that is not set again comes back after the lease."""
    keys = [store.prefix + key for key in (TABLES, GROUPS, "pulse")]
    channel = signals.channel(store, signals.PULSE)
    next_due, outages, tables, due, groups = await store.run(
        _CLAIM, keys, now, now + LEASE_SECONDS, most, OUTAGE_SECONDS, channel
    )
    store.has_pulse = True
    times = {table: float(at) for table, at in by_name(due).items()}
    spans = [Span(*map(float, each.split(b"-"))) for each in outages.split()]
    return Claim(times, list(map(int, by_name(groups))), float(next_due), spans, tables)


async def count_tables(store: Store) -> int:
    return int(await store.call("ZCARD", store.prefix + TABLES))
