"""Tables of people who think before each tap, on a bot with default pacing."""

import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager

from tests.bench.service import processes
from tests.bench.service.staleness import Staleness
from tests.bench.service.table import PATIENCE, decision_of, is_move, paints, seated

THINKING_SECONDS = (3, 8)
QUIET_SECONDS = 7  # longer than a repaint may be put off, or a group's pace holds one


@asynccontextmanager
async def crowds(game, cases):
    """A crowd for each pair of a checkout and a number of tables, with every deal shown."""
    async with AsyncExitStack() as stack:
        bots = [
            await stack.enter_async_context(processes.bot(checkout, **processes.DEFAULT_PACING))
            for checkout, _ in cases
        ]
        made = [Crowd(bot.telegram) for bot in bots]
        sizes = [tables for _, tables in cases]
        await asyncio.gather(*map(Crowd.sit_down, made, sizes, [game] * len(made)))
        yield made


class Crowd:
    def __init__(self, telegram):
        self.telegram = telegram
        self.waits = []  # from a tap until the screen that it leads to, for whoever must act
        self.calls, self.moves = Counter(), Counter()  # by table
        self.refused = 0
        self._table_of, self._staleness = {}, {}

    async def sit_down(self, count, game):
        self.follow(await seated(self.telegram, count, game))
        self.telegram.log.listeners.append(self._heard)
        await self.catch_up()

    def follow(self, tables):
        self.tables = tables
        for table in self.tables:
            self._table_of |= {chat.id: table for chat in table.chats}
            self._staleness[table] = Staleness(chat.id for chat in table.chats)
            for chat in filter(lambda chat: chat.last, table.chats):
                self._staleness[table].painted(chat.id, chat.last.html, time.time())
        return self

    async def play(self, seconds):
        self.calls.clear()
        for staleness in self._staleness.values():
            staleness.forget_lags()
        players = []
        for table in self.tables:
            moved_at = {}  # by decision
            players += [asyncio.create_task(self._play_as(u, table, moved_at)) for u in table.users]
        try:
            failed, _ = await asyncio.wait(
                players, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION
            )
        finally:
            for player in players:
                player.cancel()
        self.stalest = max(each.worst(time.time()) for each in self._staleness.values())
        await asyncio.gather(*failed, asyncio.wait(players))

    async def catch_up(self):
        """Waits for the calls that the bot still owes."""
        await asyncio.sleep(QUIET_SECONDS)
        async with asyncio.timeout(PATIENCE):
            while any(each.stale_since for each in self._staleness.values()):  # noqa: ASYNC110
                await asyncio.sleep(0.5)

    def _heard(self, call):
        if call.riding:
            return
        table = self._table_of.get(call.chat_id)
        self.calls[table] += 1
        self.refused += call.status == 429
        if paints(call):
            self._staleness[table].painted(call.chat_id, call.text, call.time)

    async def _play_as(self, user, table, moved_at):
        while True:
            ways = await self._until(user, lambda: table.ways(user))
            if earlier := [at for number, at in moved_at.items() if number < decision_of(ways[0])]:
                self.waits.append(time.time() - max(earlier))
            if button := await self._walk_to_a_move(user, table):
                moved_at[decision_of(button)] = now = time.time()
                self.moves[table] += 1
                self._staleness[table].moved(user.id, now)
                await table.press(user, button)

    async def _walk_to_a_move(self, user, table):
        """None if someone else has moved meanwhile."""
        while True:
            await asyncio.sleep(table.dice.uniform(*THINKING_SECONDS))
            if not table.ways(user):
                return None
            if is_move(button := table.choose(user)):
                return button
            began = time.time()
            await self._until(user, await table.press(user, button))
            self.waits.append(time.time() - began)

    async def _until(self, user, predicate):
        return await self.telegram.until(predicate, within=None, chats=[user.chat])
