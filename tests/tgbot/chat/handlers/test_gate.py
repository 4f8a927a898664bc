"""ALLOWED_GROUPS and bans, as players meet them."""

from functools import partial

import pytest

from tests.tgbot.harness import hand, lobby_button, refusal, trophies
from tgbot.chat.handlers.gate import STRANGER_SECONDS
from tgbot.playground import Fault
from tgbot.playground.world import BOT_ID
from tgbot.tables.actions import bans


def allow(harness, *groups):
    object.__setattr__(harness.service.core, "allowed_groups", frozenset(g.id for g in groups))


@pytest.fixture
async def own(harness):
    """The one listed group, with two people."""
    group = await harness.group(users := await harness.people(2))
    allow(harness, group)
    return group, users


def texts(chat):
    return [message.text for message in chat.bot_messages]


async def write(harness, work):
    return await harness.do(harness.service.core.transact(work))


async def ban_group(harness, group):
    async def work(uow):
        return await bans.ban_group(uow, await uow.group(group.id))

    return await write(harness, work)


@pytest.mark.parametrize("supergroup", [False, True])
async def test_a_stranger_is_told_once_and_left(harness, own, supergroup):
    _, (olya, _) = own
    other = harness.telegram.add_group("Other", [olya], supergroup=supergroup)
    await harness.telegram.add_bot(other, olya)
    for command in ("/play", "/start play", "/top"):
        await harness.telegram.say(olya, command, other)

    await harness.wait(STRANGER_SECONDS)

    assert texts(other) == [refusal("group-not-listed")] and not other.has(BOT_ID)
    assert not await harness.table(olya)


async def test_a_stranger_that_has_muted_the_bot_or_fails_a_call_is_left_too(harness, own):
    _, (olya, _) = own
    other = harness.telegram.add_group("Other", [olya])
    await harness.telegram.add_bot(other, olya)
    await harness.telegram.mute_bot(other, olya)
    await harness.settle()
    harness.telegram.faults.fail_next(Fault("5xx"), chat=other)

    await harness.wait(120)

    assert not texts(other) and not other.has(BOT_ID)


async def test_a_group_taken_off_the_list_has_its_game_closed(harness, own):
    group, users = own
    await harness.deal(group, users)
    allow(harness, harness.telegram.add_group("New"))

    await harness.say(users[0], "/table", group)
    await harness.wait(STRANGER_SECONDS)

    assert "stopped" in users[0].chat.last.text and not hand(users[1])
    assert group.last.text == refusal("group-not-listed") and not group.has(BOT_ID)


@pytest.mark.parametrize("word_comes_late", [False, True])
async def test_a_listed_group_stays_listed_as_a_supergroup(harness, own, word_comes_late):
    group, users = own
    move = harness.telegram.migrate(group, group.admin)
    new = group.migrated_to
    if word_comes_late:
        await harness.do(harness.telegram.add_bot(new, group.admin))
        await harness.wait(STRANGER_SECONDS - 1)
    await harness.do(move)
    await harness.wait(60)

    await harness.deal(new, users)

    assert new.has(BOT_ID) and hand(users[0]) and refusal("group-not-listed") not in texts(new)


@pytest.mark.parametrize("command", ["/play ducks", "/invite ducks"])
async def test_only_people_met_in_a_listed_group_open_a_table_in_private(harness, own, command):
    group, (olya, _) = own
    assert (await harness.say(olya, command)).text == refusal("not-met")

    await harness.say(olya, "/stats", group)
    await harness.say(olya, command)

    assert await harness.table(olya)


async def test_a_stranger_may_still_follow_a_friends_link(harness, own):
    group, users = own
    await harness.say(users[0], "/stats", group)
    await harness.invitation(users)
    assert await harness.table(users[1])


async def test_a_banned_person_loses_their_seat_and_keeps_only_their_right_to_be_forgotten(harness):
    group, (olya, taras, ira) = await harness.game(players=3)
    await harness.say(olya, "/play prod")
    old = hand(olya).buttons[0]

    assert await write(harness, partial(bans.ban_person, user=olya.id)) == 2

    assert not hand(olya) and hand(taras) and len((await harness.table(ira)).people) == 2
    assert (await harness.tap(olya, old)).text
    assert (await harness.say(olya, "/play ducks")).text == refusal("banned")
    shown = len(group.bot_messages)
    await harness.say(olya, "/rules", group)
    assert len(group.bot_messages) == shown
    assert "/forget" in (await harness.say(olya, "/privacy")).text
    await harness.tap(olya, (await harness.say(olya, "/forget")).button("Erase"))
    assert "erased" in olya.chat.last.text
    assert (await harness.say(olya, "/invite")).text == refusal("banned")

    assert await write(harness, partial(bans.unban, name=olya.id))
    await harness.say(olya, "/play ducks")
    assert hand(olya)


async def test_a_banned_person_cannot_join_by_a_button(harness):
    olya, taras = users = await harness.people(2)
    lobby = await harness.lobby(await harness.group(users), [olya])
    await write(harness, partial(bans.ban_person, user=taras.id))
    assert (await harness.tap(taras, lobby_button(lobby, "join"))).text == refusal("banned")


async def test_a_banned_group_is_told_once_also_as_a_supergroup_and_by_no_rematch(harness):
    group, users = await harness.game("ducks quick")
    rematch = (await harness.play_out(group, users)).button("Rematch")
    await harness.deal(group, users)

    assert await ban_group(harness, group) == 1

    assert "stopped" in group.last.text and not hand(users[0]) and len(trophies(group)) == 1
    own_button = users[0].chat.last.made_up_button(rematch.data)
    for button in (rematch, own_button):
        assert (await harness.tap(users[0], button)).text == refusal("group-banned")
    await harness.say(users[0], "/play", group)
    assert texts(group).count(refusal("group-banned")) == 1

    await harness.do(harness.telegram.migrate(group, group.admin))
    await harness.say(users[0], "/play", group.migrated_to)
    assert not await harness.table(users[0])
    await write(harness, partial(bans.unban, name=group.id))
    await harness.say(users[0], "/play", group.migrated_to)
    assert await harness.table(users[0])
