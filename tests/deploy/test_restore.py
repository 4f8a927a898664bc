"""Backup and restore, by the commands in docs/deploying.md."""

import subprocess

import pytest

from tests.deploy.conftest import DEPLOY, program
from tests.deploy.layout import ShippedRedis
from tests.deploy.play import Party
from tests.replicas import Replica, settings_for

pytestmark = pytest.mark.e2e


@pytest.fixture
def redis(tmp_path):
    with ShippedRedis(tmp_path / "redis") as redis:
        yield redis


def back_up(redis):
    path = redis.folder.parent / "backup.rdb"
    address = ("-h", "127.0.0.1", "-p", str(redis.port))
    subprocess.run([program("redis-cli"), *address, "--rdb", path], check=True, capture_output=True)
    return path.read_bytes()


def restore(redis, backup):
    redis.kill()
    done = subprocess.run([DEPLOY / "restore.sh", redis.folder], input=backup, capture_output=True)
    redis.start()
    return done


async def test_a_game_is_played_on_from_a_backup(tmp_path, stack, telegram, redis):
    settings = settings_for(telegram, redis.url, turn_seconds=0)
    replica = stack.enter_context(Replica(tmp_path, settings))
    await replica.healthy()
    party = Party(telegram)
    await party.deal("ducks quick")
    await party.step()
    backup = back_up(redis)
    for _ in range(4):  # the chats run ahead of the backup
        await party.step()
    assert not party.over
    await replica.terminate()
    redis.client.flushall()

    assert restore(redis, backup).returncode == 0

    replica.start()
    await replica.healthy()
    for user in party.users:
        await party.say(user, "/hand")
    await party.play_out()
    assert party.over


def test_a_restore_replaces_the_data_and_outlives_a_crash(redis):
    redis.client.set("kept", 1)
    backup = back_up(redis)
    redis.client.set("later", 1)

    restore(redis, backup)
    redis.client.set("new", 1)
    redis.kill()
    redis.start()

    assert sorted(redis.client.keys()) == [b"kept", b"new"]
    [old] = redis.folder.glob("before-restore.*/appendonlydir/*.incr.aof")
    assert b"later" in old.read_bytes()


@pytest.mark.parametrize("length", [0, 30, -4])
def test_a_cut_backup_changes_nothing(redis, length):
    redis.client.set("kept", 1)

    done = restore(redis, back_up(redis)[:length])

    assert done.returncode == 1
    assert b"not a whole Redis backup" in done.stderr
    assert redis.client.keys() == [b"kept"]
    assert not list(redis.folder.glob("restoring.*"))
