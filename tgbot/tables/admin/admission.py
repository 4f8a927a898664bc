"""Whom the operator lets play: ALLOWED_GROUPS, and bans."""

from tgbot.store import Document
from tgbot.tables.model.group import Group
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.unit_of_work import UnitOfWork


class Ban(Document):
    """Named by a person's id, or by a group's first one."""

    kind = "ban"

    at: float


async def is_banned(uow: UnitOfWork, name: int) -> bool:
    return await uow.tx.get(Ban, name) is not None


async def require_not_banned(uow: UnitOfWork, user: int) -> None:
    if await is_banned(uow, user):
        raise Refusal("banned")


def is_listed(uow: UnitOfWork, group: Group) -> bool:
    """A supergroup is listed by either of its ids."""
    allowed = uow.core.allowed_groups
    return not allowed or group.chat_id in allowed or group.first_id in allowed


async def objection_to(uow: UnitOfWork, group: Group) -> Refusal | None:
    if not is_listed(uow, group):
        return Refusal("group-not-listed")
    return Refusal("group-banned") if await is_banned(uow, group.first_id) else None


async def require_served(uow: UnitOfWork, group: Group) -> None:
    if objection := await objection_to(uow, group):
        raise objection


async def meet(uow: UnitOfWork, group: Group, user: int) -> None:
    """Only a bot with a list of groups needs to remember whom it has met there."""
    if uow.core.allowed_groups:
        (await uow.person(user)).note_group(group)


async def require_may_host_in_private(uow: UnitOfWork, user: int) -> None:
    if not uow.core.allowed_groups:
        return
    for chat_id in (await uow.person(user)).groups:
        if not await objection_to(uow, await uow.group(chat_id)):
            return
    raise Refusal("not-met")
