"""`make bench`: the figures of docs/performance.md, each against its target. Linux only."""

import argparse
import asyncio
import gc
import json
import os
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from itertools import takewhile
from pathlib import Path
from statistics import median, quantiles

import uvloop

from tests.bench.service import app as mini_app
from tests.bench.service import fit
from tests.bench.service.counts import count
from tests.bench.service.crowd import Crowd
from tests.bench.service.drivers import CORES, driving
from tests.redis_server import RedisServer
from tests.replicas import ROOT
from tgbot.games import GAMES
from tgbot.support.clock import DAY

DEFAULT_PACING = {"private_chat_interval": 1, "group_chat_interval": 3}
CALLS_A_TAP = {"prod": 4.6, "ducks": 3.15}
TABLES = 60
STEADY_RATE = 60  # taps a second
BUSY_TABLES, BUSY_RATE = 100, 50  # each acts every 2 s
IDLE_SOCKETS = 2000
IDLE_SECONDS = 60
SLICES = 5  # the processes take turns, so that the machine's moods fall on all alike

misses = []


def report(figure, value, target="", met=True):
    print(f"  {figure:<52}{value:<34}{target}{'' if met else '  MISSED'}", flush=True)
    misses.extend([] if met else [figure])


def percentile(values, rank):
    return quantiles(values, n=100)[rank - 1]


async def screens(folder, game, options):
    for players in GAMES[game].game.players:
        cases = [
            case
            for style in fit.STYLES
            for switched in (False, True)
            for case in fit.measure(
                game, players, style, options.prompts, switched=switched
            ).values()
        ]
        least, tallest = min(share for share, _ in cases), max(px for _, px in cases)
        value = f"{least:.1%}, median {tallest:.0f} px"
        figure = f"prompts that fit a phone at {players} seats, worst case"
        report(figure, value, f">= {fit.TARGET:.0%}", least >= fit.TARGET)


async def counted(folder, game, options):
    with RedisServer(folder) as redis:
        counts = await count(redis, game, options.games)
    calls, size = counts.calls / counts.taps, counts.table_bytes / 1024
    most = CALLS_A_TAP[game]
    report("Bot API calls per tap", f"{calls:.2f}", f"<= {most}", calls <= most)
    report("taps per move", f"{counts.taps / counts.moves:.2f}")
    extra = counts.beyond_rounds
    report("new group messages per game", f"rounds + {extra}", "<= rounds + 3", extra <= 3)
    report("Redis memory per live table, at its peak", f"{size:.1f} KB", "< 32 KB", size < 32)
    late = median(counts.late) / median(counts.early)
    report("a move in a game's last quarter against its first", f"{late:.2f}x")


async def paced(folder, game, options):
    with RedisServer(folder) as redis:
        async with driving(folder, redis.url, **DEFAULT_PACING) as bot:
            bot.telegram.limits.enforced = True
            await bot.open(20, game)
            ages = await bot.paced(options.seconds * 2.5, interval=2)
    refused, age = bot.telegram.limits.refused, percentile(ages, 95)
    report("429s at a move every 2 s", f"{refused}", "0", not refused)
    report(
        "age of the acting player's screen, p95", f"{age:.3f} s of {len(ages)}", "< 1 s", age < 1
    )


async def limited(folder, game, options):
    for tables, longest_wait in ((50, 1), (100, 5)):
        with RedisServer(folder) as redis:
            async with driving(folder, redis.url, **DEFAULT_PACING) as bot:
                await bot.open(tables, game)
                await (crowd := Crowd(bot)).play(options.seconds * 4)
        refused, wait, lag = (
            crowd.refused / crowd.calls,
            percentile(crowd.waits, 95),
            max(crowd.lags),
        )
        where = f"{tables} tables, a limited bot"
        report(f"{where}: calls refused", f"{refused:.1%} of {crowd.calls}", "< 5%", refused < 0.05)
        value = f"{wait:.2f} s of {len(crowd.waits)}"
        report(f"{where}: a prompt, p95", value, f"< {longest_wait} s", wait < longest_wait)
        target = ("<= 30 s", lag <= 30) if tables == 50 else ()
        report(f"{where}: the stalest screen", f"{lag:.1f} s", *target)


def store_copies(redis, tables):
    """Fills Redis up to so many tables, with copies of a live one and of its chats."""
    client = redis.client
    key = next(iter(client.keys("*:table:*"))).decode()
    prefix, _, original = key.rpartition("table:")
    table = json.loads(client.get(key))
    chats = [table["venue"]["chat_id"], *(seat["user"] for seat in table["seats"])]
    owned = [f"table:{original}", f"moves:{original}", f"group:{chats[0]}"]
    owned += [f"chat:{chat}" for chat in chats] + [f"person:{chat}" for chat in chats[1:]]
    owned += [f"shown:{original}", *(f"screen:{original}:{chat}" for chat in chats)]
    with client.pipeline(transaction=False) as pipe:
        for copy in range(tables - TABLES):
            for name in owned:
                pipe.copy(prefix + name, f"{prefix}{name}{copy:06}")
            pipe.zadd(f"{prefix}due:timers", {f"{original}{copy:06}": time.time() + DAY})
        pipe.execute()


async def timed(folder, game, options):
    async with AsyncExitStack() as stack:
        floor, bots = await stack.enter_async_context(driving(folder)), []
        await floor.open(TABLES)
        for stored in (1_000, 10_000):
            redis = stack.enter_context(RedisServer(folder))
            bots.append(bot := await stack.enter_async_context(driving(folder, redis.url)))
            await bot.open(TABLES, game)
            await bot.stagger()
            await bot.load(8, rate=STEADY_RATE)  # warms the caches
            store_copies(redis, stored)
        few, many = bots

        floor.calls_per_tap = few.calls / few.taps
        await floor.load(1)
        floor.reset()
        await floor.load(5)
        rate = floor.taps / 5 / 4
        for driver in (floor, *bots):
            driver.reset()
        tails = {driver: [] for driver in (floor, *bots)}  # the p99 of each run
        for _ in range(SLICES):
            for driver in (*bots, floor):
                before = len(driver.waits)
                floor.calls_per_tap = few.calls / few.taps if few.taps else None
                # Our own pauses would be counted against whoever is being measured.
                gc.collect()
                gc.disable()
                await driver.load(options.seconds / SLICES, rate)
                gc.enable()
                tails[driver].append(1000 * percentile(driver.waits[before:], 99))

        report("the floor's top rate, and a quarter of it", f"{4 * rate:.0f}, {rate:.0f} taps/s")
        report(
            "calls per tap: bot, floor",
            f"{few.calls / few.taps:.2f}, {floor.calls / floor.taps:.2f}",
        )
        cpu = lambda driver: 1000 * driver.cpu / driver.taps  # noqa: E731
        compare("CPU per tap against the floor", cpu(few), cpu(floor), "ms", 1.4)
        runs = sorted(zip(tails[few], tails[floor], strict=True), key=lambda p99: p99[0] / p99[1])
        compare("tap to own screen, p99, the median of five runs", *runs[SLICES // 2], "ms", 3)
        report("the same, each run", ", ".join(f"{ours / theirs:.1f}x" for ours, theirs in runs))
        report(
            "the same, p50: bot, floor",
            f"{1000 * median(few.waits):.1f}, {1000 * median(floor.waits):.1f} ms",
        )
        compare("CPU per tap, 10,000 tables against 1,000", cpu(many), cpu(few), "ms", 1.1)
        memory = [bot.resident_bytes / 2**20 for bot in (many, few)]
        compare("process memory, 10,000 tables against 1,000", *memory, "MB", 1.1)

        many.reset()
        before = _redis_cpu(redis)
        await many.load(options.seconds / SLICES, rate)
        report("Redis CPU per tap", f"{1000 * (_redis_cpu(redis) - before) / many.taps:.2f} ms")


async def app(folder, game, options):
    with RedisServer(folder) as redis:
        moves, calls, for_results = await mini_app.count_calls(redis, game, options.games)
    report("app: Bot API calls a move", f"{calls / moves:.2f}", "<= 1", calls <= moves)
    report("app: of them, at the ends of rounds and games", f"{for_results / moves:.2f}")

    async with AsyncExitStack() as stack:
        stores = [stack.enter_context(RedisServer(folder)) for _ in range(2)]
        drivers = [
            await stack.enter_async_context(mini_app.driving_app(folder, stores[0].url)),
            await stack.enter_async_context(driving(folder, stores[1].url)),
        ]
        for driver in drivers:
            await driver.open(BUSY_TABLES, game)
            await driver.stagger()
            await driver.load(8, rate=BUSY_RATE)
            driver.reset()
        for _ in range(SLICES):
            for driver in drivers:
                gc.collect()
                gc.disable()
                await driver.load(options.seconds / SLICES, BUSY_RATE)
                gc.enable()
    p95 = [1000 * percentile(driver.waits, 95) for driver in drivers]
    compare("app: move to every frame, p95, against a chat's tap", *p95, "ms", 1)
    report(
        "the same, p50: app, chat", ", ".join(f"{1000 * median(d.waits):.1f} ms" for d in drivers)
    )

    first, second = (size / 1024 for size in await mini_app.load_page(game))
    report(
        "app: first load, and second", f"{first:.0f} KB, {second:.1f} KB", "< 300 KB", first < 300
    )
    with RedisServer(folder) as redis:
        async with mini_app.driving_app(folder, redis.url) as driver:
            size = await mini_app.idle_socket_bytes(driver, game, IDLE_SOCKETS) / 1024
    report(
        f"app: memory for an idle socket, at {IDLE_SOCKETS}",
        f"{size:.0f} KB",
        "< 100 KB",
        size < 100,
    )


async def idle(folder, game, options):
    """With a table that waits for a player, and a proxy that asks for /healthz every second."""
    with RedisServer(folder) as redis:
        async with driving(folder, redis.url) as bot:
            await bot.open(1, game)

            async def wait(seconds):
                for _ in range(seconds):
                    assert await bot.replica.health() == 200
                    await asyncio.sleep(1)

            await wait(10)
            with redis.client.monitor() as monitor:
                await wait(IDLE_SECONDS)
                redis.client.echo("done")
                heard = takewhile(lambda each: each["command"] != "ECHO done", monitor.listen())
                ours = [each for each in heard if each["client_type"] != "lua"]
    # A new connection of our own, for the ECHO, introduces itself.
    rate = sum(not each["command"].startswith(("CLIENT", "HELLO")) for each in ours) / IDLE_SECONDS
    report("requests to Redis a second, when idle", f"{rate:.2f}", "<= 0.4", rate <= 0.4)


async def against(folder, game, options):
    """CPU per tap beside that of another checkout, such as the last release's."""
    async with AsyncExitStack() as stack:
        bots = []
        for source in (ROOT, options.against):
            redis = stack.enter_context(RedisServer(folder))
            bot = await stack.enter_async_context(driving(folder, redis.url, pythonpath=source))
            await bot.open(TABLES, game)
            await bot.stagger()
            await bot.load(8, rate=STEADY_RATE)
            bot.reset()
            bots.append(bot)
        for _ in range(2 * SLICES):
            for bot in bots:
                await bot.load(options.seconds / SLICES, STEADY_RATE)
    ours, theirs = (1000 * bot.cpu / bot.taps for bot in bots)
    compare("CPU per tap against the other checkout", ours, theirs, "ms", 1.1)
    calls = ", ".join(f"{bot.calls / bot.taps:.2f}" for bot in bots)
    report("calls per tap: this one, the other", calls)


def _redis_cpu(redis):
    used = redis.client.info("cpu")
    return used["used_cpu_sys"] + used["used_cpu_user"]


def compare(figure, ours, theirs, unit, most):
    ratio = ours / theirs
    report(figure, f"{ratio:.2f}x ({ours:.1f} / {theirs:.1f} {unit})", f"<= {most}x", ratio <= most)


PARTS = {part.__name__: part for part in (screens, counted, paced, limited, timed, idle, app)}


async def main():
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append")
    parser.add_argument("--part", choices=PARTS, action="append")
    parser.add_argument("--games", type=int, default=10, help="whole games to count")
    parser.add_argument("--prompts", type=int, default=1000, help="to draw in each case")
    parser.add_argument("--seconds", type=float, default=30, help="of load on each process")
    parser.add_argument("--against", type=Path, metavar="DIR", help="compare with this checkout")
    options = parser.parse_args()
    parts = [PARTS[name] for name in options.part or PARTS]
    if options.against:
        options.against, parts = options.against.resolve(strict=True), [against]
    os.sched_setaffinity(0, CORES[:-1] or CORES)
    for game in options.game or GAMES:
        print(game)
        for part in parts:
            with tempfile.TemporaryDirectory() as folder:
                await part(folder, game, options)
    return bool(misses)


sys.exit(uvloop.run(main()))
