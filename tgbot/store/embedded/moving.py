"""Moves the embedded store's data to a real Redis."""

import asyncio
import time
from contextlib import closing
from pathlib import Path

from redis.asyncio import Redis
from redis.exceptions import RedisError

from tgbot.store.embedded.data_file import DataError, DataFile
from tgbot.store.store import Store

PATIENCE = 120
# What a bot leaves in Redis by merely starting there.
_TRACES = ("pulse", "health", "woken", "running", "turn:present")


async def move_to_redis(folder: Path, target: Store) -> tuple[int, Path]:
    """In one transaction. Returns the count of keys, and the file's new name."""
    client = Redis(connection_pool=target.pool)
    traces = {(target.prefix + key).encode() for key in _TRACES}
    with closing(DataFile(folder)) as file:
        entries = [entry for entry in file.read() if entry.key not in traces]
        try:
            async with asyncio.timeout(PATIENCE), client.pipeline() as transaction:
                async for key in client.scan_iter(f"{target.prefix}*", count=1000):
                    if key not in traces:
                        raise DataError("Redis has data of this bot already, so nothing is moved")
                for entry in entries:
                    for command in entry.commands:
                        transaction.execute_command(*command)
                await transaction.execute()
        except (RedisError, OSError) as error:
            # A refused command is quoted before its cause, with the data in it.
            cause = str(error).rpartition("caused error: ")[2] or "no answer"
            raise DataError(f"Redis does not take the data: {cause}") from None
        finally:
            await target.pool.disconnect()
    # Under its old name, a start without REDIS_URL would play on from this moment.
    return len(entries), file.path.rename(folder / time.strftime("moved-%Y%m%d-%H%M%S.sqlite"))
