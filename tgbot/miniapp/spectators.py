"""How many watch a table, over all processes. A place runs out, since its process may die."""

from collections.abc import Collection

from pydantic_core import to_json

from tgbot.miniapp import topics
from tgbot.store import Transaction
from tgbot.tables.unit_of_work import Core

MOST_SPECTATORS = 200
PLACE_SECONDS = 30
RENEW_SECONDS = 10


class Spectators:
    def __init__(self, core: Core, table_id: str) -> None:
        self._core, self._table_id = core, table_id
        self._key = f"{core.store.prefix}spectators:{table_id}"

    async def count(self) -> int:
        return int(await self._core.store.call("ZCOUNT", self._key, self._core.clock(), "+inf"))

    async def enter(self, user: int) -> bool:
        """False if the table is full."""
        is_new = await self._core.store.call("ZSCORE", self._key, user) is None
        await self._keep([user])
        if is_new and await self.count() > MOST_SPECTATORS:
            await self._core.store.call("ZREM", self._key, user)
            return False
        await self._tell()
        return True

    async def renew(self, users: Collection[int]) -> None:
        await self._keep(users)
        await self._tell()

    async def leave(self, user: int) -> None:
        await self._core.store.call("ZREM", self._key, user)
        await self._tell()

    async def _keep(self, users: Collection[int]) -> None:
        tx = Transaction(self._core.store, now := self._core.clock())
        places = (part for user in users for part in (now + PLACE_SECONDS, user))
        tx.commands += [
            ("ZREMRANGEBYSCORE", self._key, "-inf", now),
            ("ZADD", self._key, *places),
            ("EXPIRE", self._key, PLACE_SECONDS),
        ]
        await tx.commit()

    async def _tell(self) -> None:
        frame = to_json({"type": "spectators", "count": await self.count()})
        tx = Transaction(self._core.store, self._core.clock())
        tx.signal(topics.of_talk(self._table_id), frame)
        await tx.commit()
