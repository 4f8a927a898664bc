"""The files of deploy/, as far as they can be checked without a Docker engine or systemd."""

import json
import os
import subprocess
import sys

import pytest

from tests.deploy.conftest import DEPLOY, program
from tests.deploy.layout import caddy_config
from tests.redis_server import RedisServer
from tests.replicas import Replica, settings_for

pytestmark = pytest.mark.e2e


def test_caddy_serves_the_domain_over_https_from_both_replicas(tmp_path):
    config = caddy_config(tmp_path, DOMAIN="bot.example.org")

    [server] = config["apps"]["http"]["servers"].values()
    assert server["listen"] == [":443"]
    assert server["routes"][0]["match"] == [{"host": ["bot.example.org"]}]
    assert "automatic_https" not in server
    assert '[{"dial": "bot-1:8080"}, {"dial": "bot-2:8080"}]' in json.dumps(server)


def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path):
    unit = tmp_path / "stolyk.service"
    shipped = (DEPLOY / unit.name).read_text()
    unit.write_text(shipped.replace("/opt/stolyk/bin/stolyk", sys.executable))

    done = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True)

    assert done.returncode == 0
    assert unit.name.encode() not in done.stderr  # an unknown key is only a warning


@pytest.mark.usefixtures("real_redis")
async def test_the_images_health_check_follows_the_bot(tmp_path, stack, telegram):
    instruction = (DEPLOY / "Dockerfile").read_text().partition("HEALTHCHECK")[2]
    _, *arguments = json.loads(instruction.partition("CMD")[2].splitlines()[0])
    redis = stack.enter_context(RedisServer(tmp_path))
    replica = stack.enter_context(Replica(tmp_path, settings_for(telegram, redis.url)))
    await replica.healthy()

    def check():
        env = os.environ | {"PORT": str(replica.port)}
        return subprocess.run([sys.executable, *arguments], env=env, capture_output=True).returncode

    assert check() == 0
    redis.kill()
    assert check() == 1
    replica.kill()
    assert check() == 1
