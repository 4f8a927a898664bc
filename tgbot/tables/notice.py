"""News of a table for one viewer, as data. A front end stores it, and draws it at delivery."""

from typing import Literal

from tgbot.store import Document
from tgbot.tables.venue import Viewer

Closing = Literal["stopped", "expired", "deserted", "cut-off"]
Parting = Literal["left", "kicked", "handed-over", "not-ready"]
News = Literal["lobby-opened", "round-over", "game-over", "closed", "parted", "cut-off"]


class Notice(Document):
    kind = "notice"

    news: News
    why: Closing | Parting | None = None
    viewer: Viewer
    locale: str
    at: float
    # The whole table at that moment, as stored: the same write may deal again, or end it.
    table: str
