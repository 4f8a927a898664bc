"""From a tap to the tapper's own screen, under steady load."""

from contextlib import AsyncExitStack
from statistics import median

from tests.bench.service.drivers import in_chat, take_turns
from tests.bench.service.figures import compared, each, percentile

MOST = 0.65
TABLES = 60
# About a quarter of the floor's top rate. It is fixed so that runs can be compared.
TAPS_A_SECOND = {"prod": 36, "ducks": 50}


async def latency(bench, game):
    rate = bench.options.rate or TAPS_A_SECOND[game]
    async with AsyncExitStack() as stack:
        bots = [await stack.enter_async_context(in_chat(c, game, TABLES)) for c in bench.checkouts]
        for bot in bots:
            await bot.warm_up()
        await take_turns(bots, bench.seconds(27, comparing=75), rate)
    tails = [1000 * percentile(bot.waits, 99) for bot in bots]
    yield compared(f"tap to own screen at {rate:g} taps a second, p99", tails, "ms", MOST)
    yield compared("  median", [1000 * median(bot.waits) for bot in bots], "ms")
    yield each("  taps", [bot.taps for bot in bots])
    yield each("  share of a core in use", [bot.cpu / bot.seconds for bot in bots], "{:.0%}")
