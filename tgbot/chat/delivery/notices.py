"""The messages that a notice becomes. Each has a slot in the outbox, and is drawn when due."""

from hashlib import blake2b

from tgbot.chat.delivery.outbox import Action, Alert, OutboxMessage, Seal, Send
from tgbot.chat.screens import alerts, past_game, results, slow_games
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.screen import Screen
from tgbot.narration.results import closed_key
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
        case "cut-off" | "last-round" | "dealt":
            return [f"{table.id}:{notice.news}"]
        case "game-over" if _announces_winner(table, notice):
            return [f"{table.id}:end", table.id + _TROPHY]
    return [f"{table.id}:end"]


def message_for(slot: str, table: Table, notice: Notice, ctx: TableContext) -> OutboxMessage:
    shared = None if notice.viewer.user else table.venue.home_chat
    return OutboxMessage(
        action=_action_for(slot, table, notice, ctx),
        posted_at=notice.at,
        topic=shared.topic if shared else 0,
        vital=notice.news != "lobby-opened",
    )


def _action_for(slot: str, table: Table, notice: Notice, ctx: TableContext) -> Action:
    def seal(screen: Screen, *, or_send: bool) -> Seal:
        return Seal(screen=screen, table=table.id, or_send=or_send)

    match notice.news:
        case "lobby-opened":
            return Alert(screen=alerts.alert(ctx), table=table.id)
        case "lobby-gone":
            return Alert(screen=alerts.alert_over(ctx), table=table.id, is_last=True)
        case "dealt":
            return Send(screen=slow_games.dealt(ctx))
        case "round-over":
            return seal(results.round_result(ctx), or_send=True)
        case "last-round":
            return seal(results.sentence(ctx, "last-round-called"), or_send=True)
        case "game-over" if slot.endswith(_TROPHY):
            return Send(screen=results.trophy(ctx))
        case "game-over":
            no_trophy = not _announces_winner(table, notice)
            return seal(past_game.last_hand(ctx, with_standings=no_trophy), or_send=no_trophy)
        case "cut-off":
            news = results.sentence(ctx, "cut-off-game" if table.play else "cut-off-lobby")
            return Send(screen=news, buries=table.id if table.play else None)
        case "closed":
            return seal(
                results.sentence(ctx, closed_key(ctx.table, str(notice.why))), or_send=False
            )
        case "parted" if notice.why == "kicked":
            return Send(screen=results.sentence(ctx, "parted-kicked"))  # which notifies
        case "parted":
            return seal(results.sentence(ctx, f"parted-{notice.why}"), or_send=False)


def _announces_winner(table: Table, notice: Notice) -> bool:
    """The group gets the 🏆. With no group to show the table, each player does."""
    if table.venue.fixture:
        return False
    return notice.viewer.kind == "group" or all(v.kind == "person" for v in table.viewers)
