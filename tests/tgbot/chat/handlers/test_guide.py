import threading

import pytest

from tests.tgbot.harness import refusal
from tgbot import pictures
from tgbot.chat.screens.welcome import GROUP_COMMANDS, PRIVATE_COMMANDS


async def test_every_command_of_a_menu_answers_in_its_chat(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    for chat, commands in ((olya.chat, PRIVATE_COMMANDS), (group, reversed(GROUP_COMMANDS))):
        for command in commands:
            before = chat.last
            reply = await harness.say(olya, f"/{command}@{harness.telegram.username}", chat)
            assert reply is not before, command
            assert reply.text not in (refusal("group-only"), refusal("private-only")), command


async def test_a_command_in_the_wrong_chat_says_where_it_works(harness):
    (olya,) = users = await harness.people(1)
    assert (await harness.say(olya, "/join")).text == refusal("group-only")
    assert (await harness.say(olya, "/forget", await harness.group(users))).text == refusal(
        "private-only"
    )
    assert "/help" in (await harness.say(olya, "hello")).text


async def test_the_rules_are_browsed_without_piling_up_messages(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    await harness.say(olya, "/rules hotfix", group)
    kinds = {bool(group.last.photo)}

    for _ in range(12):
        await harness.tap(olya, harness.random.choice(group.last.buttons))
        kinds.add(bool(group.last.photo))
        assert len(group.bot_messages) == 2

    assert kinds == {True, False}
    assert not [call for call in harness.calls() if call.error]


async def test_a_picture_is_drawn_off_the_loop_and_uploaded_once(harness, monkeypatch):
    threads = []

    def draw(*args):
        threads.append(threading.current_thread())
        return pictures.draw(*args)

    monkeypatch.setattr("tgbot.chat.delivery.photo_cache.draw", draw)
    olya, taras = await harness.people(2)

    first, second = (
        await harness.say(olya, "/rules hotfix"),
        await harness.say(taras, "/rules ХОТФІКС"),
    )

    assert first.photo.content.startswith(b"\xff\xd8") and second.photo.id == first.photo.id
    assert len(threads) == 1 and threads[0] is not threading.main_thread()


async def test_a_file_id_that_telegram_has_lost_is_uploaded_anew(harness):
    (olya,) = await harness.people(1)
    await harness.say(olya, "/rules hotfix")
    harness.telegram.world.files.clear()

    assert "Hotfix" in (await harness.say(olya, "/rules hotfix")).text
    assert (await harness.say(olya, "/rules hotfix")).photo


@pytest.mark.parametrize("query", ["hotfix", "ducks"])
async def test_where_photos_are_forbidden_the_text_is_sent(harness, query):
    group, (olya, _) = await harness.game()
    group.photos_allowed = False

    page = await harness.say(olya, f"/rules {query}", group)

    assert query in page.text.lower() and not page.photo
    assert (await harness.table(olya)).venue.reachable


async def test_a_double_tap_from_a_picture_leaves_one_silent_page(harness_with):
    harness = await harness_with(group_chat_interval=3)
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    await harness.say(olya, "/rules hotfix", group)
    await harness.wait(10)
    back = group.last.button("↩️")

    for _ in range(2):
        await harness.tap(olya, back)
    await harness.wait(15)

    _greeting, page = group.bot_messages
    assert page.silent and not page.photo
