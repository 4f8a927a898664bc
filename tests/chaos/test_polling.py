import pytest

from tests.chaos.party import Party, Plan
from tests.chaos.rig import eventually, open_rig
from tests.redis_server import free_port
from tests.replicas import RUN
from tgbot.playground.params import Params


@pytest.fixture
async def rig(real_redis, tmp_path):
    async with open_rig(tmp_path, replicas=1, webhook_url=None) as rig:
        yield rig


async def test_polling_takes_over_a_webhook_only_when_told_to(rig):
    (replica,), courier = rig.replicas, rig.telegram.courier
    elsewhere = f"http://127.0.0.1:{free_port()}/telegram"
    courier.set_webhook(Params(url=elsewhere))
    user = rig.telegram.add_user("Оля")
    rig.telegram.say(user, "/start").send()

    replica.start()
    assert await replica.exited() == 1
    assert "--take-over" in replica.log
    assert "Traceback" not in replica.log
    assert courier.url == elsewhere

    replica.command = (*RUN, "--take-over")
    await rig.revive()
    await rig.until(lambda: user.chat.last)
    assert not courier.url


async def test_polling_loses_nothing_across_an_outage_of_redis_and_a_kill(rig):
    (replica,), log = rig.replicas, rig.telegram.log
    await rig.revive()
    party = await Party(rig, Plan("ducks", 2)).sit_down()

    for made, (user, killed) in enumerate(zip(party.users, (False, True), strict=True), 1):
        move = party.tap(user, await party.find_move(user))
        rig.redis.kill()
        polls = log.by_method["getUpdates"]
        (sent,) = move.send()
        # A second poll is the one that would have confirmed the update.
        await rig.until(lambda polls=polls: log.by_method["getUpdates"] >= polls + 2)
        assert not sent.done()
        if killed:
            replica.kill()
        await rig.revive_redis()
        await rig.revive()

        await rig.until(sent.done)
        assert len(await party.moves()) == made
        await eventually(party.shows_the_table)
