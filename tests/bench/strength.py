"""How strong and how quick the computer players are: `python -m tests.bench.strength`.

One player meets three opponents of one kind in full games, taking each seat in turn. A
win shared by N players counts as 1/N. A decision is timed in CPU time, so load does not count.
"""

import random
import time
from statistics import quantiles
from typing import Annotated

import typer

from engine import ducks, prod
from engine.game import Options
from tests.bench import greedy_ducks, greedy_prod
from tgbot.decks.edition import built_in
from tgbot.games import GAMES as SPECS

PLAYERS = 4
SLOWEST_MS = 5


def at_random(view, rng):
    return rng.choice(view.moves)


def computer(choose):
    return lambda view, _: choose(view)


def matches(game, greedy, against_greedy):
    """Who meets three of whom with which switches, and the share of games that they must win."""
    hard, easy = ("Hard", computer(game.computer_move)), ("Easy", computer(game.easy_move))
    chance, greedy = ("random", at_random), ("greedy", greedy)
    return [
        (hard, chance, (), 0.90),
        (hard, greedy, (), against_greedy),
        *((hard, greedy, (switch,), 0.35) for switch in game.hurry_switches),
        (greedy, easy, (), 0.30),
        (easy, chance, (), 0.60),
    ]


MATCHES = {
    prod.GAME: matches(prod.GAME, greedy_prod.greedy, 0.45),
    ducks.GAME: matches(ducks.GAME, greedy_ducks.greedy, 0.70),
}


def measure(game, player, opponent, games, switches=()):
    """The player's share of the wins, and the milliseconds that each of its decisions took."""
    deck, options = built_in(SPECS[game.id]).deck, Options(game.lengths[-1], switches)
    wins, times = 0, []
    for number in range(games):
        rng, own = random.Random(f"strength:{number}"), number % PLAYERS
        state = game.new(PLAYERS, deck, options, f"{rng.getrandbits(128):032x}")
        while (outcome := game.outcome(state)) is None:
            seat = rng.choice(game.waiting_for(state))
            view = game.view(state, seat)
            if seat == own:
                start = time.process_time()
                move = player(view, rng)
                times.append(1000 * (time.process_time() - start))
            else:
                move = opponent(view, rng)
            state, _ = game.apply(state, seat, move)
        wins += (own in outcome.winners) / len(outcome.winners)
    return wins / games, times


def verdict(line, met):
    print(f"{line}  {'ok' if met else 'MISSED'}", flush=True)
    return met


def main(
    games: Annotated[int, typer.Option(min=1, help="Games against each kind of opponent.")] = 2000,
    game: Annotated[str | None, typer.Option(help="One game's id; all by default.")] = None,
):
    chosen = [each for each in MATCHES if game in (None, each.id)]
    if not chosen:
        raise typer.BadParameter(f"choose from {', '.join(each.id for each in MATCHES)}")
    met = []
    for each in chosen:
        all_times = []
        for (name, player), (rival, opponent), switches, target in MATCHES[each]:
            share, times = measure(each, player, opponent, games, switches)
            all_times += times if name == "Hard" else []
            table = " ".join([each.id, *switches])
            line = (
                f"{table}: {name} wins {share:.1%} of {games} against {rival} (target {target:.0%})"
            )
            met.append(verdict(line, share >= target))
        slow = quantiles(all_times, n=100, method="inclusive")[-1]
        line = f"{each.id}: decides in {slow:.2f} ms at p99 (target under {SLOWEST_MS} ms)"
        met.append(verdict(line, slow < SLOWEST_MS))
    raise typer.Exit(0 if all(met) else 1)


if __name__ == "__main__":
    typer.run(main)
