"""News of a table for one viewer, as data. A front end stores it, and draws it at delivery."""

from types import MappingProxyType
from typing import Literal

from tgbot.store.document import Document, format_number, only_additions
from tgbot.tables.model.venue import Viewer

CloseReason = Literal["stopped", "expired", "deserted", "cut-off", "endless", "hostless"]
LeaveReason = Literal["left", "kicked", "handed-over", "not-ready"]
News = Literal[
    "lobby-opened",
    "lobby-gone",
    "dealt",
    "round-over",
    "last-round",
    "game-over",
    "closed",
    "parted",
    "cut-off",
]


class Notice(Document):
    kind = "notice"
    migrations = MappingProxyType(dict.fromkeys((1, 2, 3), only_additions))

    format: int = format_number(4)
    news: News
    why: CloseReason | LeaveReason | None = None
    viewer: Viewer
    locale: str
    at: float
    # The whole table at that moment, as stored: the same write may deal again, or end it.
    table: str
