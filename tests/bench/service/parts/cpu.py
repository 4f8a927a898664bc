"""CPU a move, in chat and in the app: all that a fresh process spends from its first update."""

from contextlib import AsyncExitStack

from tests.bench.service import processes
from tests.bench.service.app_driver import in_app
from tests.bench.service.drivers import FloorDriver, in_chat, take_turns
from tests.bench.service.figures import Figure, compared, each

MOST = 0.65
TABLES = 12  # few, so that they get through rounds, and seating them is a small share
TAPS_A_SECOND, APP_MOVES_A_SECOND = 40, 25
FLOOR_SHARE = 0.3  # of the time: it does the same at every tap, so it needs fewer


async def cpu(bench, game):
    seconds = bench.seconds(18, comparing=45)
    async with AsyncExitStack() as stack:
        bots = [await stack.enter_async_context(in_chat(c, game, TABLES)) for c in bench.checkouts]
        await take_turns(bots, seconds, TAPS_A_SECOND)
        for figure in _figures("in chat", bots):
            yield figure
        yield each("  taps a move", [bot.taps / bot.moves for bot in bots], "{:.2f}")
        if not bench.comparing:
            floor = FloorDriver(await stack.enter_async_context(processes.floor()), bots[0])
            await floor.load(seconds * FLOOR_SHARE, TAPS_A_SECOND)
            yield compared("  against the floor", [bots[0].ms_a_move, floor.ms_a_move], "ms")

    if not all(checkout.has_app for checkout in bench.checkouts):
        yield Figure("CPU a move in the app", "skipped: the other has no Mini App")
        return
    async with AsyncExitStack() as stack:
        bots = [await stack.enter_async_context(in_app(c, game, TABLES)) for c in bench.checkouts]
        await take_turns(bots, seconds, APP_MOVES_A_SECOND)
        for figure in _figures("in the app", bots):
            yield figure


def _figures(where, bots):
    yield compared(f"CPU a move {where}", [bot.ms_a_move for bot in bots], "ms", MOST)
    yield compared("  Redis's CPU a move", [1000 * b.redis_cpu / b.moves for b in bots], "ms")
    yield each("  moves", [bot.moves for bot in bots])
    yield each("  Bot API calls a move, unpaced", [b.calls / b.moves for b in bots], "{:.2f}")
