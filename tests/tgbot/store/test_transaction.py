"""The same on real Redis and on the embedded store."""

import asyncio

import pytest

from tgbot.chat.delivery.outbox import OutboxMessage
from tgbot.store import (
    ChatRef,
    ConflictError,
    RepeatedUpdateError,
    Store,
    Transaction,
    chats,
    timers,
)
from tgbot.support.clock import DAY
from tgbot.tables.model.person import Person

NOW = 1_800_000_000.0
CHAT = ChatRef("person", 5)


@pytest.fixture(params=["real", "embedded"])
async def store(request, redis_url):
    if request.param == "real":
        request.getfixturevalue("real_redis")
    store = Store.at(redis_url if request.param == "real" else None, bot_id=1)
    yield store
    await store.close()


async def muting(store):
    tx = Transaction(store, NOW)
    (await tx.get_or(5, Person(id=5))).muted = True
    tx.add_move("t", 0, "skip")
    tx.set_timer("t", NOW + 1)
    tx.repaint(CHAT)
    return tx


async def post(store, name, text):
    tx = Transaction(store, NOW)
    tx.post(CHAT, name, OutboxMessage(text=text, posted_at=NOW))
    await tx.commit()


async def test_of_two_racing_writes_the_second_writes_nothing(store):
    first, second = await muting(store), await muting(store)
    await first.commit()

    with pytest.raises(ConflictError):
        await second.commit()

    assert await first.moves("t") == [(0, "skip")]


async def test_an_update_is_applied_once(store):
    await (await muting(store)).commit((77, 60))
    with pytest.raises(RepeatedUpdateError):
        await (await muting(store)).commit((77, 60))


async def test_what_is_only_read_is_not_written(store):
    tx = Transaction(store, NOW)
    await tx.get_or(5, Person(id=5))
    await tx.commit()
    assert await store.call("KEYS", "*") == []


async def test_a_timer_is_leased_to_one_claimer_and_comes_back_unless_set_again(store):
    await (await muting(store)).commit()

    claims = [await timers.claim(store, NOW + after, 10) for after in (0, 1, 2, 4)]

    assert [list(claim.due) for claim in claims] == [[], ["t"], [], ["t"]]
    assert claims[0].next_due == NOW + 1 and claims[0].tables == 1


async def test_a_change_during_a_lease_is_painted_after_it_and_no_sooner_than_its_pace(store):
    await post(store, "page", "first")
    (lease,), *_ = await chats.claim(store, NOW, 10)
    await post(store, "page", "second")
    assert (await chats.claim(store, NOW, 10))[0] == []

    await chats.release(store, lease, b"{}", ready_at=NOW + 3, more=None, finished=["letter:page"])

    assert await chats.claim(store, NOW + 2, 10) == ([], {}, NOW + 3)
    (lease,), *_ = await chats.claim(store, NOW + 3, 10)
    assert [OutboxMessage.from_json(outgoing, name).text for name, outgoing in lease.outbox()] == [
        "second"
    ]
    assert not lease.in_doubt


async def test_a_holder_who_outlives_the_lease_stores_nothing_and_leaves_doubt(store):
    await post(store, "page", "text")
    (late,), *_ = await chats.claim(store, NOW, 10)
    later = NOW + chats.LEASE_SECONDS
    (successor,), *_ = await chats.claim(store, later, 10)
    await chats.release(store, successor, b"new", ready_at=later, more=None)

    await chats.release(store, late, b"old", ready_at=later, more=None)

    (lease,), *_ = await chats.claim(store, later, 10)
    assert successor.in_doubt and lease.in_doubt and lease.state == b"new"


async def test_a_write_fails_if_something_that_it_only_read_has_changed(store):
    tx = Transaction(store, NOW)
    await tx.get(Person, 5)
    tx.put(6, Person(id=6))
    await (await muting(store)).commit()

    with pytest.raises(ConflictError):
        await tx.commit()


async def test_what_is_put_once_is_never_replaced(store):
    for number in (5, 6):
        tx = Transaction(store, NOW)
        tx.put_once("one", Person(id=number))
        await tx.commit()
    assert (await Transaction(store, NOW).get(Person, "one")).id == 5


async def test_a_receipt_that_comes_after_its_tables_end_does_not_stay(store):
    tx = Transaction(store, NOW)
    tx.add_receipt("gone", 1, 5, NOW)
    await tx.commit()
    assert await store.call("TTL", f"{store.prefix}shown:gone") > DAY


async def test_a_write_wakes_the_workers_of_its_own_process(store):
    await (await muting(store)).commit()
    async with asyncio.timeout(5):
        await store.chat_alarm.wait(lambda: NOW)
        await store.timer_alarm.wait(lambda: NOW + 1)


async def test_a_reminder_wakes_a_chat_and_holds_back_no_change(store):
    await post(store, "page", "text")
    (lease,), *_ = await chats.claim(store, NOW, 10)
    await chats.release(store, lease, b"{}", ready_at=NOW, more=None, wake_at=NOW + 5)
    assert await chats.claim(store, NOW + 1, 10) == ([], {}, NOW + 5)

    await post(store, "page", "newer")
    (lease,), *_ = await chats.claim(store, NOW + 2, 10)
    await chats.claim(store, NOW + 5, 10)  # the reminder falls due during that lease
    await chats.release(store, lease, b"{}", ready_at=NOW + 5, more=None)

    assert (await chats.claim(store, NOW + 5, 10)).leases


async def test_a_process_that_is_behind_paints_whoever_has_tapped_first_and_starves_nobody(store):
    async def change(at, *ids, urgent=()):
        tx = Transaction(store, at)
        for id in urgent:
            tx.hurry(ChatRef("person", id))
        for id in ids:
            tx.repaint(ChatRef("person", id))
        await tx.commit()

    await change(100, 1)
    await change(102, 2, 3, 4)
    await change(102.5, 4, 3, urgent=(4, 3))

    leases = (await chats.claim(store, 103, 8)).leases
    assert [lease.chat.id for lease in leases] == [1, 4, 3, 2]

    await change(103.1, 5)
    await change(103.2, 4, urgent=(4,))
    await chats.release(store, leases[1], b"", ready_at=103.3, more=None)
    assert [lease.chat.id for lease in (await chats.claim(store, 103.3, 8)).leases] == [4, 5]
