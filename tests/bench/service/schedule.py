"""Runs the parts, at the same time wherever that spoils no figure.

A part is an async generator of figures, given the `Bench` and a game.
"""

import asyncio
import os
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import uvloop

from tests.bench.service.parts.app import app
from tests.bench.service.parts.calls import calls
from tests.bench.service.parts.counts import counts
from tests.bench.service.parts.cpu import cpu
from tests.bench.service.parts.full_night import full_night
from tests.bench.service.parts.idle import idle
from tests.bench.service.parts.latency import latency
from tests.bench.service.parts.limited import limited
from tests.bench.service.parts.night import night
from tests.bench.service.parts.paced import paced
from tests.bench.service.parts.scale import scale
from tests.bench.service.parts.screens import screens
from tests.bench.service.parts.slow import slow
from tests.bench.service.parts.spectators import spectators
from tests.bench.service.parts.stall import stall
from tests.bench.service.parts.start import start
from tests.bench.service.processes import CORES, leaving_a_core

TIMED = (
    cpu,
    latency,
    scale,
    spectators,
)  # each needs the machine to itself, as do `start` and `stall`
WAVES = ((calls, paced, idle, full_night), (limited,))  # these mostly wait
# The machine's speed does not change these figures, so they use the CPU that the waves leave.
# Unlike `screens` they have time-outs, and must not starve.
COUNTED = (app, counts, night, slow)
PARTS = [part.__name__ for part in (start, stall, *TIMED, *sum(WAVES, ()), *COUNTED, screens)]
COMPARING = [part.__name__ for part in (start, cpu, latency, calls, limited)]


async def run(bench, names, games):
    """Prints each part's figures as it ends, and returns the lines that miss their targets."""
    began, misses = time.monotonic(), []

    def chosen(*parts, games=games):
        return [(part, game) for part in parts if part.__name__ in names for game in games]

    async def report(part, game, figures):
        figures, title = await figures, f"{part.__name__}, {game}"
        print(f"{title} (done at {time.monotonic() - began:.0f} s)")
        print(*(f"  {figure}" for figure in figures), sep="\n", flush=True)
        misses.extend(f"  {title}: {figure}" for figure in figures if not figure.met)

    def in_processes(pool, jobs):
        submit = asyncio.get_running_loop().run_in_executor
        return asyncio.gather(*(report(*job, submit(pool, _apart, bench, *job)) for job in jobs))

    with leaving_a_core():
        for job in (
            chosen(start, games=["any game"]) + chosen(stall, games=["prod"]) + chosen(*TIMED)
        ):
            await report(*job, _figures(bench, *job))
    with _pool(niceness=19) as spare_time, _pool(niceness=5) as pool:
        drawing = in_processes(spare_time, chosen(screens))
        counting = in_processes(pool, chosen(*COUNTED))
        for jobs in filter(None, (chosen(*wave) for wave in WAVES)):
            together = bench._replace(ready=asyncio.Barrier(len(jobs)))
            async with asyncio.TaskGroup() as group:
                for job in jobs:
                    group.create_task(report(*job, _figures(together, *job)))
        await asyncio.gather(counting, drawing)
    return misses


async def _figures(bench, part, game):
    return [figure async for figure in part(bench, game)]


def _apart(bench, part, game):
    return uvloop.run(_figures(bench, part, game))


def _pool(niceness):
    return ProcessPoolExecutor(len(CORES), get_context("spawn"), os.nice, (niceness,))
