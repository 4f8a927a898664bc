"""Players who think, on a bot whose calls to all chats together are limited."""

import asyncio

from tests.bench.service.crowd import crowds
from tests.bench.service.figures import Figure, compared, percentile

CALLS_A_SECOND = 30
CALL_SECONDS = (0.1, 0.3)
MOST_REFUSED = 0.05
# In seconds, by the number of tables.
LONGEST_WAIT = {50: 1, 100: 5}
STALEST = {50: 30, 100: 45}


async def limited(bench, game):
    sizes = [100, 100] if bench.comparing else [50, 100]
    checkouts = bench.checkouts if bench.comparing else bench.checkouts * 2
    async with crowds(game, list(zip(checkouts, sizes, strict=True))) as playing:
        await bench.ready.wait()
        for telegram in (crowd.telegram for crowd in playing):
            telegram.limits.enforced, telegram.limits.whole_bot = True, CALLS_A_SECOND
            telegram.faults.latency = CALL_SECONDS
        await asyncio.gather(*(crowd.play(bench.seconds(120)) for crowd in playing))

    for crowd in playing[:1] if bench.comparing else playing:
        for figure in _figures(crowd):
            yield figure
    if bench.comparing:
        waits = [percentile(crowd.waits, 95) for crowd in playing]
        yield compared("that wait against the other's", waits, "s", 1)
        yield compared("the stalest screen against the other's", [c.stalest for c in playing], "s")
        yield compared("moves against the other's", [c.moves.total() for c in playing], "")


def _figures(crowd):
    tables, calls = len(crowd.tables), crowd.calls.total()
    refused, wait = crowd.refused / calls, percentile(crowd.waits, 95)
    yield Figure(
        f"{tables} tables: calls refused",
        f"{refused:.1%} of {calls}",
        f"< {MOST_REFUSED:.0%}",
        refused < MOST_REFUSED,
    )
    yield Figure(
        f"{tables} tables: wait for a prompt or a menu, p95",
        f"{wait:.2f} s of {len(crowd.waits)}",
        f"< {LONGEST_WAIT[tables]} s",
        wait < LONGEST_WAIT[tables],
    )
    yield Figure(
        f"{tables} tables: the stalest screen",
        f"{crowd.stalest:.1f} s",
        f"<= {STALEST[tables]} s",
        crowd.stalest <= STALEST[tables],
    )
