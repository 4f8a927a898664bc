"""/stats and /top."""

from tgbot.chat.screens.buttons import TopTap
from tgbot.chat.screens.game_screens import Games
from tgbot.chat.screens.parts import chosen, game_name
from tgbot.chat.screens.screen import Button, Screen
from tgbot.narration.naming import html, person_name
from tgbot.narration.standings import figure_lines
from tgbot.narration.text import lines, paragraphs
from tgbot.support.i18n import Translator
from tgbot.support.names import told_apart
from tgbot.tables.standings.ladder import LadderRow
from tgbot.tables.standings.stats import Stats


def stats(games: Games, name: str, figures: Stats, tr: Translator) -> Screen:
    parts = [
        lines(f"<b>{game_name(each, tr)}</b>", *figure_lines(id, each.screens, own, tr))
        for id, each in games.items()
        if (own := figures.by_game.get(id))
    ]
    title = tr("stats-title", name=html(person_name(name, tr)))
    return Screen(paragraphs(title, *parts or [tr("stats-none")]))


def top(
    games: Games, ladder: dict[str, list[LadderRow]], tr: Translator, *, all_time: bool
) -> Screen:
    parts = [
        lines(f"<b>{game_name(each, tr)}</b>", *_ladder_lines(rows, tr))
        for id, each in games.items()
        if (rows := ladder.get(id))
    ]
    keyboard = [
        Button(chosen(tr(key), period == all_time), TopTap(all_time=period).pack())
        for key, period in (("button-month", False), ("button-all-time", True))
    ]
    title = tr("top-all-time" if all_time else "top-month")
    return Screen(paragraphs(title, *parts or [tr("top-none")]), [keyboard])


def _ladder_lines(best: list[LadderRow], tr: Translator) -> list[str]:
    return [
        tr(
            "top-place",
            rank=1 + sum(other.wins > row.wins for other in best),
            name=html(told_apart(person_name(row.name, tr), row.twin)),
            wins=row.wins,
            games=row.games,
        )
        for row in best
    ]
