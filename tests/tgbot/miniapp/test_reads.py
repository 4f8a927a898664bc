import asyncio

from tgbot.miniapp.reads import SharedReads
from tgbot.tables.model.person import Person
from tgbot.tables.model.table import Table


async def test_those_who_ask_together_share_a_read_and_a_latecomer_reads_again(harness):
    _, (olya, _) = await harness.prod("hotfix", "hotfix")
    reads, table_id = SharedReads(harness.service.core), (await harness.table(olya)).id
    keys = Table.key(table_id), Person.key(olya.id)

    first, gone, second = (asyncio.create_task(reads.of(*keys)) for _ in range(3))
    await asyncio.sleep(0)
    gone.cancel()
    assert (shared := await first) is await second

    await harness.play(olya, "skip")
    later = await reads.of(*keys)
    assert (await shared.table(table_id)).play.state != (await later.table(table_id)).play.state
