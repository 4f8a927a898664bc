"""Two real processes on one Redis. They are slow to start, so the tests hand them on."""

import asyncio
import signal

import pytest
import pytest_asyncio

from tests import redis_server
from tests.chaos import checks
from tests.chaos.cluster import eventually, open_cluster
from tests.chaos.party import Party, Plan
from tests.chaos.recovery import kill_mid_call
from tests.chaos.storm import Storm
from tests.engine.prod.position import GAME, Position
from tests.replicas import PATIENCE
from tests.tgbot.harness import lobby_button, trophies
from tgbot.playground import Fault
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.tables.model.table import Table

pytestmark = [
    pytest.mark.e2e,
    pytest.mark.skipif(not redis_server.INSTALLED, reason="needs redis-server on PATH"),
    pytest.mark.asyncio(loop_scope="module"),
]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    async with open_cluster(folder, throw_in_seconds=600, log_level="debug") as cluster:
        cluster.early_bird = cluster.telegram.add_user("Early")
        cluster.telegram.say(cluster.early_bird, "/start").send()
        yield cluster


@pytest_asyncio.fixture(loop_scope="module")
async def cluster(shared_cluster):
    await shared_cluster.revive()
    yield shared_cluster
    shared_cluster.telegram.faults.clear()


async def a_move(cluster):
    """A game, and the update of its first move, not yet delivered."""
    party = await Party(cluster, Plan("ducks", 2)).sit_down()
    first = party.users[0]
    return party, party.tap(first, await party.find_move(first)).update


async def at_once(cluster, *updates):
    """One update to each replica."""
    pairs = zip(updates, cluster.replicas, strict=True)
    results = await asyncio.gather(*(cluster.telegram.deliver(u, to.webhook) for u, to in pairs))
    assert all(result.acknowledged for result in results)


async def test_replicas_that_start_together_both_serve_and_drop_no_update(cluster):
    await cluster.until(lambda: cluster.early_bird.chat.last)
    calls = [call for call in cluster.telegram.log.calls if call.method.endswith("Webhook")]
    assert {(call.method, call.params["url"]) for call in calls} == {
        ("setWebhook", cluster.telegram.update_sender.url)
    }
    assert [await replica.health() for replica in cluster.replicas] == [200, 200]


async def test_a_move_applies_once_however_often_and_wherever_it_arrives(cluster):
    party, update = await a_move(cluster)
    for _ in range(2):
        await at_once(cluster, update, update)
    assert len(await party.moves()) == 1
    first, *others = sorted(cluster.answers_to(update))
    assert (first, len(others)) == ("", 3)
    assert set(others) <= checks.REPEATED


async def test_a_command_that_reaches_both_replicas_at_once_applies_once(cluster):
    party = Party(cluster, Plan("ducks", 1))
    await party.open_lobby()
    (host,) = party.users
    update = cluster.telegram.say(host, "/addbot", party.group).update
    await at_once(cluster, update, update)
    uow = cluster.uow()
    (table,) = await uow.tables(await uow.person(host.id))
    assert len(table.seats) == 2


async def test_of_two_racing_throw_ins_one_wins_and_the_other_keeps_the_card(cluster):
    party = await Party(cluster, Plan("prod", 4)).sit_down()

    async def set_position(uow):
        table = await uow.table(party.dealt.id)
        table.play.state = GAME.dump(Position("backend_bug", "", "infra_bug", "infra_bug").state)
        uow.touch(table)
        return table

    table = await cluster.core.transact(set_position)
    await eventually(party.shows_the_table)
    attacker, _, *throwers = sorted(party.users, key=lambda user: table.place_of(user.id))
    await party.tap(attacker, await party.find_move(attacker, "attack"))

    throws = [party.tap(user, await party.find_move(user, "throw")).update for user in throwers]
    await at_once(cluster, *throws)

    won, lost = sorted(party.taps[-2:], key=lambda tap: tap.answers)
    assert won.answers == [""]
    assert lost.answers[0] in {
        translator_for(locale)("refusal-window-closed") for locale in LOCALES
    }
    assert (await party.moves())[1:] == [(won.seat, "throw.infra")]
    edition = await cluster.core.decks.of(table)
    state = GAME.load((await party.table()).play.state, edition.deck)
    assert (len(state.hands[won.seat]), len(state.hands[lost.seat])) == (0, 1)


async def test_the_storm_notices_a_game_that_does_not_end_and_a_chat_that_is_untrue(cluster):
    party, _ = await a_move(cluster)
    await eventually(party.shows_the_table)
    party.screen(party.users[0].chat).markup.pop()
    assert not await party.shows_the_table()

    storm = Storm(cluster, seed=0)
    assert not await storm.play(Party(cluster, Plan("ducks", 2)), within=0)
    assert "the game did not end" in storm.violations[0]


async def test_with_no_trouble_a_game_and_its_rematch_have_exactly_one_trophy_each(cluster):
    party = Party(cluster, Plan("ducks", 2, invited=True, rematch=True))
    assert await Storm(cluster, seed=0).play(party, within=PATIENCE)
    for chat in party.chats:
        await cluster.until(lambda chat=chat: party.rematch.trophies(chat), chat)
        assert len(trophies(chat)) == 2


async def refused_for_now(cluster, update):
    for replica in cluster.replicas:
        result = await cluster.telegram.deliver(update, replica.webhook)
        assert (result.status, result.headers["Retry-After"]) == (503, "1")
        assert await replica.health() == 503


async def test_while_redis_is_down_updates_are_put_off_and_then_go_through(cluster):
    party, update = await a_move(cluster)
    cluster.redis.kill()
    try:
        await refused_for_now(cluster, update)
        sent = cluster.telegram.update_sender.send(update)
    finally:
        await cluster.revive_redis()
    for replica in cluster.replicas:
        await replica.healthy()
    assert (await sent).acknowledged
    assert len(await party.moves()) == 1
    await eventually(party.shows_the_table)


async def test_a_redis_that_hangs_is_not_waited_for(cluster):
    party, update = await a_move(cluster)
    cluster.redis.process.send_signal(signal.SIGSTOP)
    try:
        result = await cluster.telegram.deliver(update)
    finally:
        cluster.redis.process.send_signal(signal.SIGCONT)
    assert result.status == 503
    assert (await cluster.telegram.update_sender.send(update)).acknowledged
    assert len(await party.moves()) == 1


async def test_logs_hold_no_token_secret_or_hand_even_when_things_fail(cluster):
    party, update = await a_move(cluster)
    for kind in ("5xx", "garbage", "429"):
        cluster.telegram.faults.fail_next(Fault(kind, retry_after=0), chat=party.users[0].chat)
    await cluster.telegram.update_sender.send(update)
    await eventually(party.shows_the_table)

    key = cluster.store.prefix + Table.key(party.dealt.id)
    cluster.redis.client.set(key, cluster.redis.client.get(key)[:-1])
    await party.tap(party.users[1], party.choices(party.users[1])[0])
    cluster.redis.client.delete(key)
    echo = {"update_id": 1, "message": {"text": party.users[0].chat.last.text}}
    await cluster.telegram.deliver(echo)

    log = "".join(replica.log for replica in cluster.replicas)
    for complaint in ("a call failed", "cannot be read", "does not validate"):
        assert complaint in log
    assert not list(checks.leaks(log, cluster.secrets | {"a seed": party.dealt.play.seed}))


@pytest.mark.parametrize("survivor", [True, False], ids=["the other", "the restarted one"])
async def test_after_a_kill_mid_call_a_replica_fires_timers_and_repaints(cluster, survivor):
    # It returns only once the computer has answered and every chat shows that.
    await kill_mid_call(cluster, tables=2, survivor=survivor)
    assert sum(replica.alive for replica in cluster.replicas) == 1


async def test_sigterm_finishes_the_update_in_hand_and_leaves_the_webhook(shared_cluster):
    cluster = shared_cluster
    last, other = cluster.replicas
    other.kill()
    await cluster.revive(last)
    telegram, party = cluster.telegram, Party(cluster, Plan("ducks", 1))
    await party.open_lobby()
    guest = telegram.add_user("Latecomer")
    party.group.statuses[guest.id] = "member"
    join = telegram.tap(guest, lobby_button(party.screen(party.group), "join"))

    # Joining asks Telegram who is in the group, which holds the update open.
    telegram.faults.hang_seconds = 1
    telegram.faults.fail_next(Fault("timeout"), method="getChatMember")
    delivery = asyncio.create_task(telegram.deliver(join.update, last.webhook))
    await cluster.hanging_call(party.group)
    assert await last.terminate() == 0
    telegram.faults.hang_seconds = 60

    assert (await delivery).acknowledged
    assert "Latecomer" in party.screen(party.group).text
    assert telegram.update_sender.url
