"""Pieces that several screens share."""

from collections.abc import Callable
from html import escape
from typing import Any

from tgbot.clock import DAY, HOUR, MINUTE
from tgbot.screens.games import GAMES
from tgbot.screens.screen import Button
from tgbot.screens.stage import Stage
from tgbot.tables.names import told_apart
from tgbot.tables.sight import Sight
from tgbot.tables.table import TURN_CHOICES, Seat
from tgbot.words import Words


def html(text: str) -> str:
    return escape(text, quote=False)


def words_of(sight: Sight) -> Words:
    return sight.edition.words(sight.locale)


def label_of(seat: Seat, words: Words) -> str:
    """A player's name as plain text, marked while the computer plays the seat."""
    if seat.robot:
        return f"🤖 {words('robot-name', number=seat.robot)}"
    name = told_apart(seat.name or words("nameless"), seat.twin)
    return f"🤖 {name}" if seat.by_computer and not seat.left else name


def stage_of(sight: Sight) -> Stage[Any]:
    assert sight.game
    words = words_of(sight)
    labels = [label_of(seat, words) for seat in sight.table.seats]
    return Stage(sight.game.view, words, [html(label) for label in labels], labels)


def game_name(game: str, words: Words) -> str:
    return f"{GAMES[game].emoji} {words(f'{game}-title')}"


def table_name(sight: Sight) -> str:
    """Plain text that tells one of a person's tables from the others."""
    words, table = words_of(sight), sight.table
    place = (table.title or words("nameless-group")) if table.chat_id else words("solo-place")
    return f"{game_name(table.game, words)} · {place}"


def title_of(sight: Sight) -> str:
    """The first line of a table's message. In private it names the group."""
    name = table_name(sight) if sight.seat else game_name(sight.table.game, words_of(sight))
    return f"<b>{html(name)}</b>"


def chosen(label: str, on: bool) -> str:
    return f"✓ {label}" if on else label


def ticked(label: str, on: bool) -> str:
    return f"{'☑' if on else '☐'} {label}"


def timer_name(seconds: float, words: Words) -> str:
    if not seconds:
        return words("timer-none")
    for unit, key in ((DAY, "timer-days"), (HOUR, "timer-hours"), (MINUTE, "timer-minutes")):
        if seconds % unit == 0:
            return words(key, count=int(seconds // unit))
    return words("timer-seconds", count=f"{seconds:g}")


def timer_line(seconds: float, words: Words) -> str:
    if not seconds:
        return words("lobby-no-timer")
    return words("lobby-timer", timer=timer_name(seconds, words))


def timer_rows(current: float, words: Words, data: Callable[[int], str]) -> list[list[Button]]:
    buttons = [
        Button(chosen(timer_name(seconds, words), seconds == current), data(seconds))
        for seconds in TURN_CHOICES
    ]
    return [buttons[:4], buttons[4:]]
