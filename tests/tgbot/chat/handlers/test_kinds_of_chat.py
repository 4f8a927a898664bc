"""Comments, topics, a channel's direct messages, and admins who hide."""

import pytest

from tests.tgbot.harness import hand, lobby_button, refusal, trophies, ways_to_move
from tgbot.chat.handlers.origin import ANONYMOUS_SECONDS


def greetings(*chats):
    return [m for chat in chats for m in chat.bot_messages if "greeting" in str(m.buttons)]


async def test_a_game_begun_in_a_posts_comments_stays_among_them(harness):
    olya, taras = users = await harness.people(2)
    group = await harness.group([olya], supergroup=True)
    post, before = harness.telegram.channel_post(group), len(group.bot_messages)

    lobby = await harness.say(olya, "/play ducks quick", group, reply_to=post)
    await harness.tap(taras, lobby_button(lobby, "join"))  # a commenter need not be a member
    await harness.say(olya, "/go", group, reply_to=lobby)
    await harness.play_out(group, users)

    assert {message.reply_to for message in group.bot_messages[before:]} == {post}


async def test_a_reply_in_a_plain_group_opens_the_groups_own_table(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users, supergroup=True)

    lobby = await harness.say(olya, "/play", group, reply_to=group.last)

    assert lobby.reply_to is None and (await harness.table(olya)).venue.topic == 0


async def test_a_private_chats_topic_gets_the_hand_and_its_loss_is_no_block(harness):
    (olya,) = await harness.people(1)
    topic = harness.telegram.add_topic(olya.chat)
    await harness.say(olya, "/play ducks quick", topic=topic)
    assert hand(olya).topic == topic

    button = ways_to_move(olya)[0]
    harness.telegram.delete_topic(olya.chat, topic)
    await harness.tap(olya, button)

    assert hand(olya).topic is None and (await harness.uow().person(olya.id)).reachable


async def test_a_channels_direct_messages_open_no_lobby(harness):
    (olya,) = await harness.people(1)
    chat = harness.telegram.add_group("Channel", [olya], supergroup=True)
    chat.is_direct_messages = True

    await harness.do(harness.telegram.add_bot(chat, olya))
    await harness.say(olya, "/play", chat)

    assert not await harness.table(olya) and not harness.calls(chat)


async def test_a_table_outlives_topics_being_turned_off(harness):
    olya, _ = users = await harness.people(2)
    group = await harness.group(users, forum=True)
    lobby = await harness.lobby(group, users, topic=harness.telegram.add_topic(group))
    group.is_forum, group.topics, lobby.topic = False, {}, None

    await harness.say(olya, "/go", group)
    assert hand(olya)
    await harness.play_out(group, users)

    assert len(trophies(group)) == 1


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (2, 1, 0), (1, 2, 0)])
async def test_a_group_is_greeted_once_in_whatever_order_its_upgrade_is_told(harness, order):
    group = await harness.group(await harness.people(1))
    updates = harness.telegram.migrate(group, group.admin).updates

    for at in order:
        await harness.do(harness.telegram.deliver(updates[at]))
    await harness.wait(60)

    assert len(greetings(group, group.migrated_to)) == 1


async def test_where_general_is_closed_the_greeting_comes_with_the_first_command(harness):
    (olya,) = await harness.people(1)
    group = harness.telegram.add_group("Forum", admins=[olya], forum=True)
    group.general_closed, topic = True, harness.telegram.add_topic(group)
    await harness.do(harness.telegram.add_bot(group, olya))

    await harness.say(olya, "/play", group, topic=topic)
    await harness.say(olya, "/help", group, topic=topic)
    await harness.wait(60)

    assert [message.topic for message in greetings(group)] == [topic]


async def test_whoever_tapped_join_is_seated_though_telegram_hides_the_members(harness):
    (olya,) = await harness.people(1)
    newcomer = harness.telegram.add_user("New", "en")
    group = await harness.group([olya, newcomer])
    group.hides_members = True
    lobby = await harness.lobby(group, [olya])

    await harness.follow(newcomer, (await harness.tap(newcomer, lobby_button(lobby, "join"))).url)

    assert await harness.table(newcomer)


async def test_an_anonymous_admin_joins_and_confirms_their_own_stop(harness):
    olya, _ = users = await harness.people(2)
    group = await harness.group(users, supergroup=True)
    group.anonymous.add((admin := group.admin).id)
    await harness.say(admin, "/start")
    lobby = await harness.lobby(group, users)
    await harness.tap(admin, lobby_button(lobby, "join"))
    assert await harness.table(admin)
    await harness.tap(olya, lobby_button(lobby, "start"))

    question = await harness.say(admin, "/stop", group, disguise="anonymous")
    await harness.tap(admin, question.buttons[0])

    assert not await harness.table(olya)


async def test_an_anonymous_admins_buttons_serve_no_member_and_soon_no_stranger(harness):
    olya, member, stranger = await harness.people(3)
    group = await harness.group([olya, member], supergroup=True)
    settings = await harness.say(group.admin, "/settings", group, disguise="anonymous")
    button = next(b for b in settings.buttons if ":admins:" in b.data)

    assert (await harness.tap(member, button)).text == refusal("admins-only")
    await harness.wait(ANONYMOUS_SECONDS)
    assert (await harness.tap(stranger, button)).text == refusal("admins-only")
