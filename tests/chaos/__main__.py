"""`make chaos`: games and nights in a storm, failovers, and the time to recover from a kill."""

import asyncio
import shutil
import tempfile
import time
from pathlib import Path
from typing import Annotated

import typer

from tests import redis_server
from tests.chaos.cluster import open_cluster
from tests.chaos.failover import FailoverStorm, watched_pair
from tests.chaos.night import NightPlan
from tests.chaos.recovery import kill_mid_call
from tests.chaos.storm import SETTINGS, Storm, plans
from tgbot.service.settings import Settings

TARGET_SECONDS = {True: 5, False: 10}  # by whether a replica survives
NIGHTS = [NightPlan("prod", 6), NightPlan("prod", 9), NightPlan("ducks", 6), NightPlan("ducks", 20)]
CALM_TABLES = 10
KILLS = {"another replica survives": True, "both die, one restarts": False}
TRIALS = 2
DEFAULT_PACING = {
    name: Settings.model_fields[name].default
    for name in ("private_chat_interval", "group_chat_interval")
}


async def _storm(folder, games, seed):
    began = time.monotonic()
    async with open_cluster(folder, **SETTINGS) as cluster:
        storm = Storm(cluster, seed)
        run = asyncio.create_task(storm.run(plans(games, storm.dice), NIGHTS))
        while not (await asyncio.wait([run], timeout=30))[0]:
            typer.echo(f"{storm.games_left} games to go", err=True)
        await run
    for name, count in sorted(storm.counts.items()):
        typer.echo(f"{count:>8}  {name}")
    typer.echo(f"{time.monotonic() - began:>8.0f}  seconds of storm")
    return storm.violations


async def _failovers(folder, games, seed):
    async with (
        watched_pair(folder) as pair,
        open_cluster(folder, redis=pair, **SETTINGS) as cluster,
    ):
        storm = FailoverStorm(cluster, seed)
        await storm.run(plans(games, storm.dice))
    typer.echo(f"{storm.counts['games ended']:>8}  games ended under Sentinel, at {games} tables")
    typer.echo(f"{storm.counts['failovers']:>8}  failovers")
    typer.echo(f"{storm.longest_pause:>8.1f}  seconds at most from a failover's kill to updates")
    return storm.violations


async def _calm(folder):
    violations = []
    async with open_cluster(folder, **DEFAULT_PACING) as cluster:
        for case, survivor in KILLS.items():
            trials = [
                await kill_mid_call(
                    cluster, CALM_TABLES, survivor=survivor, rest=max(DEFAULT_PACING.values())
                )
                for _ in range(TRIALS)
            ]
            timers, repaint = map(max, zip(*trials, strict=True))
            typer.echo(f"{timers:>8.1f}  seconds at most from a kill to timers ({case})")
            typer.echo(f"{repaint:>8.1f}  seconds at most from a kill to repaint ({case})")
            if repaint > TARGET_SECONDS[survivor]:
                violations.append(f"recovery took over {TARGET_SECONDS[survivor]} s ({case})")
    return violations


def main(games: Annotated[int, typer.Option(min=1)] = 200, seed: int = 0):
    """Play games on two replicas while things break. Exits with 1 if a guarantee does not hold."""
    if not redis_server.INSTALLED:
        raise SystemExit("The chaos run needs redis-server on PATH.")
    folder = Path(tempfile.mkdtemp(prefix="stolyk-chaos-"))
    violations = asyncio.run(_storm(folder / "storm", games, seed))
    violations += asyncio.run(_failovers(folder / "failover", max(2, games // 10), seed))
    violations += asyncio.run(_calm(folder / "calm"))
    typer.echo(f"{len(violations):>8}  violations")
    if violations:
        raise SystemExit("\n".join([*violations, f"The logs and Redis's files are in {folder}"]))
    shutil.rmtree(folder)


if __name__ == "__main__":
    typer.run(main)
