"""Whether tables that are only stored cost anything."""

import time
from contextlib import AsyncExitStack

from tests.bench.service.drivers import in_chat, take_turns
from tests.bench.service.figures import compared

MOST = 1.1
STORED = (10_000, 1_000)
TABLES, TAPS_A_SECOND = 30, 60


async def scale(bench, game):
    async with AsyncExitStack() as stack:
        bots = []
        for stored in STORED:
            bots.append(await stack.enter_async_context(in_chat(bench.checkouts[0], game, TABLES)))
            await bots[-1].warm_up()
            store_copies(bots[-1].process.redis.client, bots[-1].tables[0], stored - TABLES)
        await take_turns(bots, bench.seconds(21), TAPS_A_SECOND)
        memory = [bot.process.resident_bytes / 2**20 for bot in bots]
    cpu = [bot.ms_a_move for bot in bots]
    yield compared("CPU a move, 10,000 tables against 1,000", cpu, "ms", MOST)
    yield compared("process memory, 10,000 tables against 1,000", memory, "MB", MOST)


def store_copies(redis, table, copies):
    """Of every key that names the table or one of its chats, and of their timers."""
    names = {table.id, *(str(chat.id) for chat in table.chats)}
    owned = [key for key in map(bytes.decode, redis.scan_iter()) if names & set(key.split(":"))]
    queues = [*redis.scan_iter("*:due:timers"), *redis.scan_iter("*:due:reminders")]
    timers = [(queue, name) for queue in queues for name in names if redis.zscore(queue, name)]
    assert owned and timers, "the table's keys and timer were not found"
    with redis.pipeline(transaction=False) as pipe:
        for copy in range(copies):
            for key in owned:
                pipe.copy(key, f"{key}{copy:06}")
        for queue, name in timers:
            pipe.zadd(queue, {f"{name}{copy:06}": time.time() + 3600 for copy in range(copies)})
        pipe.execute()
