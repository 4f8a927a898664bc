"""The queue of tables by the time they next need attention. Every table is in it."""

from typing import NamedTuple

from tgbot.store.connection import by_name
from tgbot.store.store import Store

LEASE_SECONDS = 3
OUTAGE_SECONDS = 5  # with no process asking for timers for longer, the bot was down


class Claim(NamedTuple):
    due: dict[str, float]  # by table
    next_due: float
    up_since: float
    tables: int


async def claim(store: Store, now: float, most: int) -> Claim:
    """Lease the timers that are due. One that is not set again comes back after the lease."""
    keys = [f"{store.prefix}due:timers", f"{store.prefix}pulse"]
    next_due, up_since, tables, due = await store.run(
        "claim_timers", keys, now, now + LEASE_SECONDS, most, OUTAGE_SECONDS
    )
    times = {table: float(at) for table, at in by_name(due).items()}
    return Claim(times, float(next_due), float(up_since), tables)
