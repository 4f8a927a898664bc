"""A group's ladder. What one game or one look costs does not depend on how many are on it."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from itertools import count
from types import MappingProxyType
from typing import NamedTuple, Self

from pydantic import Field

from tgbot.store.document import Document, StoredModel, format_number
from tgbot.store.rankings import Ranking
from tgbot.support.clock import DAY
from tgbot.support.names import numbered_look
from tgbot.tables.model import migrations
from tgbot.tables.model.group import Group
from tgbot.tables.standings.ratings import Ratings
from tgbot.tables.unit_of_work import UnitOfWork

TOP_PLACES = 10
_NAMESAKES_A_TRIP = 32


class LadderRow(NamedTuple):
    name: str
    twin: int
    games: int
    wins: int


class RatingRow(NamedTuple):
    name: str
    twin: int
    rating: int


class LadderPlayer(Document):
    kind = "ladder-player"

    name: str  # as it was given
    twin: int  # 2 for the second player of this name


class LadderName(Document):
    """A name with its number is taken. It is named by a hash of how the two look."""

    kind = "ladder-name"


class _FormerRow(StoredModel):
    name: str = ""
    twin: int = 1
    games: int = 0
    wins: int = 0


class FormerLadder(Document):
    """A whole ladder, as earlier releases stored it. It is taken apart when it is first needed."""

    kind = "ladder"
    migrations = MappingProxyType({1: migrations.ladder_1, 2: migrations.ladder_2})

    format: int = format_number(3)
    all_time: dict[str, dict[int, _FormerRow]] = Field(default_factory=dict)  # by game and user
    month: str = ""
    monthly: dict[str, dict[int, _FormerRow]] = Field(default_factory=dict)


class Ladder:
    def __init__(self, uow: UnitOfWork, group_id: int) -> None:
        self._uow = uow
        self._tx = uow.tx
        self._id = group_id
        self._ratings = Ratings(uow, group_id)

    @classmethod
    async def of(cls, uow: UnitOfWork, group: Group) -> Self:
        if any(await uow.core.store.fetch([FormerLadder.key(group.first_id)])):
            # In a write of its own, since a transaction does not read its own rankings.
            await uow.core.transact(lambda own: cls(own, group.first_id)._take_apart())
        return cls(uow, group.first_id)

    async def count(self, game: str, user: int, name: str, *, won: bool) -> None:
        """A person keeps their number for as long as they keep their name."""
        player = await self._player(user)
        if not player or player.name != name:
            await self._free_name(player)
            player = LadderPlayer(name=name, twin=await self._take_name(name))
            self._tx.put(self._name_of(user), player)
        for ranking in (self._all_time(game), self._monthly(game, self._uow.now)):
            self._tx.commands += ranking.add(user, 1, won)

    async def top(self, game: str, *, all_time: bool) -> list[LadderRow]:
        ranking = self._all_time(game) if all_time else self._monthly(game, self._uow.now)
        places = await ranking.best(TOP_PLACES)
        await self._preload([place.user for place in places])
        return [
            LadderRow(player.name, player.twin, games, wins)
            for user, games, wins in places
            if (player := await self._player(user))
        ]

    async def top_rated(self, game: str) -> list[RatingRow]:
        best = await self._ratings.best(game, TOP_PLACES)
        await self._preload(list(best))
        return [
            RatingRow(player.name, player.twin, rating)
            for user, rating in best.items()
            if (player := await self._player(user))
        ]

    async def erase(self, user: int) -> None:
        self._ratings.erase([user])
        await self._free_name(await self._player(user))
        self._tx.delete(LadderPlayer, self._name_of(user))
        for ranking in self._rankings():
            self._tx.commands += ranking.remove(user)

    async def clear(self) -> None:
        users = list({place.user for each in self._rankings() for place in await each.best()})
        await self._preload(users)
        self._ratings.erase(users)
        for user in users:
            if player := await self._player(user):
                self._tx.delete(LadderName, self._name_key(player.name, player.twin))
                self._tx.delete(LadderPlayer, self._name_of(user))
        for ranking in self._rankings():
            self._tx.commands += ranking.clear()

    def _all_time(self, game: str) -> Ranking:
        return Ranking(self._uow.core.store, f"{self._id}:{game}")

    def _monthly(self, game: str, at: float) -> Ranking:
        """It goes a day after its month."""
        first = datetime.fromtimestamp(at, UTC).replace(day=1, hour=0, minute=0, second=0)
        ends_at = (first + timedelta(days=32)).replace(day=1).timestamp()
        name = f"{self._id}:{game}:{_month(at)}"
        return Ranking(self._uow.core.store, name, int(ends_at - at) + DAY)

    def _rankings(self) -> Iterator[Ranking]:
        for game in self._uow.core.decks.current:
            yield self._all_time(game)
            yield from (self._monthly(game, self._uow.now - ago) for ago in (0, 2 * DAY))

    def _name_of(self, user: int) -> str:
        return f"{self._id}:{user}"

    def _name_key(self, name: str, twin: int) -> str:
        look = numbered_look(name, twin).encode(errors="replace")
        return f"{self._id}:{blake2b(look, digest_size=8).hexdigest()}"

    async def _preload(self, users: list[int]) -> None:
        await self._tx.preload(*(LadderPlayer.key(self._name_of(user)) for user in users))

    async def _player(self, user: int) -> LadderPlayer | None:
        return await self._tx.get(LadderPlayer, self._name_of(user))

    async def _take_name(self, name: str) -> int:
        for first in count(1, _NAMESAKES_A_TRIP):
            keys = {n: self._name_key(name, n) for n in range(first, first + _NAMESAKES_A_TRIP)}
            await self._tx.preload(*map(LadderName.key, keys.values()))
            for twin, key in keys.items():
                if not await self._tx.get(LadderName, key):
                    self._tx.put(key, LadderName())
                    return twin
        raise AssertionError

    async def _free_name(self, player: LadderPlayer | None) -> None:
        if player:
            # Read first, so that it is free for the rest of this write too.
            await self._tx.get(LadderName, key := self._name_key(player.name, player.twin))
            self._tx.delete(LadderName, key)

    async def _take_apart(self) -> None:
        if not (former := await self._tx.get(FormerLadder, self._id)):
            return
        now = self._uow.now
        players: dict[int, _FormerRow] = {}
        for game, rows in former.all_time.items():
            players |= rows
            for user, row in rows.items():
                self._tx.commands += self._all_time(game).add(user, row.games, row.wins)
        for game, rows in former.monthly.items():
            players |= rows  # whose names are the newer
            for user, row in rows.items() if former.month == _month(now) else ():
                self._tx.commands += self._monthly(game, now).add(user, row.games, row.wins)
        for user, row in players.items():
            self._tx.put_once(self._name_of(user), LadderPlayer(name=row.name, twin=row.twin))
            self._tx.put_once(self._name_key(row.name, row.twin), LadderName())
        self._tx.delete(FormerLadder, self._id)


def _month(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m")
