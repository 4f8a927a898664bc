"""`python -m tests.bench.efforts` rewrites each game's `efforts.py`, for the lobby's estimate."""

from pathlib import Path
from statistics import fmean

import engine
from engine.simulation import playouts
from tgbot.decks.edition import built_in
from tgbot.games import GAMES

GAMES_A_TABLE = 100
HEAD = f'''"""Means of {GAMES_A_TABLE} games each, written by `python -m tests.bench.efforts`."""

# By players, length and the table option: decisions, windows and rounds.
BY_TABLE: dict[tuple[int, int, bool], tuple[float, float, float]] = {{
'''


def measure(spec, players, length, switched, games=GAMES_A_TABLE, seed=0):
    game, deck = spec.game, built_in(spec).deck
    switches = game.switches if switched else ()
    played = list(playouts(game, deck, players, games, seed, switches=switches, length=length))
    return tuple(
        round(fmean(getattr(playout, name) for playout in played), 1)
        for name in ("decisions", "windows", "rounds")
    )


def main():
    for id, spec in GAMES.items():
        rows = [
            f"    {(players, length, switched)}: {measure(spec, players, length, switched)},\n"
            for players in spec.game.players
            for length in spec.game.lengths
            for switched in (False, True)
        ]
        path = Path(engine.__file__).parent / id / "efforts.py"
        path.write_text(HEAD + "".join(rows) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
