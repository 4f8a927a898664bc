"""What has come of a table since it ended: who is in for a rematch, and the next deal."""

from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import rules_at


async def sequel(uow: UnitOfWork, ended: Table, user: int) -> dict[str, object]:
    """It names only those who played the ended game, whom the viewer has seen already."""
    after = await rules_at(uow, ended).next_table() if ended.play else None
    seated = after.people if after else {}
    # On a desktop, the 📱 of their own next game only raises this window.
    own = await uow.tables(await uow.person(user))
    open_to_them = [after, *own] if after and after.venue.group_id else own
    dealt = [
        each.id for each in open_to_them if each.play and each.play.dealt_at >= ended.active_at
    ]
    return {
        "type": "sequel",
        "accepted": [place for place, seat in enumerate(ended.seats) if seat.user in seated],
        "table": dealt[-1] if dealt else "",
    }
