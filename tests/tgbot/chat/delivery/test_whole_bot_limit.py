"""Telegram's limit on all of a bot's calls."""

import pytest

from tests.tgbot.harness import hand, open_harness
from tgbot.chat.delivery import call_limit, queue
from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.queue import ChatRef, Rank
from tgbot.playground import Fault

LIMIT = 10


async def crowd(harness, size):
    return [harness.telegram.add_user(f"User {n}", "en", started=True) for n in range(size)]


async def all_ask(harness, users):
    for user in users:
        await harness.telegram.say(user, "/help")
    await harness.settle()


async def learn_the_limit(harness):
    """Returns people of whom most still wait for an answer."""
    users = await crowd(harness, 6 * LIMIT)
    harness.telegram.limits.whole_bot = LIMIT
    await all_ask(harness, users[:LIMIT])
    await all_ask(harness, users[LIMIT:])
    return users


async def is_limited(harness):
    return await harness.store.call("EXISTS", call_limit.key(harness.store))


async def test_once_the_limit_is_learnt_everyone_is_served_with_hardly_a_refusal(harness):
    users = await learn_the_limit(harness)
    await harness.wait(1)  # of which the first calls have used up the whole allowance
    refused = harness.telegram.limits.refused
    assert refused < len(users) / 2

    await harness.wait(7)

    assert all(user.chat.bot_messages for user in users)
    assert harness.telegram.limits.refused - refused < len(users) / 10


async def test_another_replica_keeps_to_it_without_a_refusal_of_its_own(harness, real_redis):
    await learn_the_limit(harness)
    async with open_harness(harness.service.settings.redis) as other:
        claim = await queue.claim(other.store, harness.clock.now + 1.5, 100)
    assert 0 < len(claim.leases) < LIMIT


async def test_whoever_must_act_goes_first_then_results_then_onlookers(harness):
    await learn_the_limit(harness)
    await harness.wait(8)
    uow = harness.uow()
    for chat, rank in enumerate([Rank.ONLOOKER, Rank.RESULT, Rank.URGENT], 1):
        ChatWrites.of(uow.tx).repaint(ChatRef("person", chat), rank)
    await uow.tx.commit()
    await harness.store.call("HSET", call_limit.key(harness.store), "turn", 0)

    served = []
    for step in range(3):
        claim = await queue.claim(harness.store, harness.clock.now + 0.2 * step, 1)
        served += [lease.chat.id for lease in claim.leases]

    assert served == [3, 2, 1]


async def test_the_next_player_is_painted_ahead_of_the_onlookers(harness):
    group, (olya, taras, ira) = await harness.prod("hotfix", "hotfix", "hotfix")
    await learn_the_limit(harness)
    await harness.wait(8)
    before = len(harness.calls())

    await harness.play(olya, "skip")
    await harness.wait(2)

    order = list(dict.fromkeys(call.chat_id for call in harness.calls()[before:]))
    assert set(order[:2]) == {olya.id, taras.id} and set(order[2:]) == {ira.id, group.id}
    assert hand(ira)


async def test_a_limit_that_is_gone_is_forgotten_within_a_minute(harness):
    users = await learn_the_limit(harness)
    harness.telegram.limits.whole_bot = None
    await harness.wait(61)

    before = len(harness.calls())
    await all_ask(harness, users)

    assert len(harness.calls()) - before == len(users) and not await is_limited(harness)


async def test_one_chats_429s_slow_nobody_else(harness):
    loud, *others = await crowd(harness, 20)
    harness.telegram.faults.fail_next(Fault("429"), 10, chat=loud.chat)

    for _ in range(5):
        await all_ask(harness, [loud, *others])
        await harness.wait(1)

    assert not await is_limited(harness)


@pytest.mark.parametrize("kind", ["429", "5xx"])
async def test_whoever_tapped_keeps_their_rank_when_the_call_fails(harness, kind):
    _, (_, taras) = await harness.prod("hotfix", "hotfix")
    harness.telegram.faults.fail_next(Fault(kind), chat=taras.chat)

    await harness.tap(taras, taras.chat.button("Table"))

    (lease,) = (await queue.claim(harness.store, harness.clock.now + 1, 10)).leases
    assert lease.rank is Rank.URGENT


async def test_an_onlooker_is_served_within_45_s_however_many_prompts_come(harness):
    await learn_the_limit(harness)
    await harness.wait(8)
    began, onlookers = harness.clock.now, set(range(1, 41))

    async def queue_up(chats, rank):
        uow = harness.uow()
        for chat in chats:
            ChatWrites.of(uow.tx).repaint(ChatRef("person", chat), rank)
        await uow.tx.commit()

    await queue_up(onlookers, Rank.ONLOOKER)
    await queue_up(range(100, 110), Rank.URGENT)
    while onlookers and harness.clock.now < began + 45:
        harness.clock.now += 0.2
        limit = "ceiling", LIMIT, "cut_at", harness.clock.now
        await harness.store.call("HSET", call_limit.key(harness.store), *limit)
        for lease in (await queue.claim(harness.store, harness.clock.now, 8)).leases:
            await queue.release(harness.store, lease, b"", ready_at=0, more=None)
            onlookers.discard(lease.chat.id)
            if lease.rank is Rank.URGENT:  # so ten prompts are always waiting
                await queue_up([lease.chat.id], Rank.URGENT)

    assert not onlookers


async def test_whoever_has_moved_sees_that_before_their_old_hand_is_deleted(harness):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await harness.wait(31)
    await learn_the_limit(harness)
    await harness.wait(8)
    harness.telegram.faults.fail_next(Fault("429"), method="deleteMessage", chat=taras.chat)
    await harness.play(olya, "skip")
    await harness.wait(0.6)
    before = len(harness.calls(taras.chat))

    await harness.play(taras, "skip")
    await harness.wait(3)

    methods = [call.method for call in harness.calls(taras.chat)[before:]]
    assert methods == ["editMessageText", "deleteMessage"]
