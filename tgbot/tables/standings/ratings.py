"""A group's ratings, which count every place at the table and the strength of the rivals."""

from collections.abc import Collection, Sequence

from openskill.models import PlackettLuce
from pydantic import Field

from tgbot.store.connection import by_name
from tgbot.store.document import Document, StoredModel
from tgbot.tables.unit_of_work import UnitOfWork

# As shown: a newcomer has this, and each point of skill that the model is sure of adds so much.
NEWCOMER, SCALE = 1000, 20

_MODEL = PlackettLuce()


class Skill(StoredModel):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma


class Skills(Document):
    """One person's in one group."""

    kind = "skills"

    by_game: dict[str, Skill] = Field(default_factory=dict)


class Ratings:
    def __init__(self, uow: UnitOfWork, group_id: int) -> None:
        self._uow, self._tx, self._id = uow, uow.tx, group_id

    async def count(
        self, game: str, places: Sequence[tuple[int | None, int]], only: int | None = None
    ) -> None:
        """`places` has each person with their place. One who has gone stands in as a newcomer."""
        if len(places) < 2:
            return
        await self._tx.preload(*(Skills.key(self._name_of(user)) for user, _ in places if user))
        people = [await self._skills(user) if user else Skills() for user, _ in places]
        before = [each.by_game.get(game, Skill()) for each in people]
        teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before]
        after = _MODEL.rate(teams, ranks=[place for _, place in places])
        for (user, _), skills, (rating,) in zip(places, people, after, strict=True):
            if user and only in (None, user):
                skills.by_game[game] = Skill(mu=rating.mu, sigma=rating.sigma)
                shown = round(NEWCOMER + SCALE * rating.ordinal())
                self._tx.commands.append(("ZADD", self._key(game), -shown, user))

    async def best(self, game: str, count: int) -> dict[int, int]:
        """Ratings by user, from the highest down."""
        found = await self._tx.store.call("ZRANGE", self._key(game), 0, count - 1, "WITHSCORES")
        return {int(user): -round(float(score)) for user, score in by_name(found).items()}

    def erase(self, users: Collection[int]) -> None:
        for user in users:
            self._tx.delete(Skills, self._name_of(user))
            for game in self._uow.core.decks.current:
                self._tx.commands.append(("ZREM", self._key(game), user))

    async def _skills(self, user: int) -> Skills:
        return await self._tx.get_or(self._name_of(user), Skills())

    def _name_of(self, user: int) -> str:
        return f"{self._id}:{user}"

    def _key(self, game: str) -> str:
        return f"{self._tx.store.prefix}rating:{self._id}:{game}"
