"""`make bench`: the figures of docs/performance.md, each against its target. Linux only."""

import argparse
import sys
from pathlib import Path

import uvloop

from tests.bench.service import schedule
from tests.bench.service.bench import Bench
from tests.bench.service.checkout import Checkout
from tests.replicas import ROOT
from tgbot.games import GAMES


def main():
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    add = parser.add_argument
    add("--against", type=Path, metavar="DIR", help="compare with the checkout in this folder")
    add("--game", choices=GAMES, action="append")
    add("--part", choices=schedule.PARTS, action="append")
    add("--seconds", type=float, help="of play on each process, in place of each part's own")
    add("--rate", type=float, help="taps a second in `latency`")
    add("--launches", type=int, default=5, help="of each process in `start`")
    add("--games", type=int, default=10, help="whole games in `counts`, and nights in `night`")
    add("--prompts", type=int, default=1000, help="for each case in `screens`")
    options = parser.parse_args()

    usable = schedule.COMPARING if options.against else schedule.PARTS
    if unusable := set(options.part or ()) - set(usable):
        parser.error(f"--against goes with {', '.join(usable)}, not {', '.join(sorted(unusable))}")
    checkouts = [Checkout.prepared(folder) for folder in (ROOT, options.against) if folder]
    for name, checkout in zip(("this checkout", "the other"), checkouts, strict=False):
        print(f"{name}: {checkout.folder}, run by {checkout.python}", flush=True)

    bench = Bench(checkouts, options)
    misses = uvloop.run(schedule.run(bench, options.part or usable, options.game or list(GAMES)))
    print(f"{len(misses)} missed", *misses, sep="\n")
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
