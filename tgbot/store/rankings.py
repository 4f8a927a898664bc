"""Players by wins and games, in a sorted set, so that no step reads them all."""

from typing import NamedTuple

from tgbot.store.connection import Command, by_name
from tgbot.store.store import Store

_WIN = 10**7  # a score is games less this for each win, so the best comes first


class RankedPlayer(NamedTuple):
    user: int
    games: int
    wins: int


class Ranking:
    def __init__(self, store: Store, name: str, seconds: int | None = None) -> None:
        self._store = store
        self._key = f"{store.prefix}ranking:{name}"
        self._seconds = seconds

    def add(self, user: int, games: int, wins: int) -> list[Command]:
        expiry = [("EXPIRE", self._key, self._seconds)] if self._seconds else []
        return [("ZINCRBY", self._key, games - wins * _WIN, user), *expiry]

    def remove(self, user: int) -> list[Command]:
        return [("ZREM", self._key, user)]

    def clear(self) -> list[Command]:
        return [("DEL", self._key)]

    async def best(self, count: int = 0) -> list[RankedPlayer]:
        """With no count, all of them."""
        found = await self._store.call("ZRANGE", self._key, 0, count - 1, "WITHSCORES")
        scores = {int(user): round(float(score)) for user, score in by_name(found).items()}
        return [
            RankedPlayer(user, score % _WIN, -(score // _WIN)) for user, score in scores.items()
        ]
