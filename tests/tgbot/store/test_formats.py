"""What any release stored must open in this one, and play on.

`python -m tests.tgbot.store.test_formats` writes the sample of a new format. Old ones never change.
"""

import asyncio
import json
from pathlib import Path

import pytest

from engine.record import replay
from tests.tgbot.club import lobby_button, open_club, trophies, ways_to_move
from tgbot.delivery.canvas import Canvas
from tgbot.playground import Fault
from tgbot.screens.games import GAMES
from tgbot.store import Document
from tgbot.store.document import FORMAT
from tgbot.tables.ending import record_of

SAMPLES = Path(__file__).parent / "samples"
READ = {
    "string": ("GET",),
    "list": ("LRANGE", 0, -1),
    "hash": ("HGETALL",),
    "zset": ("ZRANGE", 0, -1, "WITHSCORES"),
}


def cast(telegram):
    """The same people and groups, with the same ids, each time."""
    users = [telegram.add_user(name, "en", started=True) for name in ("Оля", "Тарас", "Max")]
    groups = [telegram.add_group(title, admins=users) for title in ("Prod", "Ducks", "Lobby")]
    for group in groups:
        telegram.add_bot(group, users[0])
    return users, groups


def flat(value):
    if isinstance(value, dict):
        return flat(list(value.items()))
    if isinstance(value, list | tuple):
        return [part for item in value for part in flat(item)]
    return [value.decode() if isinstance(value, bytes) else str(value)]


async def write_sample():
    async with open_club(None, default_locale="en") as club:
        users, (prod, ducks, lobby) = cast(club.telegram)
        for user in users:
            await club.say(user, "/start")
        await club.say(users[2], "/rules hotfix")
        await club.deal(ducks, users[:2], "ducks quick")
        await club.play_out(ducks, users)
        for group, game in ((prod, "prod quick"), (ducks, "ducks quick")):
            seated = users if group is prod else users[:2]
            await club.deal(group, seated, game)
            for _ in range(3):
                await club.move(next(user for user in seated if ways_to_move(user)))
        await club.tap(users[0], lobby_button(await club.lobby(lobby, users[:1]), "addbot"))
        await club.say(users[2], "/notify", lobby)
        club.telegram.faults.fail_next(Fault("429"), chat=lobby)
        await club.say(users[2], "/help", lobby)

        sample = {}
        for key in sorted(await club.keys()):
            if not key.startswith("seen:"):
                kind = flat(await club.store.call("TYPE", club.store.prefix + key))[0]
                command, *arguments = READ[kind]
                value = await club.store.call(command, club.store.prefix + key, *arguments)
                sample[key] = [kind, *flat(value)]
    written = {"time": club.clock.now, "keys": sample}
    with (SAMPLES / f"format-{FORMAT}.json").open("x", encoding="utf-8") as file:
        json.dump(written, file, ensure_ascii=False, indent=1)


def sample_of(version):
    return json.loads((SAMPLES / f"format-{version}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
async def test_stored_data_opens_and_plays_on(club, version):
    sample = sample_of(version)
    club.clock.now = sample["time"]
    for key, (kind, *values) in sample["keys"].items():
        command = {"string": "SET", "list": "RPUSH", "hash": "HSET", "zset": "ZADD"}[kind]
        await club.store.call(
            command, club.store.prefix + key, *values[:: -1 if kind == "zset" else 1]
        )
    users, (prod, ducks, lobby) = cast(club.telegram)
    for chat in (prod, ducks, lobby, *(user.chat for user in users)):
        chat.last_message_id = 1000  # the sample's messages are not here, as if deleted

    await club.wait(1)
    assert lobby.find("/addbot"), "a letter in the outbox is sent"
    assert "Games: 1" in (await club.say(users[0], "/stats")).text
    assert "Тарас" in (await club.say(users[0], "/top", ducks)).text
    await club.say(users[0], "/table", lobby)
    assert "🤖" in lobby.last.text
    await club.say(users[0], "/leave", lobby)
    for user in users:
        await club.say(user, "/hand")
    while not (trophies(prod) and trophies(ducks)):
        ways = [(u, m) for u in users for m in u.chat.bot_messages if ways_to_move(u, m)]
        user, message = club.random.choice(ways)
        await club.tap(user, club.random.choice(ways_to_move(user, message)))

    records = [key.partition(":")[2] for key in await club.keys() if key.startswith("record:")]
    assert len(records) == 3
    for table_id in records:
        record = await record_of(club.desk(), table_id)
        assert list(replay(GAMES[record.game].game, record))


def test_the_newest_sample_holds_every_kind_of_document_as_it_is_written_now():
    """Fails when a stored model changes: raise FORMAT and write a new sample."""
    models = {model.kind: model for model in Document.__subclasses__()}
    found = []
    for key, (kind, *values) in sample_of(FORMAT)["keys"].items():
        if kind == "string":
            found.append((models[key.partition(":")[0]], values[0]))
        elif key.startswith("chat:"):
            fields = dict(zip(values[::2], values[1::2], strict=True))
            found.append((Canvas, fields["canvas"]))
            letters = [value for name, value in fields.items() if name.startswith("letter:")]
            found += [(models["letter"], letter.partition(" ")[2]) for letter in letters]

    assert {model for model, _ in found} == set(models.values())
    for model, stored in found:
        assert json.loads(model.read(stored.encode(), "").written()) == json.loads(stored)


if __name__ == "__main__":
    asyncio.run(write_sample())
