"""Pieces that several screens share."""

from collections.abc import Callable
from html import escape
from typing import Any

from tgbot.chat.screens.game_screens import RenderContext
from tgbot.chat.screens.games import GAMES
from tgbot.chat.screens.screen import Button
from tgbot.clock import DAY, HOUR, MINUTE
from tgbot.i18n import Translator
from tgbot.tables.names import told_apart
from tgbot.tables.table import TURN_CHOICES, Seat
from tgbot.tables.view import TableView


def html(text: str) -> str:
    return escape(text, quote=False)


def translator_of(table_view: TableView) -> Translator:
    return table_view.edition.translator(table_view.locale)


def label_of(seat: Seat, tr: Translator) -> str:
    """A player's name as plain text, marked while the computer plays the seat."""
    if seat.robot:
        return f"🤖 {tr('robot-name', number=seat.robot)}"
    name = told_apart(seat.name or tr("nameless"), seat.twin)
    return f"🤖 {name}" if seat.by_computer and not seat.left else name


def render_context(table_view: TableView) -> RenderContext[Any]:
    assert table_view.game
    tr = translator_of(table_view)
    labels = [label_of(seat, tr) for seat in table_view.table.seats]
    return RenderContext(table_view.game.view, tr, [html(label) for label in labels], labels)


def game_name(game: str, tr: Translator) -> str:
    return f"{GAMES[game].emoji} {tr(f'{game}-title')}"


def table_name(table_view: TableView) -> str:
    """Plain text that tells one of a person's tables from the others."""
    tr, table = translator_of(table_view), table_view.table
    place = (table.title or tr("nameless-group")) if table.chat_id else tr("solo-place")
    return f"{game_name(table.game, tr)} · {place}"


def title_of(table_view: TableView) -> str:
    """The first line of a table's message. In private it names the group."""
    name = (
        table_name(table_view)
        if table_view.seat
        else game_name(table_view.table.game, translator_of(table_view))
    )
    return f"<b>{html(name)}</b>"


def chosen(label: str, on: bool) -> str:
    return f"✓ {label}" if on else label


def ticked(label: str, on: bool) -> str:
    return f"{'☑' if on else '☐'} {label}"


def timer_name(seconds: float, tr: Translator) -> str:
    if not seconds:
        return tr("timer-none")
    for unit, key in ((DAY, "timer-days"), (HOUR, "timer-hours"), (MINUTE, "timer-minutes")):
        if seconds % unit == 0:
            return tr(key, count=int(seconds // unit))
    return tr("timer-seconds", count=f"{seconds:g}")


def timer_line(seconds: float, tr: Translator) -> str:
    if not seconds:
        return tr("lobby-no-timer")
    return tr("lobby-timer", timer=timer_name(seconds, tr))


def timer_rows(current: float, tr: Translator, data: Callable[[int], str]) -> list[list[Button]]:
    buttons = [
        Button(chosen(timer_name(seconds, tr), seconds == current), data(seconds))
        for seconds in TURN_CHOICES
    ]
    return [buttons[:4], buttons[4:]]
