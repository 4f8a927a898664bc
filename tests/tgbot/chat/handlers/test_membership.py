"""Telegram's ways: blocks, removals, supergroups, forums, and senders who are not people."""

import pytest

from tests.tgbot.harness import hand, lobby_button, refusal, trophies, ways_to_move
from tgbot.support.clock import DAY


@pytest.mark.parametrize("told", [True, False])
async def test_a_player_who_blocks_the_bot_is_replaced_and_can_return(harness, told):
    group, (olya, taras) = await harness.game()
    blocking = harness.telegram.block(taras)
    if told:
        await harness.do(blocking)

    await harness.move(olya)
    await harness.wait(harness.service.settings.computer_delay)
    assert len(await harness.moves(olya)) >= 2 and "🤖 Тарас" in group.last.text

    await harness.do(harness.telegram.unblock(taras))
    await harness.tap(taras, taras.chat.button("I’m back"))
    assert "🤖" not in group.last.text


async def test_late_news_of_a_block_does_not_undo_a_newer_start(harness):
    _, (_, taras) = await harness.game()
    late = harness.telegram.block(taras)
    await harness.wait(2)
    await harness.say(taras, "/start")

    await harness.do(late)

    assert not (await harness.table(taras)).people[taras.id].away


@pytest.mark.parametrize("told", [True, False])
@pytest.mark.parametrize("action", ["remove_bot", "mute_bot"])
async def test_without_the_group_players_are_told_once_and_finish_in_private(harness, action, told):
    users = await harness.people(2)
    group = await harness.group(users)
    await harness.deal(group, users, "ducks quick")
    shut_out = getattr(harness.telegram, action)(group, group.admin)
    if told:
        await harness.do(shut_out)

    await harness.play_out(users[0].chat, users)

    for user in users:
        assert sum("no longer write" in m.text for m in user.chat.bot_messages) == 1
        assert len(trophies(user.chat)) == 1
    assert len([call for call in harness.calls(group) if call.error]) <= 2


async def test_the_table_comes_back_when_the_bot_may_write_again(harness):
    group, (olya, _) = await harness.game()
    await harness.do(harness.telegram.mute_bot(group, group.admin))
    before = group.last.text
    await harness.move(olya)

    await harness.do(harness.telegram.unmute_bot(group, group.admin))

    assert group.last.text != before and group.last.button("My hand")


async def test_a_lobby_closes_when_the_bot_is_removed(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    await harness.lobby(group, users)

    await harness.do(harness.telegram.remove_bot(group, group.admin))

    assert olya.chat.find("this game is off") and not await harness.table(olya)


@pytest.mark.parametrize("order", [(0, 1), (1, 0), ()])
async def test_a_game_follows_its_group_into_a_supergroup(harness, order):
    olya, _ = users = await harness.people(2)
    group = await harness.group(users)
    await harness.say(olya, "/lang uk", group)
    await harness.deal(group, users, "ducks quick")
    news = harness.telegram.migrate(group, group.admin).updates
    for at in order:
        await harness.telegram.deliver(news[at])
    new = group.migrated_to

    await harness.play_out(new, users)

    assert "Оля" in (await harness.say(olya, "/top", new)).text and "Рейтинг" in new.last.text
    assert f"chat:{group.id}" not in await harness.keys()


async def test_a_lobbys_old_buttons_and_the_ladder_outlive_the_move(harness):
    olya, taras = users = await harness.people(2)
    group = await harness.group(users)
    await harness.deal(group, users)
    await harness.tap(taras, (await harness.say(taras, "/leave")).button("Leave the game"))
    old_lobby = await harness.lobby(group, [olya])

    await harness.do(harness.telegram.migrate(group, group.admin))
    await harness.tap(taras, lobby_button(old_lobby, "join"))
    await harness.tap(taras, lobby_button(old_lobby, "start"))

    (table,) = group.migrated_to.bot_messages
    assert table.button("My hand") and hand(taras)
    assert "Оля — 1 win" in (await harness.say(olya, "/top", group.migrated_to)).text


async def test_an_old_page_that_cannot_be_edited_turns_in_the_new_chat(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    settings = await harness.say(olya, "/settings", group)
    await harness.choose(olya, settings, "Time")
    await harness.do(harness.telegram.migrate(group, group.admin))

    await harness.tap(olya, settings.button("30 s"))

    assert group.migrated_to.button("✓ 30 s")


async def test_each_topic_has_its_own_table_and_keeps_its_messages(harness):
    users = await harness.people(4)
    forum = await harness.group(users, forum=True)
    topic = harness.telegram.add_topic(forum)
    general = await harness.deal(forum, users[2:])
    await harness.deal(forum, users[:2], "ducks quick", topic)
    await harness.say(users[0], "/help", forum, topic=topic)

    await harness.play_out(forum, users[:2])

    assert {m.topic for m in forum.bot_messages[2:]} == {topic}
    assert general.topic is None and ways_to_move(users[2])


async def test_a_closed_topic_holds_up_neither_its_game_nor_the_others(harness):
    users = await harness.people(4)
    forum = await harness.group(users, forum=True)
    topic = harness.telegram.add_topic(forum)
    await harness.deal(forum, users[:2], topic=topic)
    await harness.deal(forum, users[2:])
    harness.telegram.delete_topic(forum, topic)

    await harness.move(users[0])

    assert users[1].chat.find("no longer write")
    assert [(await harness.table(user)).venue.reachable for user in users[::2]] == [False, True]


async def test_a_reply_thread_is_not_a_topic(harness):
    olya, taras = users = await harness.people(2)
    group = await harness.group(users, supergroup=True)
    lobby = await harness.lobby(group, [olya])

    await harness.say(taras, "/join", group, reply_to=lobby)

    assert "Тарас" in lobby.text


@pytest.mark.parametrize("disguise", ["anonymous", "channel"])
async def test_a_masked_sender_opens_an_empty_lobby_but_takes_no_seat(harness, disguise):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users, supergroup=True)

    lobby = await harness.say(group.admin, "/play", group, disguise=disguise)
    assert "(0/8)" in lobby.text
    reply = await harness.say(group.admin, "/join", group, disguise=disguise)
    assert reply.text == refusal("anonymous")
    await harness.tap(olya, lobby_button(lobby, "join"))
    assert "Оля 👑" in lobby.text

    question = await harness.say(group.admin, "/stop", group, disguise=disguise)
    if disguise == "channel":
        assert question.text == refusal("host-or-idle")
    else:
        assert (await harness.tap(olya, question.button("Yes"))).text == refusal(
            "not-your-question"
        )
        await harness.tap(group.admin, question.button("Yes"))
        assert not await harness.table(olya)


async def test_what_is_not_meant_for_the_bot_now_gets_nothing(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    telegram, before = harness.telegram, len(harness.calls())

    await harness.say(telegram.add_user("Other", is_bot=True), "/play", group)
    await harness.say(olya, "/play@OtherBot", group)
    await harness.say(olya, "/weather", group)
    await harness.say(olya, "nice", group, reply_to=group.last)
    await harness.say(olya, "/play", group, age=DAY)
    await harness.say(olya, "/play ducks", age=DAY)
    edited = telegram.edit(telegram.say(olya, "hello", group).message, "/play")
    assert (await telegram.deliver(edited.update)).status == 200
    await harness.settle()

    assert len(harness.calls()) == before


async def test_players_are_told_again_of_a_second_shutting_out(harness):
    group, (olya, _) = await harness.game()
    for action in (
        harness.telegram.mute_bot,
        harness.telegram.unmute_bot,
        harness.telegram.remove_bot,
    ):
        await harness.do(action(group, group.admin))
    assert sum("no longer write" in message.text for message in olya.chat.bot_messages) == 2


async def test_players_are_not_told_again_when_a_command_finds_the_group_still_shut(harness):
    group, (olya, _) = await harness.game()
    await harness.do(harness.telegram.mute_bot(group, group.admin))

    await harness.say(olya, "/table", group)

    assert harness.calls(group)[-1].error
    assert sum("no longer write" in message.text for message in olya.chat.bot_messages) == 1


async def test_late_news_of_a_mute_does_not_undo_a_newer_unmute(harness):
    group, (olya, _) = await harness.game()
    late = harness.telegram.mute_bot(group, group.admin)
    await harness.wait(2)
    await harness.do(harness.telegram.unmute_bot(group, group.admin))

    await harness.do(late)

    assert not olya.chat.find("no longer write")


async def test_a_supergroup_keeps_its_greeting_and_its_lobbys_open_options(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    await harness.choose(olya, await harness.lobby(group, users), "Options", "Time")

    await harness.do(harness.telegram.migrate(group, group.admin))
    await harness.say(olya, f"/start@{harness.telegram.username} play", group.migrated_to)

    (lobby,) = group.migrated_to.bot_messages
    assert lobby.button("30 s")
    assert not [key for key in await harness.keys() if key.endswith(f"chat:{group.id}")]


async def test_a_group_keeps_the_language_that_it_was_greeted_in(real_redis, harness_with):
    harness = await harness_with(default_locale="uk")
    group = await harness.group([])
    later = await harness_with(default_locale="en")
    assert (await later.uow().group(group.id)).locale == "uk"


async def test_a_channel_is_not_the_host_of_a_lobby_that_has_none(harness):
    group = await harness.group([], supergroup=True)
    await harness.say(group.admin, "/play", group, disguise="channel")
    reply = await harness.say(group.admin, "/stop", group, disguise="channel")
    assert reply.text == refusal("host-or-idle")


async def test_an_away_player_who_has_blocked_the_bot_is_sent_to_it_first(harness):
    group, (_, taras) = await harness.game()
    await harness.do(harness.telegram.block(taras))
    table = await harness.table(taras)

    answer = await harness.tap(taras, group.last.made_up_button(f"b:{table.id}"))

    assert answer.url and (await harness.table(taras)).people[taras.id].away
