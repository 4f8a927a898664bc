"""A real redis-server of a test's own, on loopback."""

import random
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from itertools import cycle, islice

import redis

INSTALLED = shutil.which("redis-server") is not None

_PORTS = cycle(random.SystemRandom().sample(range(12_000, 32_000), 20_000))


def free_port():
    """Below the range that the system hands out, where any connection could take it meanwhile."""
    for port in islice(_PORTS, 1000):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("no free port")


class RedisServer:
    def __init__(self, folder, *, durable=False):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis(port=self.port, host="127.0.0.1", retry=None)
        self._command = [
            *("redis-server", "--bind", "127.0.0.1", "--port", str(self.port)),
            *("--dir", str(folder), "--save", "", "--repl-diskless-sync-delay", "0"),
            *(("--appendonly", "yes", "--appendfsync", "always") if durable else ()),
        ]

    def start(self, *options):
        self.process = subprocess.Popen([*self._command, *options], stdout=subprocess.DEVNULL)
        for _ in range(1000):
            try:
                self.client.ping()
                return
            except redis.ConnectionError:
                time.sleep(0.01)
        raise TimeoutError("redis-server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.client.close()


class SentinelServer(RedisServer):
    """It watches `primary` under the name `games`, and fails over on its own word alone."""

    def __init__(self, folder, primary, down_after_ms=500):
        super().__init__(folder)
        config = folder / f"sentinel-{self.port}.conf"
        config.write_text(
            f"bind 127.0.0.1\nport {self.port}\ndir {folder}\n"
            f"sentinel monitor games 127.0.0.1 {primary.port} 1\n"
            f"sentinel down-after-milliseconds games {down_after_ms}\n"
            "sentinel failover-timeout games 2000\n"
        )
        self._command = ["redis-server", str(config), "--sentinel"]
