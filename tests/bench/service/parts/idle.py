"""What a process asks of Redis while one table waits and /healthz is asked every second."""

import asyncio
from itertools import takewhile

from tests.bench.service import processes
from tests.bench.service.figures import Figure
from tests.bench.service.table import seated

MOST = 0.4


async def idle(bench, game):
    seconds = round(bench.seconds(60))
    async with processes.bot(bench.checkouts[0]) as bot:
        await seated(bot.telegram, 1, game)
        await bench.ready.wait()
        await _ask_for_health(bot.replica, 10)
        with bot.redis.client.monitor() as monitor:
            await _ask_for_health(bot.replica, seconds)
            bot.redis.client.echo("done")
            heard = takewhile(lambda each: each["command"] != "ECHO done", monitor.listen())
            ours = [each for each in heard if each["client_type"] != "lua"]
    # A new connection of our own, for the ECHO, introduces itself.
    rate = sum(not each["command"].startswith(("CLIENT", "HELLO")) for each in ours) / seconds
    yield Figure("requests to Redis a second", f"{rate:.2f}", f"<= {MOST}", rate <= MOST)


async def _ask_for_health(replica, seconds):
    async def ask(after):
        await asyncio.sleep(after)
        assert await replica.health() == 200

    await asyncio.gather(*map(ask, range(1, seconds + 1)))
