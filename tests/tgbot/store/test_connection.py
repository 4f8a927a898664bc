import asyncio

import pytest

from tgbot.store import Store, StoreAwayError, signals


@pytest.fixture
async def store(redis_url):
    store = Store.at(redis_url, bot_id=1)
    yield store
    await store.close()


async def test_each_caller_gets_its_own_reply_whatever_happens_to_the_others(store):
    commands = [("ECHO", "a"), ("NO-SUCH-COMMAND",), ("ECHO", "cancelled"), ("ECHO", "b")]
    calls = [asyncio.create_task(store.call(*command)) for command in commands]
    await asyncio.sleep(0)
    calls[2].cancel()

    first, refused, cancelled, last = await asyncio.gather(*calls, return_exceptions=True)

    assert (first, last) == (b"a", b"b")
    assert isinstance(refused, StoreAwayError) and isinstance(cancelled, asyncio.CancelledError)


async def test_a_late_reply_is_never_taken_for_the_next_commands(real_redis, store, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tgbot.store.connection.TIMEOUT", 0.05)
        with pytest.raises(StoreAwayError, match="TimeoutError"):
            await store.call("BLPOP", "nothing", 30)

    assert await store.call("ECHO", "next") == b"next"


async def test_a_subscriber_closes_at_any_step_of_its_start():
    for steps in range(15):
        subscriber = signals.Subscriber(Store.at(None, 1), lambda *_: None)
        subscriber.add("a")
        for _ in range(steps):
            await asyncio.sleep(0)
        await asyncio.wait_for(subscriber.close(), 20)


async def test_a_command_that_can_wait_travels_with_the_next_one_or_alone_in_the_end(each_store):
    early = asyncio.create_task(each_store.call("SET", "a", 1, within=60))
    for _ in range(20):
        await asyncio.sleep(0)
    assert not early.done()

    assert await each_store.call("GET", "a") == b"1" and await early
    assert await each_store.call("INCR", "a", within=0.001) == 2
