"""From each older format of the core's documents to the next.

What format 1 kept for the chat is dropped here, and taken over through `FrontEnd.adopt`.
"""

from collections import Counter

from engine.game import Event
from tgbot.store.document import Json
from tgbot.support.names import plain_name
from tgbot.tables.model.log import Log, LogEntry, note

# Format 2 logged events one by one. These kinds belong to the move before them.
_ROUND_ENDS = {"round_over", "right-quack", "wrong-quack", "last-card", "turn-limit"}
_SEQUELS = {
    "out", "round_over", "deal", "salvage", "steal", "standstill", "turn_lost",
    "draw", "reshuffle", "turn-limit",
}  # fmt: skip


def table_1(table: Json) -> None:
    chat_id, topic, title = (table.pop(name) for name in ("chat_id", "topic", "title"))
    cut_off, by_button = table.pop("cut_off"), table.pop("by_button")
    table["venue"] = (
        {"kind": "solo"}
        if chat_id is None
        else {
            "kind": "group",
            "chat_id": chat_id,
            "topic": topic,
            "title": title,
            "reachable": not cut_off,
            "by_shortcut": by_button,
        }
    )
    _drop(table, "options_open", "resends", "told_cut_off")
    for seat in table["seats"]:
        seat["first_game"] = seat.pop("learnt") is not None
        _drop(seat, "locale", "muted", "tapped_at", "resends", "menu")
    if table["play"]:
        _drop(table["play"], "notify_at", "notified")


def table_2(table: Json) -> None:
    by_shortcut = table["venue"].pop("by_shortcut", False)
    for seat in table["seats"]:
        seat["by_shortcut"] = by_shortcut and seat["number"] == 1
        _drop(seat, "moved_in_round")
    if play := table["play"]:
        play["log"] = _by_move([Event(*fields) for fields in play["log"]]).model_dump()


def _by_move(events: list[Event]) -> Log:
    moves: list[list[Event]] = []
    for event in events:
        if moves and event.kind in _SEQUELS:
            moves[-1].append(event)
        elif event.kind == "leave" and event.seat is not None:
            moves.append([note("left", event.seat)])
        else:
            moves.append([event])
    log = Log()
    for move in moves:
        log.add(LogEntry(move, decides=any(event.kind in _ROUND_ENDS for event in move)))
    return log


def table_4(table: Json) -> None:
    """It did not say why a round was the last. An unseated admin's /last looks like the limit."""
    if play := table["play"]:
        unclaimed = play.get("last_call") and play.get("last_caller") is None
        play["by_limit"] = bool(unclaimed and play.get("ends_at"))


def group_1(group: Json) -> None:
    group["shortcuts_rest_until"] = group.pop("buttons_rest_until")
    _drop(group, "greeted", "membership_at")


def group_2(group: Json) -> None:
    _drop(group, "shortcuts_rest_until")  # it lasts minutes, and now falls on a person


def ladder_1(_: Json) -> None:
    """Format 2 holds names as they were given, which a reader of format 1 would show unsafely."""


def ladder_2(ladder: Json) -> None:
    """Namesakes are numbered in the order in which they came."""
    twins: dict[tuple[str, str], int] = {}
    namesakes: Counter[str] = Counter()
    for rows in (*ladder["all_time"].values(), *ladder["monthly"].values()):
        for user, row in rows.items():
            if (user, name := plain_name(row["name"])) not in twins:
                namesakes[name] += 1
                twins[user, name] = namesakes[name]
            row["twin"] = twins[user, name]


def _drop(fields: Json, *names: str) -> None:
    for name in names:
        del fields[name]
