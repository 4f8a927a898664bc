"""Who may do what, at any kind of table. What depends on the kind is in its `VenueRules`."""

from dataclasses import replace

from tgbot.tables.model.actor import Actor, Role
from tgbot.tables.model.group import Group
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Seat, Table
from tgbot.tables.unit_of_work import UnitOfWork


async def group_of(uow: UnitOfWork, actor: Actor) -> Group:
    if actor.group is None:
        raise Refusal("group-only")
    return await uow.group(actor.group)


async def is_admin(uow: UnitOfWork, actor: Actor, group: Group | None = None) -> bool:
    """By default, of their own group. Never remembered, since rights change with no word."""
    role = uow.role_of(actor, (group or await group_of(uow, actor)).chat_id)
    if role in (Role.HIDDEN, Role.UNKNOWN):
        raise Refusal("rights-unknown")
    return role is Role.ADMIN


async def managed_group(uow: UnitOfWork, actor: Actor) -> Group:
    """The actor's group, if they may change its settings and open its lobbies."""
    group = await group_of(uow, actor)
    if group.admins_only and not await is_admin(uow, actor):
        raise Refusal("admins-only")
    return group


def require_private(actor: Actor, refusal: Refusal) -> None:
    if actor.group is not None:
        raise refusal


def seat_of(actor: Actor, table: Table) -> Seat:
    if not (seat := table.people.get(actor.id)):
        raise Refusal("not-seated" if table.play else "join-first")
    return seat


async def require_member(uow: UnitOfWork, actor: Actor, chat_id: int) -> None:
    """In the group itself anyone will do who is not banned or muted. Elsewhere Telegram must vouch.

    Links get forwarded and buttons outlive a ban, so neither proves who holds them.
    """
    there = actor.group is not None and (await group_of(uow, actor)).chat_id == chat_id
    if there and actor.wrote_there:
        return
    role = uow.role_of(actor, chat_id)
    if role is Role.OUTSIDER or (role is Role.VISITOR and not there):
        raise Refusal("outsider")
    if role is Role.MUTED:
        raise Refusal("muted")
    if role in (Role.HIDDEN, Role.UNKNOWN) and not there:
        raise Refusal("join-in-group")


async def require_may_look_on(uow: UnitOfWork, actor: Actor, chat_id: int) -> None:
    """As to take a seat in that group, though the muted may watch."""
    if await uow.tx.has_pass(chat_id, actor.id):
        actor = replace(actor, group=chat_id)
    if uow.role_of(actor, chat_id) is not Role.MUTED:
        await require_member(uow, actor, chat_id)


async def require_may_answer(uow: UnitOfWork, actor: Actor, asker: int | None) -> None:
    """A question is for whoever asked it. An anonymous admin's is for any admin."""
    if not (asker == actor.id or (asker is None and await is_admin(uow, actor))):
        raise Refusal("not-your-question")
