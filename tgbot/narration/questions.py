"""What is asked before something that cannot be undone."""

from typing import Literal

from tgbot.narration.naming import html, label_of
from tgbot.narration.text import lines
from tgbot.support.i18n import Translator
from tgbot.tables.view import SeatView, TableView


def stakes(table: TableView, seat: SeatView | None = None) -> Literal["lobby", "game", "end"]:
    """What follows if the table is stopped, or if this seat goes."""
    if not table.play:
        return "lobby"
    staying = [other for other in table.seats if other != seat and not other.left]
    return "game" if seat and len(staying) > 1 and any(s.has_person for s in staying) else "end"


def stop_question(table: TableView, tr: Translator) -> str:
    return tr("ask-stop-game" if table.play else "ask-stop-lobby")


def kick_question(table: TableView, seat: SeatView, tr: Translator) -> str:
    follows = stakes(table, seat)
    form = "-ladder" if table.play and table.venue == "group" else ""
    return lines(
        tr("ask-kick", name=html(label_of(seat, tr))),
        tr(f"ask-kick.end{form}") if follows == "end" else None,
        tr("ask-kick.game") if follows == "game" else None,
        tr(f"ask-kick.person{form}") if seat.has_person else None,
    )


def may_hand_over(table: TableView) -> bool:
    return bool(table.play) and sum(each.has_person for each in table.seats) > 1


def leave_question(table: TableView, seat: SeatView, tr: Translator) -> str:
    if table.is_guided:
        return tr("guide-ask-leave")
    name = html(label_of(seat, tr))
    return lines(
        tr("ask-leave" if may_hand_over(table) else "ask-leave-last", name=name),
        tr("night-leaves-too") if table.fixture and table.fixture.heat else None,
    )
