"""The same on real Redis and on the embedded store."""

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
from tgbot.tables.person import Person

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

    await chats.release(store, lease, b"{}", ready_at=NOW + 3, more=False, finished=["letter:page"])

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
    await chats.release(store, successor, b"new", ready_at=later, more=False)

    await chats.release(store, late, b"old", ready_at=later, more=False)

    (lease,), *_ = await chats.claim(store, later, 10)
    assert successor.in_doubt and lease.in_doubt and lease.state == b"new"
