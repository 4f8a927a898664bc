"""New group messages and Redis memory, over whole games of the computer's moves.

The clock is moved so that every move takes over half a minute, and so every prompt notifies.
"""

import tempfile
import time
from dataclasses import dataclass, field
from statistics import median

from tests.bench.service.figures import Figure
from tests.bench.service.table import PLAYERS
from tests.redis_server import RedisServer
from tests.tgbot.harness import buttons, hand, open_harness
from tgbot.chat.renderer import Renderer
from tgbot.chat.screens.keyboard import way_to
from tgbot.games import GAMES

MOVE_SECONDS = 31
REMEMBERED_MOVES = 90  # the taps of 3 minutes are remembered, at a move every 2 s


@dataclass
class Counts:
    taps: int = 0
    moves: int = 0
    beyond_rounds: int = 0  # the most group messages in a game, less its rounds
    table_bytes: int = 0
    early: list = field(default_factory=list)  # CPU seconds of each move's tap
    late: list = field(default_factory=list)


async def counts(bench, game):
    found = Counts()
    with tempfile.TemporaryDirectory() as folder, RedisServer(folder) as redis:
        for _ in range(bench.options.games):
            redis.client.flushall()
            async with open_harness(redis.url, throw_in_seconds=600) as harness:
                await _play(harness, redis, game, found)
    extra, size = found.beyond_rounds, found.table_bytes / 1024
    yield Figure("new group messages a game", f"rounds + {extra}", "<= rounds + 3", extra <= 3)
    yield Figure("Redis memory a live table, at its peak", f"{size:.1f} KB", "< 32 KB", size < 32)
    late = median(found.late) / median(found.early)
    yield Figure("CPU of a late move against an early one", f"{late:.2f}x")


async def _play(harness, redis, game, counts):
    users = await harness.people(PLAYERS, "uk")
    group = await harness.group(users)
    greeting = len(harness.calls(group))
    await harness.deal(group, users, game)
    costs, size = [], 0
    renderer = Renderer(GAMES, harness.service.core.decks, "")
    while await harness.table(users[0]):
        await harness.wait(MOVE_SECONDS)
        match = await harness.match(users[0])
        place, rounds = match.waiting[0], match.decision.round
        user, code = users[place], match.game.computer_move(match.view(place)).code
        ctx = (await renderer.context_in("uk", match.table, user.id)).render
        if counts.moves % 10 == 0:
            size = max(size, _table_bytes(redis, counts))
        for choice in way_to(GAMES[game].screens, ctx, "", code):
            offered = buttons(hand(user), "m" if choice.kind == "move" else "u")
            button = next(b for b in offered if b.data.endswith(f":{choice.value}"))
            began = time.process_time()
            await harness.tap(user, button)
            counts.taps += 1
        costs.append(time.process_time() - began)
        counts.moves += 1

    sent = sum(call.method == "sendMessage" for call in harness.calls(group)[greeting:])
    counts.beyond_rounds = max(counts.beyond_rounds, sent - rounds)
    counts.table_bytes = max(counts.table_bytes, size)
    counts.early += costs[: len(costs) // 4]
    counts.late += costs[-len(costs) // 4 :]


def _table_bytes(redis, counts):
    """Every key but those that all tables share."""
    sizes = {
        key.decode(): redis.client.memory_usage(key, samples=0) for key in redis.client.scan_iter()
    }
    seen = max(size or 0 for key, size in sizes.items() if ":seen:" in key)
    apart = (":seen:", ":deck:", ":limit", ":usage:", ":woken")
    own = sum(size for key, size in sizes.items() if not any(kind in key for kind in apart))
    return own + round(seen * REMEMBERED_MOVES * counts.taps / max(counts.moves, 1))
