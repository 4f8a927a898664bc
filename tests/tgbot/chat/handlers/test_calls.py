"""/notify: the call to the next lobby."""

import pytest

from tests.tgbot.harness import hand, lobby_button
from tgbot.playground import Fault


@pytest.fixture
async def friends(harness):
    users = await harness.people(3)
    return await harness.group(users), *users


def calls(user):
    return [message for message in user.chat.bot_messages if "“Friends”" in message.text]


async def test_a_request_brings_one_call_which_follows_its_lobby(harness, friends):
    group, olya, taras, ira = friends
    await harness.say(ira, "/notify", group)
    lobby = await harness.lobby(group, [olya, taras])
    (call,) = calls(ira)
    assert "Ducks" in call.text and not call.silent

    await harness.tap(olya, lobby_button(lobby, "game", name="prod"))
    assert "Prod Down" in call.text
    await harness.tap(ira, call.button("Join"))
    await harness.say(olya, "/go", group)

    assert hand(ira) and "has begun" in call.text and not call.buttons and calls(ira) == [call]
    assert not (await harness.uow().group(group.id)).subscribers


async def test_a_call_loses_its_button_when_the_lobby_closes(harness, friends):
    group, olya, _, ira = friends
    await harness.say(ira, "/notify", group)
    await harness.lobby(group, [olya])
    await harness.say(olya, "/leave", group)
    await harness.lobby(group, [olya])

    (call,) = calls(ira)
    assert "closed" in call.text and not call.buttons
    assert f"chat:{ira.id}" not in await harness.keys()


async def test_a_request_made_during_a_lobby_outlasts_the_deal(harness, friends):
    group, olya, taras, ira = friends
    await harness.lobby(group, [olya, taras])
    await harness.say(ira, "/notify", group)
    await harness.say(olya, "/go", group)
    await harness.tap(olya, (await harness.say(olya, "/stop", group)).button("Yes"))
    assert not calls(ira)

    await harness.lobby(group, [olya])

    assert calls(ira)[0].button("Join")


async def test_a_request_outlasts_a_lobby_that_was_gone_before_its_call_went_out(harness, friends):
    group, olya, _, ira = friends
    await harness.say(ira, "/notify", group)
    harness.telegram.faults.fail_next(Fault("429", retry_after=30), chat=ira.chat)
    await harness.lobby(group, [olya])
    await harness.say(olya, "/leave", group)
    await harness.wait(30)
    assert not calls(ira)

    await harness.lobby(group, [olya])

    assert calls(ira)[0].button("Join")
