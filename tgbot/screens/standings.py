"""/stats and /top."""

from tgbot.screens.buttons import TopTap
from tgbot.screens.games import GAMES
from tgbot.screens.parts import chosen, game_name, html
from tgbot.screens.screen import Button, Screen, lines, paragraphs
from tgbot.tables.names import told_apart
from tgbot.tables.standings import Rung, Rungs, Stats
from tgbot.words import Words

TOP_PLACES = 10


def stats(name: str, figures: Stats, words: Words) -> Screen:
    games = [
        lines(
            f"<b>{game_name(id, words)}</b>",
            words("stats-games", games=own.games, wins=own.wins),
            words("stats-streak", streak=own.streak, best=own.best_streak),
            *(
                words(f"{id}-figure-{feat}", count=own.feats.get(feat, 0))
                for feat in screens.figures
            ),
        )
        for id, screens in GAMES.items()
        if (own := figures.by_game.get(id))
    ]
    title = words("stats-title", name=html(name or words("nameless")))
    return Screen(paragraphs(title, *games or [words("stats-none")]))


def top(ladder: Rungs, words: Words, *, all_time: bool) -> Screen:
    games = [
        lines(f"<b>{game_name(id, words)}</b>", *_places(list(rungs.values()), words))
        for id in GAMES
        if (rungs := ladder.get(id))
    ]
    keyboard = [
        Button(chosen(words(key), period == all_time), TopTap(all_time=period).pack())
        for key, period in (("button-month", False), ("button-all-time", True))
    ]
    title = words("top-all-time" if all_time else "top-month")
    return Screen(paragraphs(title, *games or [words("top-none")]), [keyboard])


def _places(rungs: list[Rung], words: Words) -> list[str]:
    best = sorted(rungs, key=lambda rung: (-rung.wins, rung.games))[:TOP_PLACES]
    return [
        words(
            "top-place",
            rank=1 + sum(other.wins > rung.wins for other in best),
            name=html(
                told_apart(
                    rung.name or words("nameless"),
                    1 + sum(other.name == rung.name for other in best[:at]),
                )
            ),
            wins=rung.wins,
            games=rung.games,
        )
        for at, rung in enumerate(best)
    ]
