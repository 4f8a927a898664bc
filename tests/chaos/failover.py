"""Games go on while Redis's primary keeps being killed, and Sentinel promotes its replica."""

import asyncio
import time
from contextlib import ExitStack, asynccontextmanager

from tests.chaos.cluster import eventually
from tests.chaos.storm import Storm
from tests.redis_server import RedisServer, SentinelServer

TARGET_SECONDS = 10
DOWN_AFTER_MS = 2000  # with less, a busy machine passes for a dead primary


class WatchedPair:
    def __init__(self, primary, standby, sentinel):
        self.primary, self.standby, self.sentinel = primary, standby, sentinel
        self.url = f"redis+sentinel://127.0.0.1:{sentinel.port}/games"

    async def is_ready(self):
        known = self.sentinel.client.sentinel_slaves("games")
        return self.standby.client.info().get("master_link_status") == "up" and any(
            each["port"] == self.standby.port and each["flags"] == "slave" for each in known
        )

    def kill_primary(self):
        """Once its replica has every write, so that whatever is lost is the bot's own fault."""
        self.primary.client.client_pause(5000, all=False)
        written = self.primary.client.info()["master_repl_offset"]
        while self.standby.client.info()["slave_repl_offset"] < written:
            pass
        self.primary.kill()
        self.primary, self.standby = self.standby, self.primary

    async def start_standby(self):
        await asyncio.to_thread(
            self.standby.start, "--replicaof", "127.0.0.1", str(self.primary.port)
        )
        await eventually(self.is_ready)


@asynccontextmanager
async def watched_pair(folder):
    with ExitStack() as stack:
        for name in "ab":
            (folder / name).mkdir(parents=True)
        primary, standby = (stack.enter_context(RedisServer(folder / name)) for name in "ab")
        standby.client.replicaof("127.0.0.1", primary.port)
        pair = WatchedPair(
            primary, standby, stack.enter_context(SentinelServer(folder, primary, DOWN_AFTER_MS))
        )
        await eventually(pair.is_ready)
        yield pair


class FailoverStorm(Storm):
    longest_pause = 0

    async def _strike(self):
        pair = self.cluster.redis
        while self._lull is not None:
            await asyncio.sleep(self._lull * self.dice.uniform(0.5, 1.5))
            pair.kill_primary()
            killed_at = time.monotonic()
            self.counts["failovers"] += 1
            for replica in self.cluster.replicas:
                await eventually(lambda replica=replica: self._takes_an_update(replica))
            self.longest_pause = max(self.longest_pause, time.monotonic() - killed_at)
            await pair.start_standby()
        if self.longest_pause > TARGET_SECONDS:
            self.violations.append(f"a failover took over {TARGET_SECONDS} s")

    async def _takes_an_update(self, replica):
        telegram = self.cluster.telegram
        update = telegram.say(telegram.add_user("Kim", "en"), "/help").update
        return (await telegram.deliver(update, replica.webhook)).acknowledged
