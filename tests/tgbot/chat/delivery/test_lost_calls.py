"""A call whose outcome the bot never learns, or never stores."""

from contextlib import contextmanager

from tests.tgbot.harness import hand, ways_to_move
from tgbot.chat.delivery import queue
from tgbot.chat.delivery.job import RETRY_SECONDS
from tgbot.playground import Fault
from tgbot.store import StoreAwayError

BUG = "infra_bug"


@contextmanager
def dying_after_each_call(monkeypatch):
    async def never(*_, **__):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(queue, "release", never)
        yield


async def menu_landed_unnoticed(harness, monkeypatch):
    """The chat shows a look. What is stored is the top menu, both as shown and as wanted."""
    _, (_, taras) = await harness.prod("hotfix", "hotfix")
    top = hand(taras).text
    with dying_after_each_call(monkeypatch):
        await harness.tap(taras, taras.chat.button("Table"))
    await harness.tap(taras, taras.chat.button("Back"))
    assert hand(taras).text != top
    return taras, top


async def test_an_edit_that_landed_just_before_a_crash_is_undone(harness, monkeypatch):
    taras, top = await menu_landed_unnoticed(harness, monkeypatch)
    await harness.wait(queue.LEASE_SECONDS)
    assert hand(taras).text == top


async def test_the_doubt_outlives_a_holder_that_cannot_read_the_chat(harness, monkeypatch, logs):
    taras, top = await menu_landed_unnoticed(harness, monkeypatch)
    key = f"{harness.store.prefix}person:{taras.id}"
    stored = await harness.store.call("SET", key, "{", "GET")
    await harness.wait(queue.LEASE_SECONDS)
    logs.clear()

    await harness.store.call("SET", key, stored)
    await harness.store.call("DEL", harness.store.prefix + "due:timers")
    await harness.wait(RETRY_SECONDS)

    assert hand(taras).text == top


async def window_ahead(harness):
    _, (olya, _, ira, max_) = await harness.prod(BUG, "", BUG, BUG)
    return olya, ira, max_


async def test_the_true_hand_comes_below_a_notification_sent_just_before_a_crash(
    harness, monkeypatch
):
    olya, ira, max_ = await window_ahead(harness)
    with dying_after_each_call(monkeypatch):
        await harness.play(olya, "attack.infra.1.x1")
    await harness.play(max_, "throw.infra")

    await harness.wait(queue.LEASE_SECONDS)

    assert "Max throws in" in ira.chat.last.text and not ways_to_move(ira)


async def test_the_true_hand_comes_below_a_notification_whose_answer_was_lost(harness):
    olya, ira, max_ = await window_ahead(harness)
    harness.telegram.faults.fail_next(Fault("garbage", landed=True), chat=ira.chat)
    await harness.play(olya, "attack.infra.1.x1")
    await harness.play(max_, "throw.infra")

    await harness.wait(1)

    assert "Max throws in" in ira.chat.last.text and not ways_to_move(ira)


async def test_a_message_is_not_sent_again_because_redis_was_away_just_then(harness, monkeypatch):
    (olya,) = await harness.people(1)
    release, outages = queue.release, [StoreAwayError] * 2

    async def flaky(*arguments, **details):
        if outages:
            raise outages.pop()
        await release(*arguments, **details)

    monkeypatch.setattr(queue, "release", flaky)
    monkeypatch.setattr("tgbot.chat.delivery.worker.RELEASE_PAUSE", 0)
    await harness.say(olya, "/help")
    await harness.wait(queue.LEASE_SECONDS)

    assert len(olya.chat.bot_messages) == 2 and not outages
