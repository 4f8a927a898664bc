"""Watching a table with no seat, and asking for one."""

from dataclasses import replace

from tgbot.tables.actions import opening, seating
from tgbot.tables.admin import admission
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import rules_at


async def admit(uow: UnitOfWork, actor: Actor, table: Table, link_secret: str = "") -> Actor:
    """Refuses whoever may not watch. Returns them as one who acts at the table's own venue."""
    await admission.require_not_banned(uow, actor.id)
    await rules_at(uow, table).require_may_watch(actor, link_secret)
    group = await uow.group_of(table)
    if group and actor.group is not None:
        uow.tx.give_pass(group.chat_id, actor.id)
    return at_table(actor, table)


def at_table(actor: Actor, table: Table) -> Actor:
    """For someone who is seated or admitted."""
    return replace(actor, group=table.venue.group_id)


async def ask_for_seat(uow: UnitOfWork, actor: Actor, table: Table, link_secret: str = "") -> bool:
    """A computer's, from the next round. In a group they also hear of the next lobby."""
    is_in_line = await seating.join_late(uow, actor, table, link_secret)
    if table.venue.group_id:
        await opening.subscribe(uow, actor)
    return is_in_line
