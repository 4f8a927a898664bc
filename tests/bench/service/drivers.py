"""Steady load on a process with pacing off, and what it costs."""

import asyncio
import gc
import random
import time
from collections import deque
from contextlib import asynccontextmanager

from tests.bench.service import processes
from tests.bench.service.table import PLAYERS, Table, is_move, paints, seated

SLICE_SECONDS = 3
QUIET_SECONDS = 0.15  # with no call for so long, the last repaints are taken to be done


async def take_turns(drivers, seconds, rate):
    """Loads each for `seconds` in all, a slice at a time, so that drift falls on all alike."""
    slices = max(1, round(seconds / SLICE_SECONDS))
    for number in range(slices):
        for driver in reversed(drivers) if number % 2 else drivers:
            await driver.load(seconds / slices, rate)


class Driver:
    def __init__(self, process):
        self.process, self.telegram = process, process.telegram
        self.tables = deque()
        self._watched = {}
        self.telegram.log.listeners.append(self._heard)
        self.reset()

    def reset(self):
        self.taps = self.moves = self.calls = self.cpu = self.redis_cpu = self.seconds = 0
        self.waits = []  # from each tap to the tapper's own screen

    @property
    def ms_a_move(self):
        return 1000 * self.cpu / self.moves

    def _heard(self, call):
        if paints(call) and (shown := self._watched.pop(call.chat_id, None)):
            shown.set_result(time.perf_counter())

    async def timed(self, user, tapping):
        shown = self._watched[user.id] = asyncio.get_running_loop().create_future()
        began = time.perf_counter()
        await tapping
        self.waits.append(await asyncio.wait_for(shown, 60) - began)
        self.taps += 1

    @asynccontextmanager
    async def metered(self):
        calls, began = self.telegram.log.by_method, time.perf_counter()
        cpu_before, calls_before, seen = self.process.cpu_seconds, calls.total(), None
        redis_before = self.process.redis_cpu_seconds
        yield
        self.seconds += time.perf_counter() - began
        while seen != calls.total():
            seen = calls.total()
            await asyncio.sleep(QUIET_SECONDS)
        self.cpu += self.process.cpu_seconds - cpu_before
        self.redis_cpu += self.process.redis_cpu_seconds - redis_before
        self.calls += seen - calls_before

    async def load(self, seconds, rate):
        """Evenly spaced turns, table after table. A table that is late catches up."""
        turns = round(seconds * rate)

        async def play(first, table):
            for turn in range(first, turns, len(self.tables)):
                await asyncio.sleep(began + turn / rate - time.perf_counter())
                await self.take_turn(table)

        # Our own pauses would be counted against whoever is being measured.
        gc.collect(1)
        gc.disable()
        async with self.metered():
            began = time.perf_counter()
            await asyncio.gather(*(play(*each) for each in enumerate(self.tables)))
        gc.enable()
        self.tables.rotate(-turns)


class ChatDriver(Driver):
    """A turn is one tap, on a random button."""

    async def take_turn(self, table):
        while not (asked := await table.asked()):
            await table.deal()
        button = table.choose(asked[0])
        await self.timed(asked[0], table.press(asked[0], button))
        self.moves += is_move(button)

    async def warm_up(self):
        """Also staggers the tables, which would all open a menu and then all move."""
        for table in self.tables:
            for _ in range(table.dice.randrange(6)):
                await self.take_turn(table)
        await self.load(0, rate=1)
        self.reset()


@asynccontextmanager
async def in_chat(checkout, game, tables):
    """Its CPU starts with what it cost to seat the tables."""
    async with processes.bot(checkout) as process:
        driver = ChatDriver(process)
        async with driver.metered():
            driver.tables += await seated(process.telegram, tables, game)
        driver.calls = 0
        yield driver


class FloorDriver(Driver):
    """As with the bot that it mirrors, a tap repaints either its own chat or the whole table."""

    def __init__(self, process, mirrored):
        super().__init__(process)
        self._mirrored, self._owed, self._dice = mirrored, 0, random.Random(1)
        world = self.telegram.world
        for seed in range(len(mirrored.tables)):
            self.tables.append(table := Table(self.telegram, None, seed))
            table.group.statuses[world.bot.id] = "member"
            for chat in table.chats:
                world.post(chat, world.bot)

    @property
    def ms_a_move(self):
        return 1000 * self.cpu / self.taps * self._mirrored.taps / self._mirrored.moves

    async def take_turn(self, table):
        self._owed += self._mirrored.calls / self._mirrored.taps
        whole_table = self._dice.uniform(1, PLAYERS + 1) < self._owed
        chats, user = table.chats if whole_table else table.chats[:1], table.users[0]
        self._owed -= len(chats)
        button = user.chat.last.made_up_button(" ".join(str(chat.id) for chat in chats))
        await self.timed(user, self.telegram.tap(user, button))
