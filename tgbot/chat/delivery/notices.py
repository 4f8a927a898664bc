"""The messages that a notice becomes. Each has a slot in the outbox, and is drawn when due."""

from hashlib import blake2b
from typing import Any

from tgbot.chat.delivery.outbox import OutboxMessage
from tgbot.chat.screens import alerts, results
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.screen import Screen
from tgbot.tables.model.notice import Notice
from tgbot.tables.model.table import Table

_TROPHY = ":trophy"


def slots_of(table: Table, notice: Notice) -> list[str]:
    """Names in the outbox, where a newer notice replaces an unsent one of the same name."""
    match notice.news:
        case "lobby-opened" | "lobby-gone":
            return [f"{table.id}:call"]
        case "round-over":
            # Named by its content, so that no round replaces another.
            return [f"{table.id}:round-{blake2b(notice.table.encode(), digest_size=6).hexdigest()}"]
        case "cut-off" | "last-round":
            return [f"{table.id}:{notice.news}"]
        case "game-over" if _announces_winner(table, notice):
            return [f"{table.id}:end", table.id + _TROPHY]
    return [f"{table.id}:end"]


def message_for(slot: str, table: Table, notice: Notice, ctx: TableContext) -> OutboxMessage:
    def vital(screen: Screen, **details: Any) -> OutboxMessage:
        topic = table.group_venue.topic if notice.viewer.kind == "group" else 0
        return OutboxMessage.of(screen, notice.at, topic=topic, vital=True, **details)

    what = "game" if table.play else "lobby"
    match notice.news:
        case "lobby-opened":
            return OutboxMessage.of(alerts.call(ctx), notice.at, calls_to=table.id)
        case "lobby-gone":
            return vital(alerts.call_over(ctx), calls_to=table.id, ends_call=True)
        case "round-over":
            return vital(results.round_result(ctx), seals=table.id)
        case "last-round":
            return vital(results.sentence(ctx, "last-round-called"), seals=table.id)
        case "game-over" if slot.endswith(_TROPHY):
            return vital(results.trophy(ctx))
        case "game-over":
            trophy_follows = _announces_winner(table, notice)
            last = results.last_hand(ctx, with_standings=not trophy_follows)
            return vital(last, seals=table.id, only_seals=trophy_follows)
        case "cut-off":
            news = results.sentence(ctx, "cut-off-game" if table.play else "cut-off-lobby")
            return vital(news, buries=table.id if table.play else None)
        case "closed":
            key = f"closed-{notice.why}-{what}"
        case "parted" if notice.why == "kicked":
            return vital(results.sentence(ctx, "parted-kicked"))  # a new message, which notifies
        case "parted":
            key = f"parted-{notice.why}"
    return vital(results.sentence(ctx, key), seals=table.id, only_seals=True)


def _announces_winner(table: Table, notice: Notice) -> bool:
    """The group gets the 🏆. With no group to show the table, each player does."""
    return notice.viewer.kind == "group" or all(v.kind == "person" for v in table.viewers)
