"""The store: a sound DATA_DIR, or a Redis that is writable, persistent and never evicts."""

import os
import shutil
import time
from collections.abc import AsyncIterator, Iterator

from tgbot.service.checks.finding import Finding, fault, fine, note
from tgbot.service.checks.scripts import try_scripts
from tgbot.service.settings import Settings, StartError
from tgbot.service.storage import visited_store
from tgbot.store import Store, StoreAwayError, health
from tgbot.store.embedded import data_file

_NEARLY_FULL = 0.9
_LEAST_FREE_BYTES = 20 * 2**20


async def check_store(settings: Settings) -> AsyncIterator[Finding]:
    if not settings.redis:
        if settings.bot_token:
            yield await _check_data_dir(settings)
        return
    if settings.bot_token and settings.has_data_file:
        yield note(
            f"DATA_DIR: {settings.data_folder} has data, which is not read while REDIS_URL is set",
            "Run `stolyk admin move` before anyone plays, or delete that folder.",
        )
    store = Store.at(settings.redis, settings.bot_id if settings.bot_token else 0)
    store.prefix += "doctor:"
    try:
        await store.ping()
        facts = await health.server_facts(store)
        faults = list(_room_to_write(facts)) or await _refusals(store, settings)
    except StoreAwayError as error:
        yield fault(
            f"REDIS_URL: {error}",
            "Put the right password in it, percent-encoded: redis://:PASSWORD@HOST:6379/0."
            if health.is_login_refused(error)
            else "Start Redis, and check the host, port and database in REDIS_URL.",
        )
        return
    finally:
        await store.close()
    yield fine("Redis: reachable")
    for finding in (*faults, _persistence(facts), _eviction(facts)):
        yield finding


async def _check_data_dir(settings: Settings) -> Finding:
    folder = settings.data_folder.absolute()
    if settings.has_data_file:
        try:
            async with visited_store(settings) as store:
                await store.ping()
        except (StartError, StoreAwayError) as error:
            return fault(str(error), "Mend that, or set another DATA_DIR or a REDIS_URL.")
        if not os.access(file := folder / data_file.NAME, os.W_OK):
            return fault(f"DATA_DIR: {file} cannot be written", "Let the bot's user write to it.")
    nearest = next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        return fault(f"DATA_DIR: {nearest} cannot be written", "Set DATA_DIR to a folder that can.")
    if shutil.disk_usage(nearest).free < _LEAST_FREE_BYTES:
        return fault(f"DATA_DIR: the disk of {folder} is nearly full", "Free some space.")
    return fine(f"DATA_DIR: games and stats are kept in {folder}")


async def _refusals(store: Store, settings: Settings) -> list[Finding]:
    try:
        await try_scripts(store, time.time(), signals=bool(settings.app_url))
    except StoreAwayError as error:
        own = store.prefix.removesuffix("doctor:")
        fix = f"Its user needs `~{own}* &{own}* +@all -@dangerous`, EVAL and EVALSHA included."
        return [fault(f"Redis: refuses Lua scripts of the bot's: {error}", fix)]
    return []


def _room_to_write(facts: dict[str, str]) -> Iterator[Finding]:
    if facts.get("role") == "slave":
        yield fault("Redis: is a read-only replica", "Point REDIS_URL at the primary.")
    if facts.get("cluster_enabled") == "1":
        yield fault("Redis: is a cluster", "Use a single Redis: one move writes several keys.")
    if "err" in (facts.get("aof_last_write_status"), facts.get("rdb_last_bgsave_status")):
        yield fault("Redis: cannot write to its disk", "Free some space, and read Redis's log.")
    if 0 < int(facts.get("maxmemory", 0)) * _NEARLY_FULL < int(facts.get("used_memory", 0)):
        yield fault("Redis: its memory is nearly full", "Raise `maxmemory` in redis.conf.")


def _persistence(facts: dict[str, str]) -> Finding:
    wanted = "`appendonly yes` and `appendfsync always`"
    match facts.get("aof_enabled"), facts.get("appendfsync"):
        case None, _:
            return note("Redis: does not tell if it persists", f"Ask its provider for {wanted}.")
        case "0", _:
            return fault(
                "Redis: has no append-only file, so a crash loses moves",
                # Switched on by a restart alone, the file would start empty.
                f"Run `redis-cli config set appendonly yes`, then put {wanted} in redis.conf.",
            )
        case _, "always":
            return fine("Redis: every move is on disk before it is acknowledged")
        case _, None:
            return note(
                "Redis: has an append-only file, but CONFIG is disabled, so its fsync is unknown",
                "Ask its provider for `appendfsync always`.",
            )
        case _, policy:
            return note(
                f"Redis: with `appendfsync {policy}`, a power cut can lose the last moves",
                "Put `appendfsync always` in redis.conf.",
            )


def _eviction(facts: dict[str, str]) -> Finding:
    wanted = "`maxmemory-policy noeviction`"
    match facts.get("maxmemory_policy"):
        case None:
            return note("Redis: does not tell if it evicts", f"Ask its provider for {wanted}.")
        case "noeviction":
            return fine("Redis: evicts nothing")
        case policy:
            return fault(f"Redis: may evict games ({policy})", f"Put {wanted} in redis.conf.")
