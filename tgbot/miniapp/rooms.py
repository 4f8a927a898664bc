"""The pages of this process that show one table, and what goes to all of them at once."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

import structlog

from tgbot.miniapp import topics
from tgbot.miniapp.feed import Feed
from tgbot.miniapp.game_board import AppGames
from tgbot.miniapp.reads import SharedReads
from tgbot.miniapp.socket import Close, Socket
from tgbot.miniapp.spectators import RENEW_SECONDS, Spectators
from tgbot.store import StoreAwayError
from tgbot.support.throttle import Throttle
from tgbot.tables.unit_of_work import Core

log = structlog.get_logger()

CROWDS_REACTIONS_A_SECOND = 2  # all spectators' together; the rest are dropped


class Rooms:
    def __init__(
        self, core: Core, reads: SharedReads, games: AppGames, signals: topics.Topics
    ) -> None:
        self.core, self.reads, self.games, self.signals = core, reads, games, signals
        self.by_table: dict[str, Room] = {}

    def enter(self, table_id: str, socket: Socket) -> "Room":
        if table_id not in self.by_table:
            self.by_table[table_id] = Room(self, table_id)
        self.by_table[table_id].pages[socket] = None
        return self.by_table[table_id]


class Room:
    def __init__(self, rooms: Rooms, table_id: str) -> None:
        self._rooms, self._clock, self.table_id = rooms, rooms.core.clock, table_id
        self.pages: dict[Socket, int | None] = {}  # with the user, if they are a spectator
        self.spectators = Spectators(rooms.core, table_id)
        self._renew_at = self._clock() + RENEW_SECONDS
        self._feeds: dict[str, Feed] = {}  # by language
        self._crowd = Throttle(CROWDS_REACTIONS_A_SECOND, self._clock)
        self._talk: list[bytes] = []
        self._has_changed = False
        self._task: asyncio.Task[None] | None = None
        rooms.signals.listen(topics.of_talk(table_id), self._talked)

    async def add_spectator(self, socket: Socket, user: int) -> bool:
        """False if the table is full."""
        self.pages[socket] = user
        return await self.spectators.enter(user)

    async def drop_spectator(self, socket: Socket) -> None:
        self._stop_feeding(socket)
        user, self.pages[socket] = self.pages[socket], None
        if user is not None and user not in self.pages.values():
            with suppress(StoreAwayError):  # then their place runs out by itself
                await self.spectators.leave(user)

    async def keep_spectators(self) -> None:
        if (now := self._clock()) >= self._renew_at:
            self._renew_at = now + RENEW_SECONDS
            await self.spectators.renew({user for user in self.pages.values() if user})

    async def feed(self, socket: Socket, locale: str, on_end: Callable[[], None]) -> None:
        if locale in self._feeds and socket in self._feeds[locale].pages:
            return
        self._stop_feeding(socket)
        if not self._feeds:
            self._rooms.signals.listen(topics.of_table(self.table_id), self._changed)
        if locale not in self._feeds:
            self._feeds[locale] = Feed(self._rooms.games, self._rooms.reads, self.table_id, locale)
        await self._feeds[locale].add(socket, on_end)

    def _stop_feeding(self, socket: Socket) -> None:
        for feed in self._feeds.values():
            feed.pages.pop(socket, None)

    async def leave(self, socket: Socket) -> None:
        await self.drop_spectator(socket)
        del self.pages[socket]
        if not self.pages:
            del self._rooms.by_table[self.table_id]
            self._rooms.signals.unlisten(topics.of_talk(self.table_id), self._talked)
            if self._feeds:
                self._rooms.signals.unlisten(topics.of_table(self.table_id), self._changed)

    def _changed(self, _: bytes) -> None:
        self._has_changed = True
        self._wake()

    def _talked(self, frame: bytes) -> None:
        if frame:
            self._talk.append(frame)
            self._wake()

    def _wake(self) -> None:
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._pass_on())

    async def _pass_on(self) -> None:
        while self._talk or self._has_changed:
            if self._talk:
                await self._relay(self._talk.pop(0))
            else:
                self._has_changed = False
                for feed in [feed for feed in self._feeds.values() if feed.pages]:
                    await _refresh(feed)

    async def _relay(self, frame: bytes) -> None:
        said = json.loads(frame)
        is_count = said["type"] == "spectators"  # which only players are told
        if is_count or said["place"] is not None or self._crowd.allows(0):
            for socket, spectator in list(self.pages.items()):
                if not (is_count and spectator):
                    await socket.push(frame)


async def _refresh(feed: Feed) -> None:
    try:
        await feed.refresh()
    except Exception as error:
        if not isinstance(error, StoreAwayError):  # the workers report that
            log.exception("a frame for spectators failed")
        await asyncio.gather(*(socket.close(Close.TRY_AGAIN) for socket in list(feed.pages)))
