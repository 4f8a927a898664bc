"""A short storm, and proof that each of its checks can fail."""

import asyncio
from copy import copy
from dataclasses import replace

import pytest

from engine.game import Outcome
from tests import redis_server
from tests.chaos import checks
from tests.chaos.cluster import open_cluster
from tests.chaos.party import Plan, Tap
from tests.chaos.storm import SETTINGS, Storm

pytestmark = pytest.mark.skipif(not redis_server.INSTALLED, reason="needs redis-server on PATH")

PLANS = [
    Plan("ducks", 2),
    Plan("ducks", 2, computers=1, timed=True),
    Plan("ducks", 1, computers=2, solo=True),
    Plan("prod", 2, shut="muted"),
    Plan("prod", 2, computers=1),
    Plan("prod", 2, computers=1, quick=False, invited=True, easy=True, switched=True, last=True),
]


@pytest.fixture(scope="module")
def storm(tmp_path_factory):
    async def blow():
        async with open_cluster(tmp_path_factory.mktemp("storm"), **SETTINGS) as cluster:
            storm = Storm(cluster, seed=1, lull=1.5, hang_seconds=0.1)
            await storm.run(PLANS)
            return storm

    return asyncio.run(blow())


@pytest.fixture
def evidence(storm):
    """Of an untimed game of Ducks for two, to tamper with."""
    sound = storm.evidence[0]
    party = copy(sound.party)
    party.taps = list(party.taps)
    return replace(sound, party=party, stats=dict(sound.stats))


def verdict(evidence):
    return "\n".join(checks.violations(evidence))


def test_a_short_storm_breaks_no_guarantee(storm):
    assert storm.violations == []
    assert storm.counts["games ended"] == len(PLANS)
    for trouble in ("kills of a replica", "kills of Redis", "updates repeated"):
        assert storm.counts[trouble]
    assert storm.counts["Bot API calls that failed"]


def test_a_record_with_another_result_is_caught(evidence):
    evidence.record = evidence.record.model_copy(update={"outcome": Outcome((0, 1), (-1, -1))})
    assert "does not replay" in verdict(evidence)


def test_a_lost_move_is_caught(evidence):
    evidence.party.taps.append(Tap(0, 10_000, "quack", [""]))
    assert "an acknowledged move is not in the record" in verdict(evidence)


def test_a_doubled_move_is_caught(evidence):
    taps = evidence.party.taps
    taps[0] = taps[0]._replace(answers=["", ""])
    assert "applied twice" in verdict(evidence)


def test_a_move_that_was_refused_and_yet_made_is_caught(evidence):
    evidence.party.taps = [tap._replace(answers=["No."]) for tap in evidence.party.taps]
    assert "nobody was told of" in verdict(evidence)


def test_a_doubled_seat_is_caught(evidence):
    evidence.party.plan = Plan("ducks", 1)
    assert "2 seats were dealt" in verdict(evidence)


def test_a_game_counted_twice_or_never_is_caught(evidence):
    user = evidence.party.users[0].id
    evidence.stats[user] = evidence.stats[user].model_copy(deep=True)
    evidence.stats[user].by_game["ducks"].games += 1
    evidence.ladder = {}
    assert "in stats" in verdict(evidence)
    assert "in the ladder" in verdict(evidence)


@pytest.mark.parametrize("chat", [0, -1], ids=["private", "group"])
def test_a_chat_that_ends_on_anything_but_the_result_is_caught(evidence, monkeypatch, chat):
    monkeypatch.setattr(evidence.party.chats[chat].last, "html", "Your move")
    assert "does not end on the result" in verdict(evidence)


@pytest.mark.parametrize("line", ["url: /bot1:s3cret", "🔴7 ⭐2", "attack infra_bug"])
def test_a_secret_or_a_card_in_a_log_is_caught(line):
    assert list(checks.leaks(line, {"the token": "s3cret"}))


@pytest.mark.parametrize("line", ['{"level": "error"}', "Traceback (most recent call last):"])
def test_an_error_in_a_log_is_caught(line):
    assert list(checks.errors(f'{{"level": "warning"}}\n{line}')) == [
        f"the log holds an error: {line}"
    ]
