"""Whether default pacing keeps fast players within Telegram's limits for each chat."""

import asyncio
import time

from tests.bench.service import processes
from tests.bench.service.figures import Figure, percentile
from tests.bench.service.table import decision_of, is_move, seated

TABLES, MOVE_SECONDS = 20, 2


async def paced(bench, game):
    async with processes.bot(bench.checkouts[0], **processes.DEFAULT_PACING) as bot:
        bot.telegram.limits.enforced = True
        tables = await seated(bot.telegram, TABLES, game)
        await bench.ready.wait()
        ages, end = [], time.time() + bench.seconds(75)
        await asyncio.gather(*(_play(table, end, ages) for table in tables))
    refused, age = bot.telegram.limits.refused, percentile(ages, 95)
    yield Figure(f"429s at a move every {MOVE_SECONDS} s", f"{refused}", "0", not refused)
    value = f"{age:.3f} s of {len(ages)}"
    yield Figure("age of the acting player's screen, p95", value, "< 1 s", age < 1)


async def _play(table, end, ages):
    """Adds to `ages` how long after the move before it each prompt reached its player."""
    await asyncio.sleep(table.dice.uniform(MOVE_SECONDS, 2 * MOVE_SECONDS))
    moved_at, seen = None, set()
    while time.time() < end and await table.asked():
        await asyncio.sleep((moved_at or 0) + MOVE_SECONDS - time.time())
        for user in (asked := await table.asked()):
            way = table.ways(user)[0]
            if moved_at and (user, decision_of(way)) not in seen:
                ages.append((way.message.edited_at or way.message.sent_at) - moved_at)
            seen.add((user, decision_of(way)))
        while not is_move(button := table.choose(asked[0])):
            await table.until(await table.press(asked[0], button))
        moved_at = time.time()
        await table.until(await table.press(asked[0], button))
