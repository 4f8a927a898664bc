"""One compare-and-set write."""

import pytest

from tgbot.store import ConflictError, RepeatedUpdateError, Transaction, timers
from tgbot.support.clock import DAY
from tgbot.tables.model.person import Person
from tgbot.tables.model.table import Table
from tgbot.tables.transaction import TableTransaction

NOW = 1_800_000_000.0


@pytest.fixture
def store(each_store):
    return each_store


async def muting(store):
    tx = TableTransaction(store, NOW)
    (await tx.get_or(5, Person(id=5))).muted = True
    tx.add_move("t", 0, "skip")
    tx.set_timer("t", NOW + 1)
    return tx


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
    tx = TableTransaction(store, NOW)
    await tx.get_or(5, Person(id=5))
    await tx.commit()
    assert await store.call("KEYS", "*") == []


async def test_a_timer_is_leased_to_one_claimer_and_comes_back_unless_set_again(store):
    await (await muting(store)).commit()

    claims = [await timers.claim(store, NOW + after, 10) for after in (0, 1, 2, 4)]

    assert [list(claim.due[timers.TABLES]) for claim in claims] == [[], ["t"], [], ["t"]]
    assert claims[0].next_due == NOW + 1 and claims[0].tables == 1


async def test_a_write_fails_if_something_that_it_only_read_has_changed(store):
    tx = TableTransaction(store, NOW)
    await tx.get(Person, 5)
    tx.put(6, Person(id=6))
    await (await muting(store)).commit()

    with pytest.raises(ConflictError):
        await tx.commit()


async def test_what_is_put_once_is_never_replaced(store):
    for number in (5, 6):
        tx = TableTransaction(store, NOW)
        tx.put_once("one", Person(id=number))
        await tx.commit()
    assert (await TableTransaction(store, NOW).get(Person, "one")).id == 5


async def test_a_receipt_that_comes_after_its_tables_end_does_not_stay(store):
    tx = TableTransaction(store, NOW)
    tx.add_receipt("gone", 1, 5, NOW)
    await tx.commit()
    assert await store.call("TTL", f"{store.prefix}shown:gone") > DAY


async def test_only_a_reader_shares_a_table_that_was_just_written(harness):
    _, (olya, _) = await harness.game()
    name = (await harness.table(olya)).id

    async def read(**how):
        return await Transaction(harness.store, NOW, **how).get(Table, name)

    shared, own = await read(read_only=True), await read()
    assert shared is await read(read_only=True) and own is not shared and own == shared

    own.locale = "ru"  # as another process would write it
    await harness.store.call("SET", harness.store.prefix + Table.key(name), own.to_json())
    assert (await read(read_only=True)).locale == "ru"
