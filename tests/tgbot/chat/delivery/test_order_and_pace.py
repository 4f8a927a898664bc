"""Which call goes next to a chat, and how soon."""

from itertools import pairwise

from tests.engine.prod.position import Position
from tests.tgbot.harness import hand, ways_to_move
from tgbot.playground import Fault

BUG = "infra_bug"


def gaps(calls):
    return [later.time - earlier.time for earlier, later in pairwise(calls)]


async def held_back(harness, user, chat=None):
    """The chat takes no call for 5 s. Returns how many it has had."""
    harness.telegram.faults.fail_next(Fault("429", retry_after=5), chat=chat or user.chat)
    await harness.say(user, "/stats", chat)
    await harness.wait(1)
    return len(harness.calls(chat or user.chat))


async def test_a_prompt_goes_before_replies_and_hands_that_have_waited_longer(harness):
    olya, taras = users = await harness.people(2)
    await harness.deal(await harness.group(users, "Watching"), users[::-1], "prod")
    await harness.deal(await harness.group(users, "Asked"), users, "prod")
    await harness.wait(1)
    await harness.say(taras, "/hand")
    await harness.tap(taras, taras.chat.find("Watching").button("Skip"))
    await harness.wait(1)
    await harness.tap(taras, taras.chat.find("Asked").button("Table"))
    before = await held_back(harness, taras)
    await harness.tap(taras, taras.chat.find("Watching").button("Table"))

    await harness.play(olya, "skip")
    await harness.wait(4)

    first, *others = harness.calls(taras.chat)[before:]
    assert "Asked" in first.text and len(others) == 2


async def test_a_result_goes_before_an_older_reply_and_before_the_next_round(harness):
    group, (olya, *_) = await harness.prod("friday_deploy", "", "", bugs=(0, 2, 2))
    before = await held_back(harness, olya, group)

    await harness.play(olya, "p.friday_deploy")
    await harness.wait(4)

    first, *others = harness.calls(group)[before:]
    assert "wins round 1" in first.text and len(others) == 2


async def test_replies_and_the_table_take_turns(harness_with):
    harness = await harness_with(group_chat_interval=3)
    olya, taras = users = await harness.people(2)
    group = await harness.group(users)
    for user, command in ((olya, "/play"), (taras, "/join")):
        await harness.say(user, command, group)
    await harness.wait(9)
    before = len(harness.calls(group))

    for command in ("/help", "/top", "/stats", "/rules", "/settings"):
        await harness.say(olya, command, group)
    for _ in range(4):
        await harness.say(olya, "/addbot", group)
        await harness.wait(3)

    methods = [call.method for call in harness.calls(group)[before:]]
    assert methods == ["sendMessage", "editMessageText"] * 2 + ["sendMessage"]


async def test_failing_calls_wait_ever_longer_up_to_8_s_and_a_success_ends_that(harness):
    group, (olya, taras) = await harness.prod("hotfix", "hotfix")

    for user, failures, waits in ((olya, 7, [0.25, 0.5, 1, 2, 4, 8, 8]), (taras, 1, [0.25])):
        before = len(harness.calls(group))
        harness.telegram.faults.fail_next(Fault("5xx"), failures, chat=group)
        await harness.play(user, "skip")
        await harness.wait(sum(waits) + 10)
        assert gaps(harness.calls(group)[before:]) == waits


async def test_a_private_chat_takes_a_burst_of_three_and_a_group_none(harness_with):
    harness = await harness_with(private_chat_interval=1, group_chat_interval=3)
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    await harness.wait(5)

    for command in ("/help", "/stats", "/rules", "/settings"):
        for chat in (olya.chat, group):
            await harness.say(olya, command, chat)
    await harness.wait(10)

    assert gaps(harness.calls(olya.chat)[1:]) == [0, 0, 1]
    assert gaps(harness.calls(group)[1:]) == [3, 3, 3]


async def test_a_group_that_nothing_is_stored_about_is_still_paced_as_a_group(harness_with):
    harness = await harness_with(group_chat_interval=3)
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    for command in ("/help", "/rules"):
        await harness.say(olya, command, group)
    await harness.store.call("DEL", f"{harness.store.prefix}group:{group.id}")

    await harness.wait(6)

    assert gaps(harness.calls(group)) == [3, 3]


async def test_whoever_tapped_is_painted_first(harness):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await harness.play(olya, "skip")
    await harness.telegram.tap(taras, ways_to_move(taras, hand(taras))[-1])

    first = await harness.store.call("ZRANGE", harness.store.prefix + "due:chats", 0, 0)

    assert first == [str(taras.id).encode()]


async def test_a_chat_that_cannot_be_reached_is_not_called(harness):
    group, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await harness.do(harness.telegram.block(taras))
    await harness.do(harness.telegram.mute_bot(group, group.admin))
    before = len(harness.calls())

    await harness.play(olya, "skip")
    await harness.say(olya, "/hand")
    await harness.do(harness.telegram.mute_bot(group, group.admin))
    await harness.store.call("ZADD", harness.store.prefix + "due:chats", 0, group.id)
    await harness.settle()

    assert {call.chat_id for call in harness.calls()[before:]} == {olya.id}


async def test_photos_are_tried_again_after_a_refusal(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    await harness.lobby(group, users)
    for group.photos_allowed in (False, True):
        page = await harness.say(olya, "/rules hotfix", group)
        assert bool(page.photo) == group.photos_allowed


async def attack_at_a_paced_table(harness_with):
    """Оля has attacked Тарас, and Ірина and Max may throw in."""
    harness = await harness_with(private_chat_interval=1)
    users = await harness.people(4)
    await harness.deal(await harness.group(users), users, "prod")
    await harness.wait(5)
    await harness.set_position(users[0], Position(BUG, "", BUG, BUG).state)
    await harness.wait(5)
    await harness.play(users[0], "attack.infra.1.x1")
    return harness, users


async def test_a_bystander_sees_the_steps_of_one_attack_in_one_edit_within_5_s(harness_with):
    harness, (olya, taras, ira, max_) = await attack_at_a_paced_table(harness_with)
    assert all("attack" in hand(user).text for user in (olya, ira, max_))
    assert "attack" not in hand(taras).text
    await harness.wait(1)
    before = len(harness.calls(olya.chat))

    for user in (ira, max_):
        await harness.play(user, "pass")
    assert ways_to_move(taras), "whoever must act does not wait"
    await harness.wait(2)
    await harness.play(taras, "accept")

    assert len(harness.calls(olya.chat)) == before + 1 and "Тарас to move" in hand(olya).text


async def test_a_step_that_nothing_follows_is_shown_within_5_s(harness_with):
    harness, (_, taras, *_) = await attack_at_a_paced_table(harness_with)
    await harness.wait(4.9)
    assert "attacks you" in hand(taras).text


async def test_whoever_was_asked_loses_their_buttons_at_once(harness_with):
    harness, (_, _, ira, max_) = await attack_at_a_paced_table(harness_with)
    await harness.play(max_, "throw.infra")
    assert "Max throws in" in hand(ira).text and not ways_to_move(ira)
