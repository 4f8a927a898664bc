"""Turns a table's news into outbox messages."""

from typing import Any

from tgbot.chat.delivery.outbox import OutboxMessage
from tgbot.chat.screens import lobby, results
from tgbot.chat.screens.screen import Screen
from tgbot.tables.unit_of_work import Closing, Parting, UnitOfWork
from tgbot.tables.view import TableView


class OutboxNotifier:
    def round_over(self, uow: UnitOfWork, table_view: TableView) -> None:
        assert table_view.game and table_view.game.last_round
        name = f"round-{table_view.game.last_round.number}"
        _post(uow, table_view, name, results.round_result(table_view), seals=table_view.table.id)

    def game_over(self, uow: UnitOfWork, table_view: TableView) -> None:
        table = table_view.table
        announced_here = not table_view.seat or not table.chat_id or table.cut_off
        last = results.last_hand(table_view, with_standings=not announced_here)
        _post(uow, table_view, "end", last, seals=table.id, only_seals=announced_here)
        if announced_here:
            _post(uow, table_view, "trophy", results.trophy(table_view))

    def closed(self, uow: UnitOfWork, table_view: TableView, why: Closing) -> None:
        what = "game" if table_view.game else "lobby"
        _seal(uow, table_view, f"closed-{why}-{what}")

    def parted(self, uow: UnitOfWork, table_view: TableView, why: Parting) -> None:
        _seal(uow, table_view, f"parted-{why}")

    def cut_off(self, uow: UnitOfWork, table_view: TableView) -> None:
        key = "cut-off-game" if table_view.game else "cut-off-lobby"
        _post(uow, table_view, "cut-off", results.notice(table_view, key))

    def invite(self, uow: UnitOfWork, table_view: TableView, user: int, locale: str) -> None:
        outgoing = OutboxMessage.of(lobby.invitation(table_view, locale), uow.now)
        uow.tx.post(user, f"invitation:{table_view.table.chat_id}", outgoing)


def _seal(uow: UnitOfWork, table_view: TableView, key: str) -> None:
    _post(
        uow,
        table_view,
        "end",
        results.notice(table_view, key),
        seals=table_view.table.id,
        only_seals=True,
    )


def _post(
    uow: UnitOfWork, table_view: TableView, name: str, screen: Screen, **details: Any
) -> None:
    table = table_view.table
    chat_id, topic = (table_view.seat.user, 0) if table_view.seat else (table.chat_id, table.topic)
    assert chat_id
    outgoing = OutboxMessage.of(screen, uow.now, topic=topic, vital=True, **details)
    uow.tx.post(chat_id, f"{table.id}:{name}", outgoing)
