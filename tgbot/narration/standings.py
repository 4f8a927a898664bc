"""A person's figures, in words."""

from typing import Any

from tgbot.narration.game_words import GameWords
from tgbot.support.i18n import Translator
from tgbot.tables.standings.stats import Figures


def figure_lines(game: str, words: GameWords[Any, Any], own: Figures, tr: Translator) -> list[str]:
    return [
        tr("stats-games", games=own.games, wins=own.wins),
        tr("stats-streak", streak=own.streak, best=own.best_streak),
        *(tr(f"{game}-figure-{feat}", count=own.feats.get(feat, 0)) for feat in words.figures),
    ]
