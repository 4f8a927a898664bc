"""Who may do what. Each function passes, refuses, or asks for a role with RoleNeededError."""

import secrets

from tgbot.tables.admin import admission
from tgbot.tables.model.actor import Actor, Role
from tgbot.tables.model.group import Group
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Seat, Table
from tgbot.tables.model.venue import GroupVenue, InvitationVenue, SoloVenue
from tgbot.tables.unit_of_work import UnitOfWork


async def group_of(uow: UnitOfWork, actor: Actor) -> Group:
    if actor.group is None:
        raise Refusal("group-only")
    return await uow.group(actor.group)


async def is_admin(uow: UnitOfWork, actor: Actor) -> bool:
    return _is_admin_of(actor, await group_of(uow, actor))


def _is_admin_of(actor: Actor, group: Group) -> bool:
    """Never remembered, since rights change without the bot being told."""
    role = actor.role_in(group.chat_id)
    if role in (Role.HIDDEN, Role.UNKNOWN):
        raise Refusal("rights-unknown")
    return role is Role.ADMIN


async def administered_group(uow: UnitOfWork, actor: Actor, chat_id: int) -> Group:
    """A group of which the actor is an admin, wherever they act."""
    if not _is_admin_of(actor, group := await uow.group(chat_id)):
        raise Refusal("deck-admins-only")
    await admission.require_served(uow, group)
    return group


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


def require_lobby(table: Table) -> None:
    if table.play and isinstance(table.venue, GroupVenue):
        raise Refusal("started")
    if table.play:
        raise Refusal("invitation-begun")


def seat_in_lobby(actor: Actor, table: Table) -> Seat:
    """In a group anyone who is seated may seat computers and deal; by invitation, the host."""
    require_lobby(table)
    seat = seat_of(actor, table)
    if isinstance(table.venue, InvitationVenue):
        _require_private_host(actor, table)
    return seat


async def require_may_set_terms(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    """A lobby's game and options are settings, which a group may keep for its admins."""
    seat_in_lobby(actor, table)
    if isinstance(table.venue, GroupVenue) and (await uow.group(table.venue.chat_id)).admins_only:
        await _require_own_group(uow, actor, table)
        await managed_group(uow, actor)


def require_invited(actor: Actor, table: Table, venue: InvitationVenue, code: str) -> None:
    """By the link as it is now, or by a call to the table."""
    require_private(actor, Refusal("unknown-button"))
    holds_link = secrets.compare_digest(code.encode(errors="replace"), venue.code.encode())
    if not (holds_link or (not code and actor.id in table.called)):
        raise Refusal("invitation-replaced")


async def require_member(uow: UnitOfWork, actor: Actor, venue: GroupVenue) -> None:
    """In the group itself anyone will do who is not banned. Elsewhere Telegram must vouch for them.

    Links get forwarded and buttons outlive a ban, so neither proves who holds them.
    """
    there = actor.group is not None and (await group_of(uow, actor)).chat_id == venue.chat_id
    if there and actor.wrote_there:
        return
    role = actor.role_in(venue.chat_id)
    if role is Role.OUTSIDER or (role is Role.VISITOR and not there):
        raise Refusal("outsider")
    if role in (Role.HIDDEN, Role.UNKNOWN) and not there:
        raise Refusal("join-in-group")


async def require_may_kick(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    if isinstance(table.venue, InvitationVenue):
        _require_private_host(actor, table)
        return
    await _require_own_group(uow, actor, table)
    if not (table.is_host(actor.user) or await is_admin(uow, actor)):
        raise Refusal("host-only")


async def require_may_call_last(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    if isinstance(table.venue, SoloVenue):
        _require_private_host(actor, table)
    else:
        await require_may_kick(uow, actor, table)


async def require_may_stop(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    if isinstance(table.venue, InvitationVenue):
        _require_private_host(actor, table)
        return
    await _require_own_group(uow, actor, table)
    if not (table.is_host(actor.user) or uow.now >= table.idle_at or await is_admin(uow, actor)):
        raise Refusal("host-or-idle")


async def require_may_answer(uow: UnitOfWork, actor: Actor, asker: int | None) -> None:
    """A question is for whoever asked it. An anonymous admin's is for any admin."""
    if not (asker == actor.id or (asker is None and await is_admin(uow, actor))):
        raise Refusal("not-your-question")


async def _require_own_group(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    """Else an admin of any group would be one at every table."""
    group, venue = await group_of(uow, actor), table.venue
    if not (isinstance(venue, GroupVenue) and venue.chat_id == group.chat_id):
        raise Refusal("unknown-button")


def _require_private_host(actor: Actor, table: Table) -> None:
    require_private(actor, Refusal("unknown-button"))
    if not table.is_host(actor.user):
        raise Refusal("own-host-only")
