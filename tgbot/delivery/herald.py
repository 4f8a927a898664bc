"""Turns a table's news into letters."""

from typing import Any

from tgbot.delivery.letter import Letter
from tgbot.screens import lobby, results
from tgbot.screens.screen import Screen
from tgbot.tables.desk import Closing, Desk, Parting
from tgbot.tables.sight import Sight


class LetterHerald:
    def round_over(self, desk: Desk, sight: Sight) -> None:
        assert sight.game and sight.game.last_round
        name = f"round-{sight.game.last_round.number}"
        _post(desk, sight, name, results.round_result(sight), seals=sight.table.id)

    def game_over(self, desk: Desk, sight: Sight) -> None:
        table = sight.table
        announced_here = not sight.seat or not table.chat_id or table.cut_off
        last = results.last_hand(sight, with_standings=not announced_here)
        _post(desk, sight, "end", last, seals=table.id, only_seals=announced_here)
        if announced_here:
            _post(desk, sight, "trophy", results.trophy(sight))

    def closed(self, desk: Desk, sight: Sight, why: Closing) -> None:
        what = "game" if sight.game else "lobby"
        _seal(desk, sight, f"closed-{why}-{what}")

    def parted(self, desk: Desk, sight: Sight, why: Parting) -> None:
        _seal(desk, sight, f"parted-{why}")

    def cut_off(self, desk: Desk, sight: Sight) -> None:
        key = "cut-off-game" if sight.game else "cut-off-lobby"
        _post(desk, sight, "cut-off", results.notice(sight, key))

    def invite(self, desk: Desk, sight: Sight, user: int, locale: str) -> None:
        letter = Letter.of(lobby.invitation(sight, locale), desk.now)
        desk.tx.post(user, f"invitation:{sight.table.chat_id}", letter)


def _seal(desk: Desk, sight: Sight, key: str) -> None:
    _post(desk, sight, "end", results.notice(sight, key), seals=sight.table.id, only_seals=True)


def _post(desk: Desk, sight: Sight, name: str, screen: Screen, **details: Any) -> None:
    table = sight.table
    chat_id, topic = (sight.seat.user, 0) if sight.seat else (table.chat_id, table.topic)
    assert chat_id
    letter = Letter.of(screen, desk.now, topic=topic, vital=True, **details)
    desk.tx.post(chat_id, f"{table.id}:{name}", letter)
