"""A table for friends who share no group, and its link."""

from engine.game import AnyGame
from tgbot.tables import rights
from tgbot.tables.admin import admission
from tgbot.tables.lobby import dealing
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.options import TableOptions, check
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.model.venue import InvitationVenue
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import rules_at


async def open_one_of(uow: UnitOfWork, actor: Actor, *, slow: bool) -> Table | None:
    """The lobby that this person hosts by invitation. They may have one of each pace."""
    for table in await uow.tables(await uow.person(actor.id)):
        is_open = table.venue.link_secret and not table.play and table.options.slow == slow
        if is_open and table.is_host(actor.id):
            return table
    return None


async def invite(
    uow: UnitOfWork, actor: Actor, game: AnyGame, options: TableOptions, locale: str
) -> Table:
    rights.require_private(actor, Refusal("private-only"))
    await admission.require_may_host_in_private(uow, actor.id)
    check(options, game, uow.core.turn_seconds)
    if await open_one_of(uow, actor, slow=options.slow):
        raise Refusal("invitation-open")
    table = dealing.new_table(uow, InvitationVenue(), game, options, locale)
    await dealing.seat_person(uow, table, actor)
    return table


async def accept(uow: UnitOfWork, actor: Actor, table_id: str, code: str) -> Table:
    table = await uow.find_table(table_id)
    if not (table and table.venue.link_secret):
        raise Refusal("invitation-ended")
    if actor.id not in table.people:
        await rules_at(uow, table).require_may_join(actor, code)
        rules_at(uow, table).require_lobby()
        await dealing.seat_person(uow, table, actor)
    return table


def replace_link(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    rules_at(uow, table).require_may_arrange(actor)
    if not table.venue.link_secret:
        raise Refusal("unknown-button")
    table.venue = InvitationVenue()
    uow.touch(table)
