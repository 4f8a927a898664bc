"""/stats and /top."""

from babel.dates import format_date

from tgbot.chat.screens.buttons import HonoursTap, TopTap
from tgbot.chat.screens.game_screens import Games
from tgbot.chat.screens.parts import chosen, game_name
from tgbot.chat.screens.screen import Button, Screen
from tgbot.narration.naming import html, person_name
from tgbot.narration.standings import figure_lines
from tgbot.narration.text import lines, paragraphs, rows_of
from tgbot.nights import schedule
from tgbot.nights.champions import Champion
from tgbot.support.i18n import Translator
from tgbot.support.names import told_apart
from tgbot.tables.standings.ladder import LadderRow, RatingRow
from tgbot.tables.standings.ratings import NEWCOMER
from tgbot.tables.standings.stats import Stats

_RATED_PLACES, _CHAMPIONS = 8, 20  # as many as fit a phone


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
    parts = _by_game(games, {id: _ladder_lines(rows, tr) for id, rows in ladder.items()}, tr)
    title = tr("top-all-time" if all_time else "top-month")
    return _page(lines(title, parts or tr("top-none")), TopTap(all_time=all_time), tr)


def ratings(games: Games, best: dict[str, list[RatingRow]], tr: Translator) -> Screen:
    listed = {
        id: [
            tr("top-rating-place", rank=rank, name=_name(row, tr), rating=str(row.rating))
            for rank, row in enumerate(rows[:_RATED_PLACES], 1)
        ]
        for id, rows in best.items()
    }
    body = _by_game(games, listed, tr) or tr("top-none")
    text = lines(tr("top-rating"), body, tr("top-rating-about", start=str(NEWCOMER)))
    return _page(text, HonoursTap(page="rating"), tr)


def champions(games: Games, past: list[Champion], zone: str, bot: str, tr: Translator) -> Screen:
    rows = [
        tr(
            "top-champion",
            date=format_date(schedule.local(each.at, zone), "dd.MM.yy", tr.locale),
            game=games[each.game].screens.emoji,
            name=html(person_name(each.name, tr)),
        )
        for each in past[:_CHAMPIONS]
        if each.game in games
    ]
    text = lines(tr("top-champions"), *rows or [tr("top-champions-none", bot=bot)])
    return _page(text, HonoursTap(page="champions"), tr)


def _page(text: str, shown: TopTap | HonoursTap, tr: Translator) -> Screen:
    pages = {
        "button-month": TopTap(all_time=False),
        "button-all-time": TopTap(all_time=True),
        "button-rating": HonoursTap(page="rating"),
        "button-champions": HonoursTap(page="champions"),
    }
    buttons = (Button(chosen(tr(key), tap == shown), tap.pack()) for key, tap in pages.items())
    return Screen(text, rows_of(2, buttons))


def _by_game(games: Games, rows: dict[str, list[str]], tr: Translator) -> str:
    names = {id: f"<b>{game_name(each, tr)}</b>" for id, each in games.items() if rows.get(id)}
    return paragraphs(*(lines(name, *rows[id]) for id, name in names.items()))


def _name(row: LadderRow | RatingRow, tr: Translator) -> str:
    return html(told_apart(person_name(row.name, tr), row.twin))


def _ladder_lines(best: list[LadderRow], tr: Translator) -> list[str]:
    return [
        tr(
            "top-place",
            rank=1 + sum(other.wins > row.wins for other in best),
            name=_name(row, tr),
            wins=row.wins,
            games=row.games,
        )
        for row in best
    ]
