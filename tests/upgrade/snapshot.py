"""A moment in a bot's life as JSON: all that Redis holds, and all that the chats show."""

import json
from base64 import b64decode, b64encode
from pathlib import Path

from tgbot.playground import Group
from tgbot.playground.markup import parse_html
from tgbot.playground.world import BOT_ID, File

SAMPLES = Path(__file__).parent / "samples"

_READ = {
    "string": ("GET",),
    "list": ("LRANGE", 0, -1),
    "set": ("SMEMBERS",),
    "hash": ("HGETALL",),
    "zset": ("ZRANGE", 0, -1, "WITHSCORES"),
}
_WRITE = {"string": "SET", "list": "RPUSH", "set": "SADD", "hash": "HSET", "zset": "ZADD"}


def read_sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def _flat(value):
    if isinstance(value, list):
        return [part for item in value for part in _flat(item)]
    return [value.decode() if isinstance(value, bytes) else str(value)]


async def read_key(store, key):
    """Its type, and then its values."""
    (kind,) = _flat(await store.call("TYPE", store.prefix + key))
    if key.startswith("art:"):
        return ["base64", b64encode(await store.call("GET", store.prefix + key)).decode()]
    command, *arguments = _READ[kind]
    return [kind, *_flat(await store.call(command, store.prefix + key, *arguments))]


async def take(harness):
    world, names = harness.telegram.world, sorted(await harness.keys())
    keys = {key: await read_key(harness.store, key) for key in names if key[:5] != "seen:"}
    chats = [_chat(world, chat) for chat in world.chats.values()]
    return {"time": harness.clock.now, "keys": keys, "chats": chats}


def _chat(world, chat):
    if isinstance(chat, Group):
        own = {"statuses": list(chat.statuses.items()), "topics": list(chat.topics)}
    else:
        own = {"started": world.users[chat.id].started}
    messages = [
        {"id": m.id, "html": m.html, "markup": m.markup, "topic": m.topic, "photo": bool(m.photo)}
        for m in chat.bot_messages
    ]
    return {"id": chat.id, "title": chat.title, **own, "messages": messages}


async def restore_keys(harness, sample):
    harness.clock.now = sample["time"]
    for key, (kind, *values) in sample["keys"].items():
        if kind == "base64":
            kind, values = "string", [b64decode(values[0])]
        order = -1 if kind == "zset" else 1
        await harness.store.call(_WRITE[kind], harness.store.prefix + key, *values[::order])


def restore_chats(harness, sample):
    """Returns the people by name and the groups by title."""
    telegram, cast = harness.telegram, {}
    for stored in sample["chats"]:
        if "statuses" in stored:
            chat = member = telegram.add_group(stored["title"], forum=bool(stored["topics"]))
            chat.statuses = dict(stored["statuses"])
            chat.topics = dict.fromkeys(stored["topics"], True)
            assert chat.has(BOT_ID)
        else:
            member = telegram.add_user(stored["title"], "en", started=stored["started"])
            chat = member.chat
        assert chat.id == stored["id"]
        cast[stored["title"]] = member
        for message in stored["messages"]:
            chat.last_message_id = message["id"] - 1
            telegram.world.post(
                chat,
                telegram.world.bot,
                html=message["html"],
                formatted=parse_html(message["html"]),
                markup=message["markup"],
                topic=message["topic"],
                photo=File("old", "card.png", b"") if message["photo"] else None,
            )
        chat.last_message_id = 1000
    return cast
