"""From each older format of the core's documents to the next.

What format 1 kept for the chat is dropped here, and taken over through `FrontEnd.adopt`.
"""

from tgbot.store.document import Json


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


def group_1(group: Json) -> None:
    group["shortcuts_rest_until"] = group.pop("buttons_rest_until")
    _drop(group, "greeted", "membership_at")


def ladder_1(_: Json) -> None:
    """Format 2 holds names as they were given, which a reader of format 1 would show unsafely."""


def _drop(fields: Json, *names: str) -> None:
    for name in names:
        del fields[name]
