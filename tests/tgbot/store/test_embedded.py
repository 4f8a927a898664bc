"""The embedded store on disk."""

import os
import random
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

from tests.tgbot.harness import open_harness, ways_to_move
from tests.tgbot.store.test_hosted_redis import eventually
from tests.upgrade.snapshot import read_key, restore_keys, take
from tgbot.chat.delivery import crashes
from tgbot.playground.world import BOT_ID
from tgbot.service.checks.storage import check_store
from tgbot.service.settings import Settings, StartError
from tgbot.service.storage import own_store, visited_store
from tgbot.store import Store, StoreAwayError, Transaction
from tgbot.store.embedded import saving
from tgbot.store.embedded.data_file import NAME, DataError, DataFile, InUseError
from tgbot.store.embedded.moving import move_to_redis
from tgbot.store.embedded.saving import saved_store
from tgbot.store.embedded.sharing import address_in


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(saving, "SAVE_SECONDS", 0.01)
    monkeypatch.setattr("tgbot.store.embedded.data_file.LOCK_SECONDS", 0)


async def contents(store):
    """But for what lives seconds. An expiry is to the millisecond."""
    found = {}
    for key in map(bytes.decode, await store.call("KEYS", "*")):
        if not (name := key.removeprefix(store.prefix)).startswith(("limit", "woken", "pulse")):
            kind, *values = await read_key(store, name)
            if kind in ("hash", "zset"):
                pairs = dict(zip(values[::2], values[1::2], strict=True))
                values = {k: float(v) for k, v in pairs.items()} if kind == "zset" else pairs
            expiry = await store.call("PEXPIRETIME", key)
            if expiry < 0 or name[:5] != "chat:":
                found[name] = (
                    sorted(values) if kind == "set" else values,
                    pytest.approx(expiry, abs=2),
                )
    return found


async def commit(store, *commands):
    tx = Transaction(store, 0)
    tx.commands += commands
    await tx.commit()


async def keep_a_picture(uow):
    """Its value is not text, and its score is infinite."""
    name = await uow.core.decks.art.add(uow.tx, bytes(range(256)), 60)
    await uow.core.decks.art.follow(uow.tx, "deck", [name], None)


async def play(folder):
    async with saved_store(folder, BOT_ID) as store, open_harness(None, store=store) as harness:
        group, users = await harness.game("ducks quick")
        await harness.play_out(group, users)
        await harness.deal(group, users, "prod")
        await harness.move(users[0])
        await harness.service.core.transact(keep_a_picture)
        return {
            key: (values, expiry.expected)
            for key, (values, expiry) in (await contents(store)).items()
        }


async def test_a_clean_stop_loses_nothing_and_nor_does_the_move_to_redis(
    tmp_path, real_redis, redis_url
):
    before = await play(tmp_path)
    async with saved_store(tmp_path, BOT_ID) as store:
        assert await contents(store) == before and len(before) > 20

    target = Store.at(redis_url, BOT_ID)
    await target.call("HSET", target.prefix + "pulse", "beat", 1)
    _, copy = await move_to_redis(tmp_path, target)

    assert await contents(target) == before
    assert [*tmp_path.iterdir()] == [copy] and copy.name != NAME
    copy.rename(tmp_path / NAME)
    with pytest.raises(DataError, match="has data of this bot already"):
        await move_to_redis(tmp_path, target)
    assert await contents(target) == before and (tmp_path / NAME).exists()
    await target.close()


async def test_an_expiry_that_changes_alone_is_saved(tmp_path):
    for command, lives in (
        (("SET", "a", 1), -1),
        (("EXPIRE", "a", 500), 500),
        (("PERSIST", "a"), -1),
    ):
        async with saved_store(tmp_path, 1) as store:
            await store.call(*command)
        async with saved_store(tmp_path, 1) as store:
            assert await store.call("TTL", "a") == pytest.approx(lives, rel=0.1)


async def test_the_file_shrinks_and_keeps_no_trace_of_what_is_gone(tmp_path):
    async with saved_store(tmp_path, 1) as store:
        await commit(store, *(("SET", at, "Оля" * 2000) for at in range(200)))
    assert (tmp_path / NAME).stat().st_size > 2_000_000

    async with saved_store(tmp_path, 1) as store:
        await commit(store, ("DEL", *range(100)), *(("PEXPIREAT", at, 1) for at in range(100, 200)))

    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert len(stored) < 50_000 and "Оля".encode() not in stored


async def test_a_second_opening_is_refused(tmp_path):
    for _ in ("new", "old"):
        async with saved_store(tmp_path, 1) as store:
            with pytest.raises(InUseError, match="in use by another process"):
                DataFile(tmp_path)
            await store.call("INCR", "a")
    async with saved_store(tmp_path, 1) as store:
        assert await store.call("GET", "a") == b"2"


def entries_in(folder):
    with closing(DataFile(folder)) as file:
        return file.read()


async def test_damage_is_named_or_harmless_and_the_file_is_left_as_it_is(tmp_path):
    async with saved_store(tmp_path, 1) as store:
        await commit(store, *(("SET", at, "x" * 900, "EX", 999) for at in range(30)))
    sound, whole = (tmp_path / NAME).read_bytes(), entries_in(tmp_path)
    dice, caught = random.Random(1), 0
    broken = [b"", b"junk" * 999, sound[:100], sound[:4096], sound[:-4096], sound[:-7]]
    for at in dice.sample(range(len(sound)), 150):
        broken.append(sound[:at] + dice.randbytes(8) + sound[at + 8 :])
    for content in broken:
        (tmp_path / NAME).write_bytes(content)
        try:
            assert entries_in(tmp_path) == whole
        except DataError as error:
            caught += "is damaged" in str(error)
        assert (tmp_path / NAME).read_bytes() == content
    assert caught > 60


def test_a_newer_releases_file_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / NAME)) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(DataError, match="newer release"):
        entries_in(tmp_path)


@pytest.fixture
def disk(monkeypatch):
    """SQLite's own limit gives the error that a full disk does."""
    write, room = DataFile.write, {"pages": 10**6}

    def limited(file, changes):
        file._db.execute(f"PRAGMA max_page_count = {room['pages']}")
        write(file, changes)

    monkeypatch.setattr(DataFile, "write", limited)
    return room


async def test_a_full_disk_holds_updates_up_and_loses_none(tmp_path, disk, logs):
    async with saved_store(tmp_path, 1) as store:
        disk["pages"] = 1
        await commit(store, ("SET", "a", "x" * 99_999))
        await eventually(lambda: store.write_fault)
        with pytest.raises(StoreAwayError) as caught:
            await commit(store, ("SET", "b", 1))
        assert caught.value.ailment == "the disk is full: DATA_DIR cannot be written"
        disk["pages"] = 10**6
        await eventually(lambda: not store.write_fault)
    assert [entry.key for entry in entries_in(tmp_path)] == [b"a"]
    assert [entry["log_level"] for entry in logs] == ["error"]


@pytest.fixture
def plain_users_folder():
    """Rights do not bind root, so root runs the test as nobody."""
    before = os.getresuid()
    if not os.getuid():
        os.setresuid(65534, 65534, 0)
    try:
        with TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        os.setresuid(*before)


@pytest.mark.skipif(not hasattr(os, "setresuid"), reason="needs Linux")
@pytest.mark.parametrize("locked", [f"7/{NAME}", "7"])
async def test_what_was_read_only_at_the_start_is_written_after_chmod(
    plain_users_folder, locked, logs
):
    settings = Settings(bot_token="7:a", data_dir=plain_users_folder)
    async with saved_store(folder := settings.data_folder, 7) as store:
        await store.call("SET", "a", 1)
    (plain_users_folder / locked).chmod(0o500)
    [finding] = [each async for each in check_store(settings)]
    assert finding.verdict == "fault" and "cannot be written" in finding.text

    async with saved_store(folder, 7) as store:
        await commit(store, ("SET", "b", 1))
        await eventually(lambda: "check its rights" in store.write_fault)
        (plain_users_folder / locked).chmod(0o700)
        await eventually(lambda: not store.write_fault)
        with pytest.raises(InUseError):
            DataFile(folder)

    assert {entry.key for entry in entries_in(folder)} == {b"a", b"b"}
    assert [entry["log_level"] for entry in logs] == ["error"]


async def test_a_stop_on_a_full_disk_says_so_and_keeps_the_last_save(tmp_path, disk, logs):
    async with saved_store(tmp_path, 1) as store:
        await store.call("SET", "a", 1)
    with pytest.raises(DataError, match=r"disk is full.*are lost"):
        async with saved_store(tmp_path, 1) as store:
            disk["pages"] = 1
            await store.call("SET", "a", "x" * 99_999)
    assert [entry.command for entry in entries_in(tmp_path)] == [(b"SET", b"a", b"1")]


async def test_a_command_reaches_a_running_store_only_with_its_password(tmp_path):
    settings = Settings(bot_token="7:a", data_dir=tmp_path)
    async with own_store(settings) as own:
        async with visited_store(settings) as visited:
            await commit(visited, ("SET", "a", 1))
        assert await own.call("GET", "a") == b"1"
        url = address_in(tmp_path / "7")
        for wrong in (url.replace("//:", "//:0"), "redis://" + url.partition("@")[2]):
            with pytest.raises(StoreAwayError):
                await Store.at(wrong, 7).ping()
    assert address_in(tmp_path / "7") is None


async def test_only_a_folder_that_was_asked_for_must_be_there(tmp_path, logs):
    (tmp_path / "data").touch()  # where the default folder would be
    async with own_store(Settings(bot_token="7:a")) as store:
        await store.ping()
    assert "set DATA_DIR" in logs[0]["event"]
    with pytest.raises(StartError, match="DATA_DIR: cannot make"):
        async with own_store(Settings(bot_token="7:a", data_dir=tmp_path / "data")):
            pass


async def test_after_a_crash_chats_go_back_to_the_last_save(monkeypatch):
    async with open_harness(None, default_locale="en") as harness:
        store, (_, (olya, taras)) = harness.store, await harness.game()
        monkeypatch.setattr(crashes, "time", SimpleNamespace(time=harness.clock))
        await store.call("SET", store.prefix + "running", 1)
        saved, ways = await take(harness), [b.data for b in ways_to_move(olya)]
        await harness.wait(31)
        while not ways_to_move(taras):
            await harness.move(olya)
        await store.call("FLUSHALL")
        await restore_keys(harness, saved)

        async with crashes.mending_crashes(store):
            await harness.settle()

        assert [b.data for b in ways_to_move(olya)] == ways and not ways_to_move(taras)
        assert "running" not in await harness.keys()
