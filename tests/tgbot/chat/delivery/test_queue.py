"""The chats' queue and its leases."""

import asyncio

import pytest

from tgbot.chat.delivery import queue
from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.outbox import OutboxMessage, Send
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.screens.screen import Screen
from tgbot.store import timers
from tgbot.tables.model.person import Person
from tgbot.tables.transaction import TableTransaction

NOW = 1_800_000_000.0
CHAT = ChatRef("person", 5)


@pytest.fixture
def store(each_store):
    return each_store


async def muting(store):
    tx = TableTransaction(store, NOW)
    (await tx.get_or(5, Person(id=5))).muted = True
    tx.add_move("t", 0, "skip")
    tx.set_timer("t", NOW + 1)
    ChatWrites.of(tx).repaint(CHAT)
    return tx


async def post(store, name, text):
    tx = TableTransaction(store, NOW)
    ChatWrites.of(tx).post(CHAT, name, Send(screen=Screen(text)))
    await tx.commit()


async def test_a_change_during_a_lease_is_painted_after_it_and_no_sooner_than_its_pace(store):
    await post(store, "page", "first")
    (lease,), *_ = await queue.claim(store, NOW, 10)
    await post(store, "page", "second")
    assert (await queue.claim(store, NOW, 10))[0] == []

    await queue.release(store, lease, b"{}", ready_at=NOW + 3, more=None, finished=["letter:page"])

    assert await queue.claim(store, NOW + 2, 10) == ([], {}, NOW + 3)
    (lease,), *_ = await queue.claim(store, NOW + 3, 10)
    assert [
        OutboxMessage.from_json(outgoing, name).action.screen.text
        for name, outgoing in lease.outbox()
    ] == ["second"]
    assert not lease.follows_lost_call


async def test_a_holder_who_outlives_the_lease_stores_nothing_and_leaves_doubt(store):
    await post(store, "page", "text")
    (late,), *_ = await queue.claim(store, NOW, 10)
    later = NOW + queue.LEASE_SECONDS
    (successor,), *_ = await queue.claim(store, later, 10)
    await queue.release(store, successor, b"new", ready_at=later, more=None)

    await queue.release(store, late, b"old", ready_at=later, more=None)

    (lease,), *_ = await queue.claim(store, later, 10)
    assert successor.follows_lost_call and lease.follows_lost_call and lease.state == b"new"


async def test_a_write_wakes_the_workers_of_its_own_process(store):
    await (await muting(store)).commit()
    async with asyncio.timeout(5):
        await store.alarms[queue.QUEUE].wait(lambda: NOW)
        await store.alarms[timers.TABLES].wait(lambda: NOW + 1)


async def test_a_reminder_wakes_a_chat_and_holds_back_no_change(store):
    await post(store, "page", "text")
    (lease,), *_ = await queue.claim(store, NOW, 10)
    await queue.release(store, lease, b"{}", ready_at=NOW, more=None, wake_at=NOW + 5)
    assert await queue.claim(store, NOW + 1, 10) == ([], {}, NOW + 5)

    await post(store, "page", "newer")
    (lease,), *_ = await queue.claim(store, NOW + 2, 10)
    await queue.claim(store, NOW + 5, 10)  # the reminder falls due during that lease
    await queue.release(store, lease, b"{}", ready_at=NOW + 5, more=None)

    assert (await queue.claim(store, NOW + 5, 10)).leases


async def test_a_process_that_is_behind_paints_whoever_has_tapped_first_and_starves_nobody(store):
    async def change(at, *ids, urgent=()):
        tx = TableTransaction(store, at)
        for id in urgent:
            ChatWrites.of(tx).hurry(ChatRef("person", id), tapped=id == urgent[0])
        for id in ids:
            ChatWrites.of(tx).repaint(ChatRef("person", id))
        await tx.commit()

    await change(100, 1)
    await change(102, 2, 3, 4)
    await change(102.5, 4, 3, urgent=(4, 3))

    leases = (await queue.claim(store, 103, 8)).leases
    assert [lease.chat.id for lease in leases] == [1, 4, 3, 2]

    await change(103.1, 5)
    await change(103.2, 4, urgent=(4,))
    await queue.release(store, leases[1], b"", ready_at=103.3, more=None)
    assert [lease.chat.id for lease in (await queue.claim(store, 103.3, 8)).leases] == [4, 5]
