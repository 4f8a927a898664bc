"""People who tap a real process, through the stand-in, and time what they see."""

import asyncio
import os
import random
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

from tests.bench.service.counts import PLAYERS
from tests.replicas import Replica, settings_for
from tests.tgbot.harness import NAMES, hand, lobby_button, ways_to_move
from tgbot.playground import Telegram
from tgbot.support.clock import HOUR

# The measured process has the last core to itself.
CORES = sorted(os.sched_getaffinity(0))


def decision_of(button):
    return int(button.data.split(":")[2])


class Driver:
    """One process under load, with the figures of all its `load`s so far."""

    def __init__(self, telegram, replica):
        self.telegram, self.replica = telegram, replica
        self.tables = []  # each a group and its people
        self.random = random.Random(1)
        self._watched = {}
        telegram.log.keep = False
        telegram.log.listeners.append(self._heard)
        self.reset()

    def reset(self):
        self.taps = self.calls = self.cpu = 0
        self.waits = []

    def _heard(self, call):
        if call.method != "deleteMessage" and (shown := self._watched.pop(call.chat_id, None)):
            shown.set_result(time.perf_counter())

    def _cpu_seconds(self):
        fields = Path(f"/proc/{self.replica.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    @property
    def resident_bytes(self):
        pages = Path(f"/proc/{self.replica.process.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE")

    def add_table(self):
        users = [self.telegram.add_user(name, "uk", started=True) for name in NAMES[:PLAYERS]]
        self.tables.append((self.telegram.add_group("Друзі", admins=users), users))
        return self.tables[-1]

    async def tap(self, user, button):
        """Returns once the tapper's own chat has been repainted."""
        update = self.telegram.tap(user, button).update
        shown = self._watched[user.id] = asyncio.get_running_loop().create_future()
        began = time.perf_counter()
        result = await self.telegram.deliver(update)
        assert result.status == 200 and not result.answer.text, result
        self.waits.append(await asyncio.wait_for(shown, 30) - began)
        self.taps += 1

    async def load(self, seconds, rate=None):
        """Taps at `rate` a second, table after table; with no rate, as fast as they are shown."""
        cpu, calls = self._cpu_seconds(), self.telegram.log.by_method.total()
        began = time.perf_counter()

        async def play(at, table):
            due = began + at / rate if rate else 0
            while max(due, time.perf_counter()) < began + seconds:
                await asyncio.sleep(due - time.perf_counter())
                await self.take_turn(*table)
                due += len(self.tables) / rate if rate else 0

        await asyncio.gather(*(play(at, table) for at, table in enumerate(self.tables)))
        await asyncio.sleep(0.3)  # the last repaints
        self.cpu += self._cpu_seconds() - cpu
        self.calls += self.telegram.log.by_method.total() - calls


class FloorDriver(Driver):
    """As with the bot, a tap repaints either its own chat or the whole table."""

    calls_per_tap = 1
    _owed = 0

    async def open(self, tables):
        for _ in range(tables):
            group, users = self.add_table()
            group.statuses[self.telegram.world.bot.id] = "member"
            for chat in (group, *(user.chat for user in users)):
                self.telegram.world.post(chat, self.telegram.world.bot)

    async def take_turn(self, group, users):
        self._owed += self.calls_per_tap
        is_move = self.random.uniform(1, PLAYERS + 1) < self._owed
        chats = [*users, group] if is_move else users[:1]
        self._owed -= len(chats)
        button = users[0].chat.last.made_up_button(" ".join(str(chat.id) for chat in chats))
        await self.tap(users[0], button)


class BotDriver(Driver):
    def __init__(self, telegram, replica):
        super().__init__(telegram, replica)
        self._answered = {}  # by user, the last decision

    async def open(self, tables, game):
        self.game = game
        self.tables = []

        async def seat(group, users):
            for user in users:
                await self.telegram.say(user, "/start")
            await self.telegram.add_bot(group, users[0])
            await self.deal(group, users)

        await asyncio.gather(*(seat(*self.add_table()) for _ in range(tables)))

    async def stagger(self):
        """Tables dealt together would all open a menu, then all move, as real ones never do."""
        for table in self.tables:
            for _ in range(self.random.randrange(6)):
                await self.take_turn(*table)

    async def deal(self, group, users):
        telegram = self.telegram
        self._answered |= dict.fromkeys(users, -1)
        await telegram.say(users[0], f"/play {self.game}", group)
        lobby = await telegram.until(lambda: group.find("👑"), within=60, chats=[group])
        for user in users[1:]:
            await telegram.tap(user, lobby_button(lobby, "join"))
        await telegram.tap(users[0], lobby_button(lobby, "start"))
        await telegram.until(lambda: all(map(hand, users)), within=60)

    def choose(self, user):
        # People quack rarely, and random quacks would make every round a few turns long.
        ways = ways_to_move(user)
        calm = [button for button in ways if "quack" not in button.data]
        return self.random.choice(calm if calm and self.random.random() < 0.9 else ways)

    async def asked(self, users):
        """Those whose hands show the open decision; [None] if the game is over."""

        def up_to_date():
            if not any(map(hand, users)):
                return [None]
            return [
                user
                for user in users
                if (ways := ways_to_move(user)) and decision_of(ways[0]) > self._answered[user]
            ]

        return await self.telegram.until(up_to_date, within=30, chats=[u.chat for u in users])

    async def press(self, users, user, button):
        if button.data.startswith("m:"):
            # A pass answers for one player, and any other move for all.
            for answered in [user] if button.data.endswith(":pass") else users:
                self._answered[answered] = decision_of(button)
        await self.tap(user, button)

    async def take_turn(self, group, users):
        user = (await self.asked(users))[0]
        await (self.press(users, user, self.choose(user)) if user else self.deal(group, users))

    async def paced(self, seconds, interval):
        """A move every `interval`. Returns how old each prompt was when it reached its player."""
        ages, end = [], time.time() + seconds

        async def play(group, users):
            await asyncio.sleep(self.random.uniform(interval, 2 * interval))
            moved_at, seen = None, set()
            while time.time() < end and (asked := await self.asked(users))[0]:
                await asyncio.sleep((moved_at or 0) + interval - time.time())
                asked = await self.asked(users)
                for user in asked:
                    prompt = user, decision_of(ways_to_move(user)[0])
                    if moved_at and prompt not in seen:
                        ages.append((hand(user).edited_at or hand(user).sent_at) - moved_at)
                    seen.add(prompt)
                while (button := self.choose(asked[0])).data.startswith("u:"):
                    await self.press(users, asked[0], button)
                moved_at = time.time()
                await self.press(users, asked[0], button)

        await asyncio.gather(*(play(*table) for table in self.tables))
        return ages


@asynccontextmanager
async def driving(folder, redis_url=None, **settings):
    """The bot on that Redis, or without one the floor."""
    async with Telegram() as telegram:
        given = settings_for(telegram, redis_url, turn_seconds=HOUR, throw_in_seconds=HOUR)
        floor = (
            {} if redis_url else {"command": (sys.executable, Path(__file__).parent / "floor.py")}
        )
        with Replica(folder, given | settings, **floor) as replica:
            os.sched_setaffinity(replica.process.pid, CORES[-1:])
            await replica.healthy()
            yield (BotDriver if redis_url else FloorDriver)(telegram, replica)
