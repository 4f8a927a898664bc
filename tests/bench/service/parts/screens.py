"""The share of prompts that fit a phone, in the worst case for each size of table."""

from tests.bench.service import fit
from tests.bench.service.figures import Figure
from tgbot.games import GAMES

SMALL_SHARE = 0.4  # of the prompts: a hand grows with the table, so only the largest come close


async def screens(bench, game):
    sizes = GAMES[game].game.players
    for players in sizes:
        prompts = round(bench.options.prompts * (1 if players in sizes[-2:] else SMALL_SHARE))
        cases = [
            case
            for style in fit.STYLES
            for switched in (False, True)
            for case in fit.measure(game, players, style, prompts, switched=switched).values()
        ]
        least, tallest = min(share for share, _ in cases), max(px for _, px in cases)
        yield Figure(
            f"prompts that fit a phone at {players} seats, worst case",
            f"{least:.1%}, median {tallest:.0f} px",
            f">= {fit.TARGET:.0%}",
            least >= fit.TARGET,
        )
