"""Bot API calls a move in chat, with default pacing and players who think."""

import asyncio
from math import hypot

from tests.bench.service.crowd import crowds
from tests.bench.service.figures import compared, each

MOST = {"prod": 0.85, "ducks": 1}
TABLES, TABLES_COMPARING = 30, 80


async def calls(bench, game):
    tables = TABLES_COMPARING if bench.comparing else TABLES
    async with crowds(game, [(checkout, tables) for checkout in bench.checkouts]) as playing:
        await bench.ready.wait()
        await asyncio.gather(*(_play(c, bench.seconds(90, comparing=240)) for c in playing))
    values, errors = zip(*map(_calls_a_move, playing), strict=True)
    yield compared("Bot API calls a move", values, "", MOST[game], f" ± {hypot(*errors):.1%}")
    yield each("  moves", [crowd.moves.total() for crowd in playing])
    yield each("  the stalest screen", [crowd.stalest for crowd in playing], "{:.1f} s")


async def _play(crowd, seconds):
    await crowd.play(seconds)
    await crowd.catch_up()


def _calls_a_move(crowd):
    """With its relative standard error, from how the tables differ."""
    mean = crowd.calls.total() / crowd.moves.total()
    spread = hypot(*(crowd.calls[table] - mean * crowd.moves[table] for table in crowd.tables))
    return mean, spread / crowd.calls.total()
