"""Chats that refuse the bot, or its markup."""

import pytest

from tests.tgbot.harness import hand, lobby_button, trophies, ways_to_move
from tgbot.chat.delivery.lockouts import LONGEST_WAIT, SHORTEST_WAIT
from tgbot.chat.delivery.sender import PLAIN_SECONDS
from tgbot.playground import Fault
from tgbot.support.clock import DAY, HOUR
from tgbot.support.i18n import translator_for
from tgbot.tables.play import ending

REFUSALS = [
    "have no write access to the chat",
    "have no rights to send a message",
    "CHAT_SEND_PLAIN_FORBIDDEN",
    "CHAT_WRITE_FORBIDDEN",
    "CHAT_RESTRICTED",
    "CHANNEL_PRIVATE",
    "A_REASON_OF_NEXT_YEAR",
]


def told_of_the_loss(user):
    told = translator_for("en")("cut-off-game")
    return sum(told in message.text for message in user.chat.bot_messages)


@pytest.mark.parametrize("words", REFUSALS)
async def test_players_are_told_of_a_refusal_and_the_table_comes_back_unasked(harness, logs, words):
    group, (olya, taras) = await harness.prod("hotfix", "hotfix")
    before = group.last.text
    group.refusal = words

    await harness.play(olya, "skip")
    assert told_of_the_loss(olya) == told_of_the_loss(taras) == 1
    assert ways_to_move(taras)
    group.refusal = ""
    await harness.wait(SHORTEST_WAIT)

    assert group.last.text != before and (await harness.table(olya)).venue.reachable
    logs.clear()


async def test_a_result_waits_for_its_group_which_is_tried_ever_more_rarely(harness):
    group, users = await harness.game("ducks")
    group.refusal = "CHAT_WRITE_FORBIDDEN"
    await harness.play_out(users[0].chat, users)
    before = len(harness.calls(group))

    await harness.wait(5 * HOUR)
    assert len(harness.calls(group)) - before < 60
    group.refusal = ""
    await harness.wait(LONGEST_WAIT)

    assert trophies(group) == [group.last]
    assert told_of_the_loss(users[0]) == 1


async def test_a_result_that_has_waited_a_day_is_given_up(harness):
    group, users = await harness.game("ducks")
    group.refusal = "CHANNEL_PRIVATE"
    await harness.play_out(users[0].chat, users)

    await harness.wait(DAY + HOUR)
    calls = len(harness.calls(group))
    await harness.wait(DAY)

    assert len(harness.calls(group)) == calls


async def test_a_reopened_topic_gets_its_results_at_once(harness):
    users = await harness.people(2)
    group = await harness.group(users, forum=True)
    topic = harness.telegram.add_topic(group)
    await harness.deal(group, users, topic=topic)
    await harness.do(harness.telegram.close_topic(group, topic, group.admin))
    await harness.play_out(users[0].chat, users)
    assert not trophies(group)

    await harness.do(harness.telegram.reopen_topic(group, topic, group.admin))

    assert [message.topic for message in trophies(group)] == [topic]


async def test_a_closed_topic_holds_up_no_other(harness):
    users = await harness.people(4)
    group = await harness.group(users, forum=True)
    closed, still_open = harness.telegram.add_topic(group), harness.telegram.add_topic(group)
    await harness.deal(group, users[:2], topic=closed)
    await harness.do(harness.telegram.close_topic(group, closed, group.admin))
    await harness.play_out(users[0].chat, users[:2])

    lobby = await harness.lobby(group, users[2:], topic=still_open)

    assert lobby.topic == still_open and lobby_button(lobby, "start")


@pytest.mark.parametrize("times", [1, 2])
@pytest.mark.parametrize(
    "words", ['can\'t parse entities: Unsupported start tag "tg-time"', "BUTTON_TYPE_INVALID"]
)
async def test_refused_markup_costs_no_screen_and_is_tried_again_later(harness, logs, words, times):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    harness.telegram.faults.fail_next(Fault("400", cause=words), times, chat=taras.chat)

    await harness.play(olya, "skip")
    assert ways_to_move(taras) and "tg-time" not in hand(taras).html

    harness.clock.now += PLAIN_SECONDS
    await harness.say(taras, "/hand")
    assert "tg-time" in hand(taras).html
    logs.clear()


@pytest.mark.parametrize(
    "name", ["Kate🌸.com", "i❤.ws", "a.b.example", "@someone", "t.me/x", "/stop"]
)
async def test_no_name_becomes_a_link_and_no_link_a_preview(harness, name):
    users = [harness.telegram.add_user(each, "en") for each in (name, "Max")]
    for user in users:
        await harness.say(user, "/start")
    group = await harness.group(users, title=name)
    await harness.invitation(users[:1])
    await harness.deal(group, users)

    for chat in (group, users[1].chat):
        for message in chat.bot_messages[1:]:
            kinds = {entity["type"] for entity in message.formatted.entities}
            assert not kinds & {"url", "mention", "bot_command"}, message.text
    assert not any(message.preview for message in users[0].chat.bot_messages)


async def test_a_game_that_ends_just_after_the_news_of_a_refusal_ends_below_it(harness):
    group, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await harness.telegram.mute_bot(group, group.admin)
    harness.telegram.faults.fail_next(Fault("slow", seconds=0), chat=taras.chat)
    harness.telegram.faults.fail_next(Fault("429"), chat=taras.chat)
    await harness.settle()
    assert taras.chat.last.text.endswith(translator_for("en")("cut-off-game"))

    async def stop(uow):
        await ending.close(uow, (await uow.tables(await uow.person(olya.id)))[0], "expired")

    await harness.service.core.transact(stop)
    await harness.wait(1)

    assert "⏹" in taras.chat.last.text
