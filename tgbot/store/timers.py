"""Queues of things by when they next need attention: tables, groups to erase, and others."""

from collections.abc import Sequence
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
    due: dict[str, dict[str, float]]  # by queue, and by name there
    next_due: float
    outages: list[Span]
    tables: int


async def claim(store: Store, now: float, most: int, more_queues: Sequence[str] = ()) -> Claim:
    """Lease the timers that are due. One that is not set again comes back after the lease."""
    queues = TABLES, GROUPS, *more_queues
    keys = [store.prefix + key for key in ("pulse", *queues)]
    channel = signals.channel(store, signals.PULSE)
    next_due, outages, tables, *found = await store.run(
        _CLAIM, keys, now, now + LEASE_SECONDS, most, OUTAGE_SECONDS, channel
    )
    store.has_pulse = True
    due = {
        queue: {name: float(at) for name, at in by_name(leased).items()}
        for queue, leased in zip(queues, found, strict=True)
    }
    spans = [Span(*map(float, each.split(b"-"))) for each in outages.split()]
    return Claim(due, float(next_due), spans, tables)


async def count_tables(store: Store) -> int:
    return int(await store.call("ZCARD", store.prefix + TABLES))
