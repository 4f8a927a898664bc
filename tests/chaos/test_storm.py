"""A short storm, and proof that each of its checks can fail."""

import asyncio
from copy import copy
from dataclasses import replace

import pytest

from engine.game import Outcome
from tests import redis_server
from tests.chaos import checks
from tests.chaos.cluster import open_cluster
from tests.chaos.party import LATECOMER, Arrival, Plan, Tap
from tests.chaos.storm import SETTINGS, Storm
from tgbot.playground.markup import parse_html

pytestmark = [
    pytest.mark.e2e,
    pytest.mark.skipif(not redis_server.INSTALLED, reason="needs redis-server on PATH"),
]

PLANS = [
    Plan("ducks", 2),
    Plan("ducks", 2, computers=1, latecomer="at once", rematch=True),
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


def to_tamper_with(sound):
    party = copy(sound.party)
    party.taps = list(party.taps)
    return replace(sound, party=party, stats=dict(sound.stats))


@pytest.fixture
def evidence(storm):
    """Of an untimed game of Ducks for two."""
    return to_tamper_with(storm.evidence[0])


@pytest.fixture
def joined(storm):
    """Of a game in which a latecomer got a seat."""
    return to_tamper_with(storm.evidence[1])


@pytest.fixture
def rematch(storm):
    """Of that game's rematch."""
    return to_tamper_with(storm.evidence[2])


def verdict(evidence):
    return "\n".join(checks.violations(evidence))


def test_a_short_storm_breaks_no_guarantee(storm):
    assert storm.violations == []
    assert storm.counts["games ended"] == len(PLANS) + 1
    assert storm.counts["games that were rematches"] == storm.counts["latecomers who got one"] == 1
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


def test_a_latecomer_who_is_forgotten_is_caught(joined, monkeypatch):
    trophy = joined.party.trophy
    monkeypatch.setattr(trophy, "formatted", parse_html(trophy.html.replace(LATECOMER, "Robot")))
    assert "the latecomer got no seat" in verdict(joined)


def test_a_latecomer_who_is_seated_in_mid_round_is_caught(joined):
    last = len(joined.record.moves) - 1
    joined.party.arrival = Arrival(last, last)
    assert "no round began after they asked" in verdict(joined)


def test_a_computer_that_plays_on_in_a_latecomers_seat_is_caught(joined, monkeypatch):
    # Only the first seat is sure to have moved, so it plays the computer's.
    party, first_move = joined.party, joined.record.moves[0][1]
    party.dealt = party.dealt.model_copy(deep=True)
    party.dealt.seats[0].robot = 2
    party.taps = [tap for tap in party.taps if tap.decision]
    monkeypatch.setattr(checks, "_made_by_a_computer", lambda *_: {first_move})
    complaint = "nobody was told of is in the record: (0, 0,"
    assert complaint not in verdict(joined)
    joined.seat_due_by = lambda: 0
    assert complaint in verdict(joined)


def test_a_result_that_a_rematch_has_replaced_is_caught(joined, monkeypatch):
    for message in joined.party.results(joined.party.latecomer.chat):
        monkeypatch.setattr(message, "markup", [])
    assert "does not end on the result" in verdict(joined)


def test_a_rematch_on_other_terms_or_with_the_same_cards_is_caught(rematch):
    dealt, earlier = rematch.party.dealt, rematch.earlier
    rematch.party.dealt = dealt.model_copy(update={"options": dealt.options.with_timer(30)})
    assert "the rematch was of" in verdict(rematch)
    rematch.earlier = replace(earlier, record=rematch.record)
    assert "the same cards" in verdict(rematch)


def test_a_second_table_from_racing_taps_on_rematch_is_caught(rematch):
    rematch.open_tables = {"another"}
    assert "still sit at" in verdict(rematch)


def test_a_latecomer_who_is_counted_for_only_one_of_two_games_is_caught(rematch):
    user = rematch.earlier.party.latecomer.id
    rematch.stats[user] = rematch.stats[user].model_copy(deep=True)
    rematch.stats[user].by_game["ducks"].games = 1
    assert f"{LATECOMER} has games and wins (1, " in verdict(rematch)


def test_a_second_trophy_or_one_for_no_game_is_caught(rematch, monkeypatch):
    group, first = rematch.party.group, rematch.earlier.party.trophy
    monkeypatch.setitem(group.by_id, 0, replace(first, html="🏆 Someone else"))
    assert "2 different 🏆" in verdict(rematch)
    monkeypatch.setitem(group.by_id, 0, replace(first, markup=[]))
    assert "a game that was not played" in verdict(rematch)


@pytest.mark.parametrize("line", ["url: /bot1:s3cret", "🔴7 ⭐2", "attack infra_bug"])
def test_a_secret_or_a_card_in_a_log_is_caught(line):
    assert list(checks.leaks(line, {"the token": "s3cret"}))


@pytest.mark.parametrize("line", ['{"level": "error"}', "Traceback (most recent call last):"])
def test_an_error_in_a_log_is_caught(line):
    assert list(checks.errors(f'{{"level": "warning"}}\n{line}')) == [
        f"the log holds an error: {line}"
    ]
