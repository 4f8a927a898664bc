"""Questions asked before something that cannot be undone."""

from collections.abc import Sequence

from tgbot.screens.buttons import AnswerTap, ForgetTap, Question
from tgbot.screens.parts import html, label_of, table_name
from tgbot.screens.screen import Button, Screen, rows_of
from tgbot.tables.sight import Sight
from tgbot.tables.table import Seat, Table
from tgbot.words import Words


def _tap(answer: Question, table: Table, asker: int, seat: int = 0) -> str:
    return AnswerTap(answer=answer, table=table.id, asker=asker, seat=seat).pack()


def _cancel(table: Table, asker: int, words: Words) -> Button:
    return Button(words("button-cancel"), _tap("cancel", table, asker))


def stop(table: Table, asker: int, words: Words) -> Screen:
    yes = Button(words("button-stop"), _tap("stop", table, asker), style="danger")
    text = words("ask-stop-game" if table.play else "ask-stop-lobby")
    return Screen(text, [[yes, _cancel(table, asker, words)]])


def kick_who(table: Table, asker: int, words: Words) -> Screen:
    seats = [
        Button(label_of(seat, words), _tap("kick-who", table, asker, seat.number))
        for seat in table.seats
        if not seat.left and seat.user != asker
    ]
    return Screen(words("ask-kick-who"), [*rows_of(2, seats), [_cancel(table, asker, words)]])


def kick(table: Table, seat: Seat, asker: int, words: Words) -> Screen:
    yes = Button(words("button-kick"), _tap("kick", table, asker, seat.number), style="danger")
    text = words("ask-kick", name=html(label_of(seat, words)))
    return Screen(text, [[yes, _cancel(table, asker, words)]])


def leave_which(sights: Sequence[Sight], asker: int, words: Words) -> Screen:
    tables = [[Button(table_name(s), _tap("leave-which", s.table, asker))] for s in sights]
    return Screen(words("ask-leave-which"), [*tables, [_cancel(sights[0].table, asker, words)]])


def leave(table: Table, asker: int, words: Words) -> Screen:
    keyboard = [
        [Button(words("button-leave-game"), _tap("leave", table, asker), style="danger")],
        [_cancel(table, asker, words)],
    ]
    name = html(label_of(table.people[asker], words))
    if len(table.people) == 1:
        return Screen(words("ask-leave-last", name=name), keyboard)
    hand_over = Button(words("button-hand-over"), _tap("hand-over", table, asker))
    return Screen(words("ask-leave", name=name), [[hand_over], *keyboard])


def forget(words: Words) -> Screen:
    keyboard = [
        Button(words("button-forget"), ForgetTap(sure=True).pack(), style="danger"),
        Button(words("button-cancel"), ForgetTap(sure=False).pack()),
    ]
    return Screen(words("ask-forget"), [keyboard])
