import threading

import pytest

from tests.tgbot.club import refusal
from tgbot import pictures
from tgbot.screens.welcome import GROUP_COMMANDS, PRIVATE_COMMANDS


async def test_every_command_of_a_menu_answers_in_its_chat(club):
    (olya,) = users = await club.people(1)
    group = await club.group(users)
    for chat, commands in ((olya.chat, PRIVATE_COMMANDS), (group, reversed(GROUP_COMMANDS))):
        for command in commands:
            before = chat.last
            reply = await club.say(olya, f"/{command}@{club.telegram.username}", chat)
            assert reply is not before, command
            assert reply.text not in (refusal("group-only"), refusal("private-only")), command


async def test_a_command_in_the_wrong_chat_says_where_it_works(club):
    (olya,) = users = await club.people(1)
    assert (await club.say(olya, "/join")).text == refusal("group-only")
    assert (await club.say(olya, "/forget", await club.group(users))).text == refusal(
        "private-only"
    )
    assert "/help" in (await club.say(olya, "hello")).text


async def test_the_rules_are_browsed_without_piling_up_messages(club):
    (olya,) = users = await club.people(1)
    group = await club.group(users)
    await club.say(olya, "/rules hotfix", group)
    kinds = {bool(group.last.photo)}

    for _ in range(12):
        await club.tap(olya, club.random.choice(group.last.buttons))
        kinds.add(bool(group.last.photo))
        assert len(group.bot_messages) == 2

    assert kinds == {True, False}
    assert not [call for call in club.calls() if call.error]


async def test_a_picture_is_drawn_off_the_loop_and_uploaded_once(club, monkeypatch):
    threads = []

    def draw(*args):
        threads.append(threading.current_thread())
        return pictures.draw(*args)

    monkeypatch.setattr("tgbot.delivery.gallery.draw", draw)
    olya, taras = await club.people(2)

    first, second = await club.say(olya, "/rules hotfix"), await club.say(taras, "/rules ХОТФІКС")

    assert first.photo.content.startswith(b"\x89PNG") and second.photo.id == first.photo.id
    assert len(threads) == 1 and threads[0] is not threading.main_thread()


async def test_a_file_id_that_telegram_has_lost_is_uploaded_anew(club):
    (olya,) = await club.people(1)
    await club.say(olya, "/rules hotfix")
    club.telegram.world.files.clear()

    assert "Hotfix" in (await club.say(olya, "/rules hotfix")).text
    assert (await club.say(olya, "/rules hotfix")).photo


@pytest.mark.parametrize("query", ["hotfix", "ducks"])
async def test_where_photos_are_forbidden_the_text_is_sent(club, query):
    group, (olya, _) = await club.game()
    group.photos_allowed = False

    page = await club.say(olya, f"/rules {query}", group)

    assert query in page.text.lower() and not page.photo
    assert not (await club.table(olya)).cut_off


async def test_a_double_tap_from_a_picture_leaves_one_silent_page(club_with):
    club = await club_with(group_chat_interval=3)
    (olya,) = users = await club.people(1)
    group = await club.group(users)
    await club.say(olya, "/rules hotfix", group)
    await club.wait(10)
    back = group.last.button("↩️")

    for _ in range(2):
        await club.tap(olya, back)
    await club.wait(15)

    _greeting, page = group.bot_messages
    assert page.silent and not page.photo
