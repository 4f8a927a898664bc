"""What a finished game leaves for its Rematch button."""

from types import MappingProxyType

from tgbot.store import Document
from tgbot.store.document import format_number, only_additions
from tgbot.support.clock import DAY
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.venue import Venue


class Rematch(Document):
    """Named by a secret that only those who saw the game's end are given."""

    kind = "rematch"
    lifetime = 60 * DAY
    migrations = MappingProxyType({1: only_additions, 2: only_additions})

    format: int = format_number(3)
    venue: Venue
    game: str
    options: TableOptions
    dealt_at: float
    computers: list[bool]  # whether each is Easy
    lobby: str | None = None  # the invitation that it has led to
    deck: str = ""  # an uploaded one, for a solo game; a group plays the one that it has by then
