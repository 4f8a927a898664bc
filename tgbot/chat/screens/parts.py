"""Pieces that several screens share."""

from collections.abc import Callable
from math import ceil, inf

from tgbot.chat.screens.buttons import OWN_TIMER
from tgbot.chat.screens.game_screens import ChatGame
from tgbot.chat.screens.screen import Button
from tgbot.narration.lobby import timer_name
from tgbot.narration.text import rows_of
from tgbot.support.i18n import Translator
from tgbot.tables.model.options import LIMIT_CHOICES, SLOW_TURN_CHOICES, TURN_CHOICES


def game_name(game: ChatGame, tr: Translator) -> str:
    return game.screens.name(game.game.id, tr)


def chosen(label: str, on: bool) -> str:
    return f"✓ {label}" if on else label


def page_turns(
    page: int, count: int, tr: Translator, data: Callable[[int], str], next_key: str = "look-next"
) -> list[Button]:
    """To the pages on either side, where there are any. `data` packs a page's number."""
    return [
        Button(tr(key, page=other + 1, count=count), data(other))
        for key, other in (("look-previous", page - 1), (next_key, page + 1))
        if 0 <= other < count
    ]


def timer_rows(
    current: float, own: float, tr: Translator, data: Callable[[str, int], str]
) -> list[list[Button]]:
    """`own` is the operator's default. `data` packs a name and a value."""
    taps = {own: data(OWN_TIMER, ceil(own))} | {
        seconds: data("", seconds) for seconds in TURN_CHOICES
    }
    buttons = [
        Button(chosen(timer_name(seconds, tr), seconds == current), taps[seconds])
        for seconds in sorted(taps, key=lambda seconds: seconds or inf)
    ]
    return rows_of(4, buttons)


def slow_timer_row(current: float, tr: Translator, data: Callable[[int], str]) -> list[Button]:
    return [
        Button(chosen(timer_name(seconds, tr), seconds == current), data(seconds))
        for seconds in SLOW_TURN_CHOICES
    ]


def limit_rows(current: int, tr: Translator, data: Callable[[int], str]) -> list[list[Button]]:
    def label(minutes: int) -> str:
        name = tr("timer-minutes", count=minutes) if minutes else tr("limit-none")
        return chosen(name, True) if minutes == current else f"🏁 {name}"

    return rows_of(2, (Button(label(minutes), data(minutes)) for minutes in LIMIT_CHOICES))
