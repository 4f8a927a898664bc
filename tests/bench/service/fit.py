"""How many prompts fit a phone."""

from itertools import count, islice
from statistics import median

from tests.tgbot.tabletop import Tabletop, fits, pixels
from tgbot.games import GAMES
from tgbot.support.i18n import LOCALES

STYLES = ("sensible", "random", "absent")
TARGET = 0.95


def measure(game, players, style, prompts, *, switched=False):
    """By language, the share that fits and the median height. Games are played from their deal.

    A `switched` table has every option, and a time limit.
    """
    switches = GAMES[game].game.switches if switched else ()

    def asked():
        for seed in count():
            top = Tabletop(game, players, seed, length=seed % 2 - 1, switches=switches)
            top.table.play.ends_at = top.table.play.last_call_at = 1200 if switched else None
            for place in islice(top.turns(style), prompts // 2):
                yield [top.hand(place, locale=locale) for locale in LOCALES]

    by_locale = zip(*islice(asked(), prompts), strict=True)
    return {
        locale: (sum(map(fits, screens)) / len(screens), median(map(pixels, screens)))
        for locale, screens in zip(LOCALES, by_locale, strict=True)
    }
