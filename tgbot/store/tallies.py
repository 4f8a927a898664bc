"""Counts by day, in UTC."""

import asyncio
from datetime import UTC, date, datetime

from tgbot.store.connection import Command, by_name
from tgbot.store.store import Store
from tgbot.support.clock import DAY

KEPT_DAYS = 400


def day_of(at: float) -> date:
    return datetime.fromtimestamp(at, UTC).date()


def add(store: Store, now: float, name: str) -> list[Command]:
    key = _key(store, day_of(now))
    return [("HINCRBY", key, name, 1), ("EXPIRE", key, KEPT_DAYS * DAY)]


def add_once(store: Store, now: float, name: str, members: list[int]) -> list[Command]:
    """Count those that this day has not yet. Who they were is kept only until it ends."""
    key = _key(store, day_of(now))
    seen = f"{key}:{name}"
    counts: list[Command] = [("COUNT", seen, member, key, name) for member in members]
    return [*counts, ("EXPIRE", seen, DAY - int(now) % DAY), ("EXPIRE", key, KEPT_DAYS * DAY)]


def forget(store: Store, now: float, name: str, member: int) -> list[Command]:
    return [("SREM", f"{_key(store, day_of(now))}:{name}", member)]


async def read(store: Store, days: list[date]) -> list[dict[str, int]]:
    found = await asyncio.gather(*(store.call("HGETALL", _key(store, day)) for day in days))
    return [{name: int(count) for name, count in by_name(flat).items()} for flat in found]


def _key(store: Store, day: date) -> str:
    return f"{store.prefix}usage:{day}"
