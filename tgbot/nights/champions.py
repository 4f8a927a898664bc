"""The winners of a group's last nights."""

from pydantic import Field

from tgbot.nights.model import Guest, Night
from tgbot.store.document import Document, StoredModel
from tgbot.tables.model.group import Group
from tgbot.tables.unit_of_work import UnitOfWork

MOST_KEPT = 52  # a year of weekly nights


class Champion(StoredModel):
    user: int
    name: str  # as it was given
    game: str
    at: float
    players: int


class Champions(Document):
    """Named by the group's first id."""

    kind = "champions"

    latest_first: list[Champion] = Field(default_factory=list)


async def of(uow: UnitOfWork, group: Group) -> list[Champion]:
    return (await uow.tx.get_or(group.first_id, Champions())).latest_first


async def add(uow: UnitOfWork, night: Night, winner: Guest) -> None:
    if winner.user:
        players = sum(bool(guest.results) for guest in night.guests)
        past = await of(uow, await uow.group(night.chat_id))
        past[:] = [
            Champion(
                user=winner.user, name=winner.name, game=night.game, at=uow.now, players=players
            ),
            *past[: MOST_KEPT - 1],
        ]


async def erase(uow: UnitOfWork, group: Group, user: int) -> None:
    past = await of(uow, group)
    past[:] = [each for each in past if each.user != user]
