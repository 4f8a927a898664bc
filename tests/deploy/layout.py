"""Compose's Caddy and Redis as plain processes on loopback, with the shipped configuration."""

import asyncio
import json
import os
import subprocess
from contextlib import contextmanager

import pytest
from aiohttp import ClientError, ClientSession

from tests.deploy.conftest import DEPLOY, program
from tests.redis_server import RedisServer
from tests.replicas import PATIENCE


class ShippedRedis(RedisServer):
    def __init__(self, folder):
        server = program("redis-server")
        version = subprocess.check_output([server, "--version"], text=True).partition("v=")[2]
        if int(version.partition(".")[0]) < 7:
            pytest.skip("needs Redis 7 or newer")
        folder.mkdir()
        super().__init__(folder)
        self.folder = folder
        self._command = [
            *(server, DEPLOY / "redis.conf", "--dir", folder),
            *("--bind", "127.0.0.1", "--port", str(self.port)),
        ]


def caddy_env(folder, **variables):
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    return {"PATH": os.environ["PATH"], **homes, **variables}


def caddy_config(folder, **variables):
    command = [program("caddy"), "adapt", "--config", DEPLOY / "Caddyfile"]
    return json.loads(subprocess.check_output(command, env=caddy_env(folder, **variables)))


@contextmanager
def caddy(folder, port, replicas):
    """Gives its log. Unlike production, it has loopback addresses, no HTTPS, and logs all."""
    upstreams = " ".join(f"127.0.0.1:{replica.port}" for replica in replicas)
    config = caddy_config(folder, DOMAIN=f"http://127.0.0.1:{port}", REPLICAS=upstreams)
    assert config["admin"]["disabled"]
    [server] = config["apps"]["http"]["servers"].values()
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable": True}}
    config["logging"]["logs"]["default"]["level"] = "DEBUG"
    path, log = folder / "caddy.json", folder / "caddy.log"
    path.write_text(json.dumps(config))
    with log.open("wb") as output:
        command = [program("caddy"), "run", "--config", path]
        process = subprocess.Popen(command, env=caddy_env(folder), stdout=output, stderr=output)
    try:
        yield log
    finally:
        process.kill()
        process.wait()


async def ask(method, url, **how):
    async with ClientSession() as session, session.request(method, url, **how) as response:
        await response.read()
        return response


async def until_status(status, method, url):
    async with asyncio.timeout(PATIENCE):
        while True:
            try:
                if (await ask(method, url)).status == status:
                    return
            except ClientError:
                pass
            await asyncio.sleep(0.05)
