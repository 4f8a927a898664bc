"""An update's cost follows its size, whatever it holds that the bot does not read."""

import json

import pytest

from tests.tgbot.service.test_web import post
from tgbot.chat.handlers.parsing import parse_update
from tgbot.service.polling import Poller
from tgbot.support.json_depth import load_json


def rich_message(depth):
    text = "hello"
    for level in range(depth):
        text = {"type": ("bold", "italic")[level % 2], "text": text}
    return {"blocks": [{"type": "paragraph", "text": text}]}


def objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for part in list(value.values() if isinstance(value, dict) else value):
            yield from objects_in(part)


async def updates_of_every_kind(harness):
    olya, taras = users = await harness.people(2)
    forum = await harness.group(users, forum=True)
    telegram, topic = harness.telegram, harness.telegram.add_topic(forum)
    picture = await harness.say(olya, "/rules hotfix")
    actions = [
        telegram.say(olya, "/kick", forum, topic=topic),
        telegram.say(olya, "/kick", forum, reply_to=forum.last, disguise="anonymous"),
        telegram.tap(olya, picture.buttons[0]),
        telegram.leave(taras, forum),
        telegram.mute_bot(forum, olya),
        telegram.add_bot(forum, olya, admin=True),
    ]
    return [update for action in actions for update in action.updates]


async def test_no_rich_text_reaches_the_models_from_any_level_of_any_update(harness):
    updates = await updates_of_every_kind(harness)
    for update in updates:
        for part in list(objects_in(update)):
            part["rich_message"] = {}
    wanted = [parse_update(update, "bot") for update in updates]
    for update in updates:
        for part in list(objects_in(update)):
            forwarded = {"message_id": 1, "rich_message": rich_message(30)}
            part |= {"rich_message": rich_message(30), "pinned_message": forwarded}

    assert [parse_update(update, "bot") for update in updates] == wanted
    assert all(wanted) and "paragraph" not in repr(wanted)


@pytest.mark.parametrize("depth", [30, 500])
@pytest.mark.parametrize("way", ["webhook", "polling"])
async def test_a_command_is_answered_however_deep_the_post_that_it_comes_with(harness, way, depth):
    (olya,) = await harness.people(1)
    update = harness.telegram.say(olya, "/stats").update
    update["message"]["rich_message"] = rich_message(depth)

    if way == "webhook":
        assert await post(harness, json.dumps(update)) == 200
    else:
        await harness.service.bot.delete_webhook()
        harness.telegram.update_sender.send(update)
        await Poller(harness.service.bot, harness.service.processor).poll(0)
    await harness.settle()

    assert "Оля" in olya.chat.last.text


def test_json_too_deep_to_parse_keeps_all_that_is_shallow():
    deep = "[" * 50_000 + '"]\\"["' + "]" * 50_000
    found = load_json(f'{{"a": "[{{\\"", "b": {deep}, "c": [{deep}, 7]}}'.encode())
    assert (found["a"], found["c"][1]) == ('[{"', 7)
