"""Real `stolyk run` processes, for the tests that signal, kill or measure them.

with Replica(folder, settings_for(telegram, redis.url)) as replica:  # started here
    await replica.healthy()
    await telegram.deliver(update, replica.webhook)
    replica.kill()
    replica.start()
    assert await replica.terminate() == 0
    print(replica.log)
"""

import asyncio
import ctypes
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from aiohttp import ClientError, ClientSession, ClientTimeout

from tests.redis_server import free_port
from tgbot.service.settings import Settings

ROOT = Path(__file__).parent.parent
RUN = (sys.executable, "-m", "tgbot", "run")
PATIENCE = 90  # seconds: a busy machine is slow to start Python

_PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None


def settings_for(telegram, redis_url, **changes):
    """A bot on the stand-in, with no pacing. `webhook_url=None` makes it poll."""
    return {
        "bot_token": telegram.token,
        "telegram_api_url": telegram.url,
        "redis_url": redis_url,
        "private_chat_interval": 0,
        "group_chat_interval": 0,
        "user_rate_limit": 0,
    } | changes


def _die_with_parent():
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


class Replica:
    """One process at a time on one port. Unless told otherwise, it registers its own webhook.

    `settings` are named as in `Settings`; any other name is passed on as a variable too.
    """

    def __init__(self, folder, settings, command=RUN):
        self.port = settings.get("port") or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.webhook = f"{self.url}/telegram"
        self.command = command
        self.process = None
        # An empty working directory, so that a developer's .env is never read.
        self._folder = Path(folder) / f"replica-{self.port}"
        self._folder.mkdir(parents=True, exist_ok=True)
        self._log = self._folder / "log"
        given = {"webhook_url": self.webhook, "port": self.port, "data_dir": "data"} | settings
        self._env = {
            **{k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields},
            **({"PYTHONPATH": str(ROOT)} if tuple(command[: len(RUN)]) == RUN else {}),
            **{name.upper(): str(value) for name, value in given.items() if value is not None},
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def alive(self):
        return self.process is not None and self.process.poll() is None

    @property
    def log(self):
        """All that it has printed, over all its starts."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        assert not self.alive, "it is running already"
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self._folder,
                env=self._env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                preexec_fn=_die_with_parent if _prctl else None,
            )

    def kill(self):
        """kill -9, if it runs."""
        if self.process:
            self.process.kill()
            self.process.wait()

    async def terminate(self):
        """SIGTERM. Returns the exit code."""
        self.process.terminate()
        return await self.exited()

    async def exited(self):
        return await asyncio.to_thread(self.process.wait, PATIENCE)

    async def health(self):
        """The status of /healthz, or None if nothing answers."""
        try:
            async with (
                ClientSession(timeout=ClientTimeout(total=10)) as session,
                session.get(f"{self.url}/healthz") as response,
            ):
                return response.status
        except (ClientError, TimeoutError):
            return None

    async def healthy(self):
        give_up_at = time.monotonic() + PATIENCE
        while await self.health() != 200:
            if not self.alive:
                raise RuntimeError(f"it exited with {self.process.returncode}:\n{self.log[-3000:]}")
            if time.monotonic() > give_up_at:
                raise TimeoutError(f"not healthy after {PATIENCE} s:\n{self.log[-3000:]}")
            await asyncio.sleep(0.05)
