"""Commands as people type them, and records as Telegram sends them."""

import pytest

from tests.tgbot.harness import hand, lobby_button
from tgbot.chat.methods import GetMe
from tgbot.games import GAMES
from tgbot.playground import messaging


@pytest.fixture
async def olya(harness):
    return (await harness.people(1))[0]


@pytest.fixture
async def group(harness, olya):
    return await harness.group([olya])


@pytest.mark.parametrize(
    ("text", "game", "quick"),
    [
        ("/play!", "prod", False),
        ("/PLAY", "prod", False),
        ("/play@{bot}, ducks", "ducks", False),
        ("/play @{bot}", "prod", False),
        ("@{bot} /play", "prod", False),
        ("/play\u00a0ducks", "ducks", False),
        ("/play\nducks!", "ducks", False),
        ("/play duck", "ducks", False),
        ("/play в качки", "ducks", False),
        ("/play ducks, quick", "ducks", True),
        ("/play качки швидка гра", "ducks", True),
    ],
)
@pytest.mark.parametrize("as_caption", [False, True])
async def test_play_opens_a_lobby_however_it_is_written(
    harness, olya, group, text, game, quick, as_caption
):
    written = text.format(bot=harness.telegram.username)
    lobby = await harness.say(olya, written, group, as_caption=as_caption)

    assert lobby_button(lobby, "join")
    table = await harness.table(olya)
    lengths = GAMES[game].game.lengths
    assert (table.game, table.options.length == lengths[0]) == (game, quick)


@pytest.mark.parametrize("text", ["/play@OtherBot", "/play @OtherBot", "@OtherBot /play"])
async def test_a_command_for_another_bot_is_left_to_it(harness, olya, group, text):
    before = len(harness.calls())
    await harness.say(olya, text, group)
    assert len(harness.calls()) == before


@pytest.mark.parametrize(
    ("word", "locale"), [("English", "en"), ("українська", "uk"), ("Русский", "ru"), ("UK", "uk")]
)
async def test_a_language_is_known_by_its_name(harness, olya, word, locale):
    await harness.say(olya, f"/lang {word}")
    assert (await harness.uow().person(olya.id)).locale == locale


async def test_a_forwarded_command_does_nothing(harness):
    olya, _ = users = await harness.people(2)
    group = await harness.group(users)
    await harness.lobby(group, users)
    before = len(harness.calls())

    await harness.say(olya, "/go", group, forwarded=True)
    await harness.say(olya, "/leave", forwarded=True)

    assert len(harness.calls()) == before and not hand(olya)


async def test_allowing_the_bot_to_write_is_as_good_as_start(harness, olya):
    newcomer = harness.telegram.add_user("New", "en")
    lobby = await harness.lobby(await harness.group([olya, newcomer]), [olya, newcomer])
    assert "press Start" in lobby.text

    await harness.do(harness.telegram.allow_writing(newcomer))

    [message] = newcomer.chat.bot_messages
    assert "You have a seat" in message.text and "press Start" not in lobby.text


@pytest.mark.parametrize(
    "kind", ["message_auto_delete_timer_changed", "pinned_message", "write_access_allowed", "new"]
)
async def test_a_service_message_in_private_gets_no_answer(harness, olya, kind):
    before = len(harness.calls())
    await harness.do(harness.telegram.notice(olya, **{kind: {}}))
    assert len(harness.calls()) == before


@pytest.mark.parametrize(
    ("record", "seated"),
    [
        ({"status": "restricted", "is_member": True}, True),
        ({"status": "member", "user": 5, "until_date": "never", "tag": []}, True),
        ({"status": "administrator"}, True),
        ({"status": "restricted", "is_member": False}, False),
        ({"status": "next year's"}, False),
    ],
)
async def test_only_the_status_in_a_members_record_decides(harness, monkeypatch, record, seated):
    olya, taras = users = await harness.people(2)
    await harness.lobby(await harness.group(users), [olya])
    monkeypatch.setattr(messaging, "member_json", lambda *_: record)

    await harness.say(taras, f"/start j_{(await harness.table(olya)).id}")

    assert bool(await harness.table(taras)) == seated


async def test_no_odd_field_costs_a_command_or_a_tap(harness, olya, group):
    taras = harness.telegram.add_user("Тарас", "en")
    await harness.say(taras, "/start")
    group.statuses[taras.id] = "member"
    odd = {"entities": 7, "username": [], "is_premium": "yes", "photo_id": {}, "reply_markup": 1}

    said = harness.telegram.say(olya, "/play", group).update
    for part in (said["message"], said["message"]["chat"], said["message"]["from"]):
        part |= odd
    await harness.do(harness.telegram.deliver(said))
    tap = harness.telegram.tap(taras, lobby_button(group.last, "join")).update
    del tap["callback_query"]["chat_instance"], tap["callback_query"]["from"]["is_bot"]
    tap["callback_query"]["message"] |= odd
    await harness.do(harness.telegram.deliver(tap))

    assert len((await harness.table(olya)).seats) == 2


async def test_answers_that_lack_or_garble_what_is_not_needed_are_taken(harness, monkeypatch, olya):
    monkeypatch.setattr(
        messaging, "message_json", lambda message: {"message_id": message.id, "chat": 1}
    )
    before = len(olya.chat.bot_messages)

    await harness.say(olya, "/help")
    await harness.wait(90)

    assert len(olya.chat.bot_messages) == before + 1


@pytest.mark.parametrize("ahead", [3600, -3600])
async def test_age_is_judged_by_telegrams_clock(harness, olya, group, ahead):
    harness.telegram.world.clock = lambda: harness.clock.now - ahead
    await harness.service.bot(GetMe())  # as at the start, and every half minute

    await harness.say(olya, "/play", group, age=20 * 60)
    assert not await harness.table(olya)
    await harness.say(olya, "/play", group)
    assert await harness.table(olya)
