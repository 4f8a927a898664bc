"""Questions asked before something that cannot be undone."""

from collections.abc import Sequence

from tgbot.chat.screens.buttons import AnswerTap, ForgetTap, Question
from tgbot.chat.screens.parts import html, label_of, table_name
from tgbot.chat.screens.screen import Button, Screen, rows_of
from tgbot.i18n import Translator
from tgbot.tables.table import Seat, Table
from tgbot.tables.view import TableView


def _tap(answer: Question, table: Table, asker: int, seat: int = 0) -> str:
    return AnswerTap(answer=answer, table=table.id, asker=asker, seat=seat).pack()


def _cancel(table: Table, asker: int, tr: Translator) -> Button:
    return Button(tr("button-cancel"), _tap("cancel", table, asker))


def stop(table: Table, asker: int, tr: Translator) -> Screen:
    yes = Button(tr("button-stop"), _tap("stop", table, asker), style="danger")
    text = tr("ask-stop-game" if table.play else "ask-stop-lobby")
    return Screen(text, [[yes, _cancel(table, asker, tr)]])


def kick_who(table: Table, asker: int, tr: Translator) -> Screen:
    seats = [
        Button(label_of(seat, tr), _tap("kick-who", table, asker, seat.number))
        for seat in table.seats
        if not seat.left and seat.user != asker
    ]
    return Screen(tr("ask-kick-who"), [*rows_of(2, seats), [_cancel(table, asker, tr)]])


def kick(table: Table, seat: Seat, asker: int, tr: Translator) -> Screen:
    yes = Button(tr("button-kick"), _tap("kick", table, asker, seat.number), style="danger")
    text = tr("ask-kick", name=html(label_of(seat, tr)))
    return Screen(text, [[yes, _cancel(table, asker, tr)]])


def leave_which(table_views: Sequence[TableView], asker: int, tr: Translator) -> Screen:
    tables = [[Button(table_name(s), _tap("leave-which", s.table, asker))] for s in table_views]
    return Screen(tr("ask-leave-which"), [*tables, [_cancel(table_views[0].table, asker, tr)]])


def leave(table: Table, asker: int, tr: Translator) -> Screen:
    keyboard = [
        [Button(tr("button-leave-game"), _tap("leave", table, asker), style="danger")],
        [_cancel(table, asker, tr)],
    ]
    name = html(label_of(table.people[asker], tr))
    if len(table.people) == 1:
        return Screen(tr("ask-leave-last", name=name), keyboard)
    hand_over = Button(tr("button-hand-over"), _tap("hand-over", table, asker))
    return Screen(tr("ask-leave", name=name), [[hand_over], *keyboard])


def forget(tr: Translator) -> Screen:
    keyboard = [
        Button(tr("button-forget"), ForgetTap(sure=True).pack(), style="danger"),
        Button(tr("button-cancel"), ForgetTap(sure=False).pack()),
    ]
    return Screen(tr("ask-forget"), [keyboard])
