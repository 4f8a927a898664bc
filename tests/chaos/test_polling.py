import pytest

from tests.chaos.cluster import eventually, open_cluster
from tests.chaos.party import Party, Plan
from tests.redis_server import free_port
from tests.replicas import RUN
from tgbot.playground.params import Params


@pytest.fixture
async def cluster(real_redis, tmp_path):
    async with open_cluster(tmp_path, replicas=1, webhook_url=None) as cluster:
        yield cluster


async def test_polling_takes_over_a_webhook_only_when_told_to(cluster):
    (replica,), update_sender = cluster.replicas, cluster.telegram.update_sender
    elsewhere = f"http://127.0.0.1:{free_port()}/telegram"
    update_sender.set_webhook(Params(url=elsewhere))
    user = cluster.telegram.add_user("Оля")
    cluster.telegram.say(user, "/start").send()

    replica.start()
    assert await replica.exited() == 1
    assert "--take-over" in replica.log
    assert "Traceback" not in replica.log
    assert update_sender.url == elsewhere

    replica.command = (*RUN, "--take-over")
    await cluster.revive()
    await cluster.until(lambda: user.chat.last)
    assert not update_sender.url


async def test_polling_loses_nothing_across_an_outage_of_redis_and_a_kill(cluster):
    (replica,), log = cluster.replicas, cluster.telegram.log
    await cluster.revive()
    party = await Party(cluster, Plan("ducks", 2)).sit_down()

    for made, (user, killed) in enumerate(zip(party.users, (False, True), strict=True), 1):
        move = party.tap(user, await party.find_move(user))
        cluster.redis.kill()
        polls = log.by_method["getUpdates"]
        (sent,) = move.send()
        # A second poll is the one that would have confirmed the update.
        await cluster.until(lambda polls=polls: log.by_method["getUpdates"] >= polls + 2)
        assert not sent.done()
        if killed:
            replica.kill()
        await cluster.revive_redis()
        await cluster.revive()

        await cluster.until(sent.done)
        assert len(await party.moves()) == made
        await eventually(party.shows_the_table)
