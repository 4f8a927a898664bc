"""Leaving a table, removing someone from it, stopping it, and being forgotten."""

from contextlib import suppress

from tgbot.store import UnreadableError
from tgbot.tables import rights
from tgbot.tables.lobby import unseating
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.draft import Draft
from tgbot.tables.model.person import Person
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Seat, Table
from tgbot.tables.play import ending, former_seats, latecomers
from tgbot.tables.standings import usage
from tgbot.tables.standings.ladder import Ladder
from tgbot.tables.standings.stats import Stats
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import rules_at


async def leave(uow: UnitOfWork, actor: Actor, table: Table, *, hand_over: bool = False) -> None:
    seat = rights.seat_of(actor, table)
    await unseating.unseat(uow, table, seat, "handed-over" if hand_over else "left")


async def stop_waiting(uow: UnitOfWork, actor: Actor, table: Table) -> bool:
    """True if the actor was waiting for a computer's seat, and failing that for the next game."""
    if (waited := latecomers.drop(table, actor.id)) and (group := await uow.group_of(table)):
        group.unsubscribe(actor.id)
    return waited


async def seat_to_kick(uow: UnitOfWork, actor: Actor, table: Table, number: int) -> Seat:
    await rules_at(uow, table).require_may_kick(actor)
    if not (seat := table.seat_numbered(number)):
        raise Refusal("already-gone")
    return seat


async def kick(uow: UnitOfWork, actor: Actor, table: Table, number: int) -> None:
    seat = await seat_to_kick(uow, actor, table, number)
    # Kicking oneself is no way round a loss.
    own = seat.user is not None and seat.user == actor.user
    await unseating.unseat(uow, table, seat, "left" if own else "kicked")


async def stop(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    await rules_at(uow, table).require_may_stop(actor)
    if actor.user in table.people:
        await unseating.rest_shortcuts(uow, table, table.people[actor.id])
    await ending.close(uow, table, "stopped")


async def set_aside_if_damaged(uow: UnitOfWork, actor: Actor, topic: int) -> bool:
    """An admin frees the group to play again. The table stays in Redis for the operator."""
    group = await rights.group_of(uow, actor)
    try:
        await uow.table_in(group, topic)
    except UnreadableError:
        if not await rights.is_admin(uow, actor):
            raise
        del group.tables[topic]
        return True
    return False


async def forget(uow: UnitOfWork, actor: Actor) -> None:
    rights.require_private(actor, Refusal("private-only"))
    person = await uow.person(actor.id)
    for table in await uow.tables(person):
        seat = table.people[person.id]
        seat.name, seat.twin = "", seat.number
        await unseating.unseat(uow, table, seat, "left")
    for organizer in uow.core.organizers:
        await organizer.person_forgotten(uow, person)
    for table_id, numbers in person.former_seats.items():
        with suppress(UnreadableError):  # which must not keep the rest from being erased
            await former_seats.erase(uow, person.id, table_id, numbers)
    for chat_id in person.groups:
        group = await uow.group(chat_id)
        await latecomers.stop_waiting_in(uow, group, person.id)
        await (await Ladder.of(uow, group)).erase(person.id)
    usage.forget(uow, person.id)
    uow.tx.delete(Stats, person.id)
    uow.tx.delete(Draft, person.id)
    uow.tx.delete(Person, person.id)
