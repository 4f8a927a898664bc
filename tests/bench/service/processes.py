"""Real processes to measure, each with a stand-in for Telegram and a Redis of its own."""

import os
import sys
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path

from tests.redis_server import RedisServer, free_port
from tests.replicas import Replica, settings_for
from tgbot.playground import Telegram

CORES = sorted(os.sched_getaffinity(0))
DEFAULT_PACING = {"private_chat_interval": None, "group_chat_interval": None}
TIMER_SECONDS = 3600  # none fires, so every move is a player's
NO_HURRY = {"turn_seconds": TIMER_SECONDS, "throw_in_seconds": TIMER_SECONDS}
FLOOR = (sys.executable, Path(__file__).parent / "floor.py")


@contextmanager
def leaving_a_core():
    """Meanwhile the measured processes get the last core, and we and Redis keep to the others."""
    os.sched_setaffinity(0, CORES[:-1] or CORES)
    try:
        yield
    finally:
        os.sched_setaffinity(0, CORES)


class Process:
    def __init__(self, telegram, redis, replica):
        self.telegram, self.redis, self.replica = telegram, redis, replica
        self.app_url = f"{replica.url}/app"

    @property
    def cpu_seconds(self):
        """Of all its threads, and of its children that have ended."""
        fields = self._proc("stat").rpartition(")")[2].split()
        return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")

    @property
    def redis_cpu_seconds(self):
        used = self.redis.client.info("cpu") if self.redis else {}
        return used.get("used_cpu_sys", 0) + used.get("used_cpu_user", 0)

    @property
    def resident_bytes(self):
        return int(self._proc("statm").split()[1]) * os.sysconf("SC_PAGE_SIZE")

    def _proc(self, name):
        return Path(f"/proc/{self.replica.process.pid}/{name}").read_text()


@asynccontextmanager
async def _running(command, *, redis, app=False, **settings):
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        telegram = await stack.enter_async_context(Telegram())
        telegram.log.keep = False
        server = stack.enter_context(RedisServer(folder)) if redis else None
        port = free_port()
        address = {"port": port, "app_url": f"http://127.0.0.1:{port}/app" if app else None}
        given = settings_for(telegram, server and server.url, **NO_HURRY | address | settings)
        replica = stack.enter_context(Replica(folder, given, command))
        if left := set(CORES) - os.sched_getaffinity(0):
            os.sched_setaffinity(replica.process.pid, left)
        await replica.healthy()
        yield Process(telegram, server, replica)


def bot(checkout, *, redis=True, **settings):
    """A context in which it is healthy. Pacing is off unless `settings` say otherwise."""
    return _running(checkout.command, redis=redis, **checkout.variables, **settings)


def floor():
    return _running(FLOOR, redis=False)
