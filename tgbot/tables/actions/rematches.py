"""Rematch. The first to ask opens a table like the last one, and the others are seated at it."""

from dataclasses import replace

from tgbot.tables import rights
from tgbot.tables.actions import invitations, opening, seating, solo
from tgbot.tables.lobby import dealing
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.model.venue import GroupVenue, SoloVenue
from tgbot.tables.play.rematch import Guests, Rematch
from tgbot.tables.unit_of_work import UnitOfWork


async def is_offered(uow: UnitOfWork, key: str) -> bool:
    return await uow.tx.get(Rematch, key) is not None


async def rematch(uow: UnitOfWork, actor: Actor, key: str, locale: str) -> Table | None:
    """The lobby in which the actor now sits; None for a solo game, which is dealt at once."""
    if not (past := await uow.tx.get(Rematch, key)):
        raise Refusal("rematch-gone")
    if isinstance(past.venue, SoloVenue):
        await rematch_solo(uow, actor, key, locale)
        return None
    if isinstance(past.venue, GroupVenue):
        return await _in_group(uow, actor, past, past.venue)
    rights.require_private(actor, Refusal("unknown-button"))
    if not (table := await uow.find_table(past.lobby) if past.lobby else None):
        return await _invite(uow, actor, key, past, locale)
    rights.require_lobby(table)
    if actor.id not in table.people:
        await dealing.seat_person(uow, table, actor)
    return table


async def rematch_solo(uow: UnitOfWork, actor: Actor, key: str, locale: str) -> None:
    past = await uow.tx.get(Rematch, key)
    if not (past and isinstance(past.venue, SoloVenue)):
        raise Refusal("rematch-gone")
    await solo.start(
        uow, actor, uow.game(past.game), past.options, locale, past.computers, past.deck
    )


async def _in_group(uow: UnitOfWork, actor: Actor, past: Rematch, venue: GroupVenue) -> Table:
    group, game = await uow.group(venue.chat_id), uow.game(past.game)
    if table := await uow.table_in(group, venue.topic):
        if table.play:
            raise Refusal("game-running")
        if actor.id not in table.people:
            await seating.join(uow, actor, table)
        return table
    await rights.require_member(uow, actor, GroupVenue(chat_id=group.chat_id))
    options = group.rematch_options(game, past.options, past.dealt_at)
    member = replace(actor, group=group.chat_id)  # the button may stand in their own chat
    table = await opening.open_lobby(uow, member, venue.topic, game, options, by_shortcut=True)
    _seat_computers(uow, table, past)
    return table


async def _invite(uow: UnitOfWork, actor: Actor, key: str, past: Rematch, locale: str) -> Table:
    table = await invitations.invite(uow, actor, uow.game(past.game), past.options, locale)
    past.lobby = table.id
    _seat_computers(uow, table, past)
    # They share no chat in which to see it, so they are called, once.
    if guests := await uow.tx.get(Guests, key):
        others = [await uow.person(user) for user in guests.users if user != actor.id]
        table.called = [other.id for other in others if other.reachable]
        await dealing.call(uow, table)
        uow.tx.delete(Guests, key)
    return table


def _seat_computers(uow: UnitOfWork, table: Table, past: Rematch) -> None:
    for easy in past.computers:
        dealing.seat_computer(uow, table, easy=easy)
