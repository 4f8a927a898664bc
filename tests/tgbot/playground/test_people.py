import asyncio
from urllib.parse import parse_qs, urlsplit

import pytest
from aiogram.types import InaccessibleMessage
from aiogram.utils.web_app import safe_parse_webapp_init_data

from tests.tgbot.playground.conftest import keyboard
from tgbot.playground import Answer
from tgbot.support.clock import DAY


async def test_a_tap_gets_the_answer_that_rides_in_the_response(telegram, heard, olya, group):
    await telegram.say(olya, "/play", group)
    assert (group.last.html, group.last.text) == ("<b>Lobby</b>", "Lobby")
    result = await telegram.tap(olya, group.button("Join"))
    assert (result.status, result.answer) == (200, Answer("Got Join", alert=True))
    assert telegram.log.calls[-1].riding
    assert "answerCallbackQuery" not in telegram.log.by_method


async def test_an_answer_can_open_the_private_chat(telegram, heard, group):
    taras = telegram.add_user("Тарас", "en-GB")
    await telegram.say(taras, "/play", group)
    result = await telegram.tap(taras, group.button("Start"))
    assert not taras.started
    await telegram.open_link(taras, result.answer.url)
    message = heard[-1].message
    assert (message.text, message.chat.id) == ("/start seat-1", taras.id)
    assert message.from_user.language_code == "en-GB"
    assert taras.started


async def test_a_startgroup_link_adds_the_bot(telegram, heard, olya):
    group = telegram.add_group("Нова", [olya])
    await telegram.open_link(olya, f"https://t.me/{telegram.username}?startgroup=hi", group)
    assert sorted(update.event_type for update in heard) == ["message", "message", "my_chat_member"]
    assert group.messages[-1].text == f"/start@{telegram.username} hi"


async def test_a_link_elsewhere_is_not_opened(telegram, olya):
    with pytest.raises(ValueError, match="Not a link to the bot"):
        telegram.open_link(olya, "https://t.me/OtherBot?start=1")


async def test_in_a_group_the_bot_hears_only_commands_and_replies(telegram, heard, olya, group):
    assert (await telegram.say(olya, "hello", group)).status is None
    await telegram.say(olya, "/play", group)
    await telegram.say(olya, "thanks", group, reply_to=group.last)
    assert [update.message.text for update in heard] == ["/play", "thanks"]
    assert heard[0].message.entities[0].type == "bot_command"


async def test_a_reply_thread_is_not_a_topic(telegram, heard, olya):
    forum = telegram.add_group("Форум", admins=[olya], forum=True)
    await telegram.add_bot(forum, olya)
    topic = telegram.add_topic(forum)
    await telegram.say(olya, "/play", forum, topic=topic)
    assert forum.last.topic == topic
    root = telegram.say(olya, "hello", forum).message
    await telegram.say(olya, "/play", forum, reply_to=root)
    message = heard[-1].message
    assert (message.message_thread_id, message.is_topic_message) == (root.id, None)
    assert forum.last.topic is None


@pytest.mark.parametrize(("disguise", "kind"), [("anonymous", "group"), ("channel", "channel")])
async def test_a_disguise_hides_the_sender(telegram, heard, olya, group, disguise, kind):
    await telegram.say(olya, "/help", group, disguise=disguise)
    message = heard[-1].message
    assert message.sender_chat.type == kind
    assert message.from_user.is_bot


async def test_old_and_edited_messages(telegram, heard, olya, clock):
    said = telegram.say(olya, "/hlep", age=DAY)
    await said
    await telegram.edit(said.message, "/help")
    assert heard[0].message.date.timestamp() == clock() - DAY
    assert heard[1].edited_message.text == "/help"


async def test_a_made_up_tap_on_a_deleted_message(telegram, heard, olya):
    await telegram.say(olya, "/play")
    lobby = olya.chat.last
    telegram.delete(lobby)
    result = await telegram.tap(olya, lobby.made_up_button("x"))
    assert result.answer.text == "Got x"
    assert isinstance(heard[-1].callback_query.message, InaccessibleMessage)


async def test_migration_tells_both_chats_and_keeps_old_buttons(telegram, bot, heard, olya, group):
    await bot.send_message(group.id, "Lobby", reply_markup=keyboard(["Join"]))
    await telegram.migrate(group, olya)
    told = {update.message.chat.id: update.message for update in heard if update.message}
    assert told[group.id].migrate_to_chat_id == group.migrated_to.id
    assert told[group.migrated_to.id].migrate_from_chat_id == group.id
    await telegram.tap(olya, group.button("Join"))
    assert heard[-1].callback_query.message.chat.id == group.id


async def test_the_bot_is_told_of_its_status(telegram, heard, olya, group):
    await telegram.mute_bot(group, olya)
    await telegram.unmute_bot(group, olya)
    await telegram.remove_bot(group, olya)
    await telegram.add_bot(group, olya, admin=True)
    await telegram.block(olya)
    await telegram.unblock(olya)
    statuses = [u.my_chat_member.new_chat_member.status for u in heard if u.my_chat_member]
    assert statuses == ["restricted", "member", "kicked", "administrator", "kicked", "member"]


async def test_members_come_and_go(telegram, bot, heard, olya, group):
    taras = telegram.add_user("Тарас")

    async def status(user):
        return (await bot.get_chat_member(group.id, user.id)).status

    assert (await status(olya), await status(taras)) == ("creator", "left")
    await telegram.join(taras, group)
    assert await status(taras) == "member"
    await telegram.leave(taras, group)
    assert heard[-1].message.left_chat_member.id == taras.id
    await telegram.ban(taras, group, olya)
    assert await status(taras) == "kicked"


async def test_until_wakes_on_a_change_and_explains_a_timeout(telegram, heard, olya, group):
    telegram.say(olya, "/play", group).send()
    assert (await telegram.until(lambda: group.button("Join"), chats=[group])).data == "Join"
    with pytest.raises(TimeoutError, match="sendMessage"):
        await telegram.until(lambda: group.find("Winner"), within=0)


async def test_two_players_can_tap_at_once(telegram, heard, olya, group):
    await telegram.say(olya, "/play", group)
    taps = [telegram.tap(user, group.button("Join")) for user in (olya, telegram.add_user("Тарас"))]
    assert [result.answer.text for result in await asyncio.gather(*taps)] == ["Got Join"] * 2


async def test_a_launch_says_whether_the_bot_may_write(telegram, bot, heard):
    taras = telegram.add_user("Тарас")

    def may_write():
        launch = parse_qs(urlsplit(telegram.launch(taras, "https://example.org")).fragment)
        data = safe_parse_webapp_init_data(telegram.token, launch["tgWebAppData"][0])
        return data.user.allows_write_to_pm

    assert may_write() is None
    await telegram.allow_writing(taras)
    assert may_write() and heard[-1].message.write_access_allowed.from_request
    assert await bot.send_message(taras.id, "Hi")
    await telegram.block(taras)
    assert may_write() is None
