"""Telegram's ways: blocks, removals, supergroups, forums, and senders who are not people."""

import pytest

from tests.tgbot.club import hand, lobby_button, refusal, trophies, ways_to_move
from tgbot.clock import DAY


@pytest.mark.parametrize("told", [True, False])
async def test_a_player_who_blocks_the_bot_is_replaced_and_can_return(club, told):
    group, (olya, taras) = await club.game()
    blocking = club.telegram.block(taras)
    if told:
        await club.do(blocking)

    await club.move(olya)
    await club.wait(club.service.settings.computer_delay)
    assert len(await club.moves(olya)) >= 2 and "🤖 Тарас" in group.last.text

    await club.do(club.telegram.unblock(taras))
    await club.tap(taras, taras.chat.button("I’m back"))
    assert "🤖" not in group.last.text


async def test_late_news_of_a_block_does_not_undo_a_newer_start(club):
    _, (_, taras) = await club.game()
    late = club.telegram.block(taras)
    await club.wait(2)
    await club.say(taras, "/start")

    await club.do(late)

    assert not (await club.table(taras)).people[taras.id].away


@pytest.mark.parametrize("told", [True, False])
@pytest.mark.parametrize("deed", ["remove_bot", "mute_bot"])
async def test_without_the_group_players_are_told_once_and_finish_in_private(club, deed, told):
    users = await club.people(2)
    group = await club.group(users)
    await club.deal(group, users, "ducks quick")
    shut_out = getattr(club.telegram, deed)(group, group.admin)
    if told:
        await club.do(shut_out)

    await club.play_out(users[0].chat, users)

    for user in users:
        assert sum("no longer write" in m.text for m in user.chat.bot_messages) == 1
        assert len(trophies(user.chat)) == 1
    assert len([call for call in club.calls(group) if call.error]) <= 2


async def test_the_table_comes_back_when_the_bot_may_write_again(club):
    group, (olya, _) = await club.game()
    await club.do(club.telegram.mute_bot(group, group.admin))
    before = group.last.text
    await club.move(olya)

    await club.do(club.telegram.unmute_bot(group, group.admin))

    assert group.last.text != before and group.last.button("My hand")


async def test_a_lobby_closes_when_the_bot_is_removed(club):
    (olya,) = users = await club.people(1)
    group = await club.group(users)
    await club.lobby(group, users)

    await club.do(club.telegram.remove_bot(group, group.admin))

    assert olya.chat.find("this game is off") and not await club.table(olya)


@pytest.mark.parametrize("order", [(0, 1), (1, 0), ()])
async def test_a_game_follows_its_group_into_a_supergroup(club, order):
    olya, _ = users = await club.people(2)
    group = await club.group(users)
    await club.say(olya, "/lang uk", group)
    await club.deal(group, users, "ducks quick")
    news = club.telegram.migrate(group, group.admin).updates
    for at in order:
        await club.telegram.deliver(news[at])
    new = group.migrated_to

    await club.play_out(new, users)

    assert "Оля" in (await club.say(olya, "/top", new)).text and "Рейтинг" in new.last.text
    assert f"chat:{group.id}" not in await club.keys()


async def test_a_lobbys_old_buttons_and_the_ladder_outlive_the_move(club):
    olya, taras = users = await club.people(2)
    group = await club.group(users)
    await club.deal(group, users)
    await club.tap(taras, (await club.say(taras, "/leave")).button("Leave the game"))
    old_lobby = await club.lobby(group, [olya])

    await club.do(club.telegram.migrate(group, group.admin))
    await club.tap(taras, lobby_button(old_lobby, "join"))
    await club.tap(taras, lobby_button(old_lobby, "start"))

    (table,) = group.migrated_to.bot_messages
    assert table.button("My hand") and hand(taras)
    assert "Оля — 1 win" in (await club.say(olya, "/top", group.migrated_to)).text


async def test_an_old_page_that_cannot_be_edited_turns_in_the_new_chat(club):
    (olya,) = users = await club.people(1)
    group = await club.group(users)
    settings = await club.say(olya, "/settings", group)
    await club.do(club.telegram.migrate(group, group.admin))

    await club.tap(olya, settings.button("30 s"))

    assert group.migrated_to.button("✓ 30 s")


async def test_each_topic_has_its_own_table_and_keeps_its_messages(club):
    users = await club.people(4)
    forum = await club.group(users, forum=True)
    topic = club.telegram.add_topic(forum)
    general = await club.deal(forum, users[2:])
    await club.deal(forum, users[:2], "ducks quick", topic)
    await club.say(users[0], "/help", forum, topic=topic)

    await club.play_out(forum, users[:2])

    assert {m.topic for m in forum.bot_messages[2:]} == {topic}
    assert general.topic is None and ways_to_move(users[2])


async def test_a_closed_topic_holds_up_neither_its_game_nor_the_others(club):
    users = await club.people(4)
    forum = await club.group(users, forum=True)
    topic = club.telegram.add_topic(forum)
    await club.deal(forum, users[:2], topic=topic)
    await club.deal(forum, users[2:])
    club.telegram.delete_topic(forum, topic)

    await club.move(users[0])

    assert users[1].chat.find("no longer write")
    assert [(await club.table(user)).cut_off for user in users[::2]] == [True, False]


async def test_a_reply_thread_is_not_a_topic(club):
    olya, taras = users = await club.people(2)
    group = await club.group(users, supergroup=True)
    lobby = await club.lobby(group, [olya])

    await club.say(taras, "/join", group, reply_to=lobby)

    assert "Тарас" in lobby.text


@pytest.mark.parametrize("disguise", ["anonymous", "channel"])
async def test_a_masked_sender_opens_an_empty_lobby_but_takes_no_seat(club, disguise):
    (olya,) = users = await club.people(1)
    group = await club.group(users, supergroup=True)

    lobby = await club.say(group.admin, "/play", group, disguise=disguise)
    assert "(0/8)" in lobby.text
    reply = await club.say(group.admin, "/join", group, disguise=disguise)
    assert reply.text == refusal("anonymous")
    await club.tap(olya, lobby_button(lobby, "join"))
    assert "Оля 👑" in lobby.text

    question = await club.say(group.admin, "/stop", group, disguise=disguise)
    if disguise == "channel":
        assert question.text == refusal("host-or-idle")
    else:
        assert (await club.tap(olya, question.button("Yes"))).text == refusal("not-your-question")
        await club.tap(group.admin, question.button("Yes"))
        assert not await club.table(olya)


async def test_what_is_not_meant_for_the_bot_now_gets_nothing(club):
    (olya,) = users = await club.people(1)
    group = await club.group(users)
    telegram, before = club.telegram, len(club.calls())

    await club.say(telegram.add_user("Other", is_bot=True), "/play", group)
    await club.say(olya, "/play@OtherBot", group)
    await club.say(olya, "/weather", group)
    await club.say(olya, "nice", group, reply_to=group.last)
    await club.say(olya, "/play", group, age=DAY)
    await club.say(olya, "/play ducks", age=DAY)
    edited = telegram.edit(telegram.say(olya, "hello", group).message, "/play")
    assert (await telegram.deliver(edited.update)).status == 200
    await club.settle()

    assert len(club.calls()) == before


async def test_players_are_told_again_of_a_second_shutting_out(club):
    group, (olya, _) = await club.game()
    for deed in (club.telegram.mute_bot, club.telegram.unmute_bot, club.telegram.remove_bot):
        await club.do(deed(group, group.admin))
    assert sum("no longer write" in message.text for message in olya.chat.bot_messages) == 2
