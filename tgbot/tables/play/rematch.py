"""What a finished game leaves for its Rematch button."""

import secrets
from types import MappingProxyType

from tgbot.store import Document
from tgbot.store.document import format_number, only_additions
from tgbot.support.clock import DAY, HOUR
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.table import Table
from tgbot.tables.model.venue import InvitationVenue, Venue
from tgbot.tables.unit_of_work import UnitOfWork


class Rematch(Document):
    """Named by a secret that only those who saw the game's end are given."""

    kind = "rematch"
    lifetime = 60 * DAY
    migrations = MappingProxyType({1: only_additions})

    format: int = format_number(2)
    venue: Venue
    game: str
    options: TableOptions
    dealt_at: float
    computers: list[bool]  # whether each is Easy
    lobby: str | None = None  # the invitation that it has led to
    deck: str = ""  # an uploaded one, for a solo game; a group plays the one that it has by then


class Guests(Document):
    """Who played by invitation, for as long as they would care to hear of a rematch."""

    kind = "guests"
    lifetime = HOUR

    users: list[int]


def offer(uow: UnitOfWork, table: Table) -> None:
    assert table.play
    table.play.rematch = key = secrets.token_urlsafe(12)
    rematch = Rematch(
        venue=table.venue,
        game=table.game,
        options=table.options,
        dealt_at=table.play.dealt_at,
        computers=[seat.easy for seat in table.computer_seats if seat.robot],
        deck=table.deck,
    )
    uow.tx.put(key, rematch)
    if isinstance(table.venue, InvitationVenue):
        uow.tx.put(key, Guests(users=list(table.people)))
