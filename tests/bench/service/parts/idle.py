"""What a process asks of Redis while games wait and /healthz is asked every second."""

import asyncio
from itertools import takewhile

from tests.bench.service import processes
from tests.bench.service.figures import Figure
from tests.bench.service.parts.scale import store_copies
from tests.bench.service.table import seated

MOST = 0.4
SLOW_GAMES = 10_000


async def idle(bench, game):
    seconds = round(bench.seconds(60))
    async with processes.bot(bench.checkouts[0]) as bot:
        await seated(bot.telegram, 1, game)
        await bench.ready.wait()
        alone = await _requests_a_second(bot, seconds)
        (slow,) = await seated(bot.telegram, 1, f"{game} slow")
        await asyncio.sleep(1)  # for its chats to be painted, and their reminders set
        await asyncio.to_thread(store_copies, bot.redis.client, slow, SLOW_GAMES - 1)
        beside = await _requests_a_second(bot, seconds)
    yield Figure("requests to Redis a second", f"{alone:.2f}", f"<= {MOST}", alone <= MOST)
    yield Figure(f"  with {SLOW_GAMES:,} slow games", f"{beside:.2f}", f"<= {MOST}", beside <= MOST)


async def _requests_a_second(bot, seconds):
    await _ask_for_health(bot.replica, 10)
    with bot.redis.client.monitor() as monitor:
        await _ask_for_health(bot.replica, seconds)
        bot.redis.client.echo("done")
        heard = takewhile(lambda each: each["command"] != "ECHO done", monitor.listen())
        ours = [each for each in heard if each["client_type"] != "lua"]
    # A new connection of our own, for the ECHO, introduces itself.
    return sum(not each["command"].startswith(("CLIENT", "HELLO")) for each in ours) / seconds


async def _ask_for_health(replica, seconds):
    async def ask(after):
        await asyncio.sleep(after)
        assert await replica.health() == 200

    await asyncio.gather(*map(ask, range(1, seconds + 1)))
