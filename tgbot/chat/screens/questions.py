"""Questions asked before something that cannot be undone."""

from collections.abc import Sequence

from tgbot.chat.screens.buttons import (
    AnswerTap,
    ConfirmTap,
    ForgetTap,
    HostCommand,
    Question,
    WhichTap,
)
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.parts import game_name
from tgbot.chat.screens.screen import Button, Screen
from tgbot.narration.naming import bare_name, html, label_of
from tgbot.narration.questions import (
    kick_question,
    leave_question,
    may_hand_over,
    stakes,
    stop_question,
)
from tgbot.narration.text import lines, rows_of
from tgbot.support.i18n import Translator
from tgbot.tables.view import SeatView, TableView


def _tap(answer: Question, table_id: str, asker: int, seat: int = 0) -> str:
    return AnswerTap(answer=answer, table=table_id, asker=asker, seat=seat).pack()


def _yes(answer: Question, table: TableView, asker: int, seat: SeatView | None = None) -> str:
    number = seat.number if seat else 0
    return ConfirmTap(
        answer=answer, table=table.id, asker=asker, seat=number, stakes=stakes(table, seat)
    ).pack()


def never_mind(table_id: str, asker: int, tr: Translator) -> Button:
    return Button(tr("button-cancel"), _tap("cancel", table_id, asker))


def _about(table: TableView, question: str, tr: Translator) -> str:
    """A group's slow game has no message above the question to show which is meant."""
    if not table.slow_number:
        return question
    names = html(", ".join(bare_name(seat, tr) for seat in table.seats if not seat.left))
    return lines(tr("slow-game", number=table.slow_number, names=names), question)


def stop(table: TableView, asker: int, tr: Translator) -> Screen:
    yes = Button(tr("button-stop"), _yes("stop", table, asker), style="danger")
    return Screen(
        _about(table, stop_question(table, tr), tr), [[yes, never_mind(table.id, asker, tr)]]
    )


def kick_who(table: TableView, asker: int, tr: Translator) -> Screen:
    """`table` is the asker's view."""
    seats = [
        Button(label_of(seat, tr), _tap("kick-who", table.id, asker, seat.number))
        for place, seat in enumerate(table.seats)
        if not seat.left and not (table.own and table.own.place == place)
    ]
    return Screen(
        _about(table, tr("ask-kick-who"), tr),
        [*rows_of(2, seats), [never_mind(table.id, asker, tr)]],
    )


def kick(table: TableView, seat: SeatView, asker: int, tr: Translator) -> Screen:
    yes = Button(tr("button-kick"), _yes("kick", table, asker, seat), style="danger")
    return Screen(
        _about(table, kick_question(table, seat, tr), tr), [[yes, never_mind(table.id, asker, tr)]]
    )


def told_apart(hand: TableContext) -> str:
    """The invitations that one person hosts have one name, and differ in who sits there."""
    others = [seat for at, seat in enumerate(hand.table.seats) if at != hand.own.place]
    if hand.table.venue == "group" or hand.table.is_practice or not others:
        return hand.name
    more = f" +{len(others) - 1}" if len(others) > 1 else ""
    rivals = f"{'🐢 ' * hand.table.options.slow}{label_of(others[0], hand.tr)}{more}"
    return f"{game_name(hand.games[hand.table.game], hand.tr)} · {rivals}"


def leave_which(hands: Sequence[TableContext], asker: int, tr: Translator) -> Screen:
    tables = [
        [Button(told_apart(hand), _tap("leave-which", hand.table.id, asker))] for hand in hands
    ]
    return Screen(tr("ask-leave-which"), [*tables, [never_mind(hands[0].table.id, asker, tr)]])


def which(
    command: HostCommand, hands: Sequence[TableContext], asker: int, tr: Translator
) -> Screen:
    tables = [
        [Button(told_apart(hand), WhichTap(command=command, table=hand.table.id).pack())]
        for hand in hands
    ]
    return Screen(tr("ask-which"), [*tables, [never_mind(hands[0].table.id, asker, tr)]])


def leave(table: TableView, seat: SeatView, asker: int, tr: Translator) -> Screen:
    keyboard = [
        [Button(tr("button-leave-game"), _yes("leave", table, asker, seat), style="danger")],
        [never_mind(table.id, asker, tr)],
    ]
    if may_hand_over(table):
        keyboard.insert(0, [Button(tr("button-hand-over"), _yes("hand-over", table, asker, seat))])
    return Screen(_about(table, leave_question(table, seat, tr), tr), keyboard)


def forget(tr: Translator) -> Screen:
    keyboard = [
        Button(tr("button-forget"), ForgetTap(sure=True).pack(), style="danger"),
        Button(tr("button-cancel"), ForgetTap(sure=False).pack()),
    ]
    return Screen(tr("ask-forget"), [keyboard])
