"""Proof that each check of a night can fail. `make chaos` plays nights in a storm."""

import re
from collections import defaultdict
from types import SimpleNamespace

import pytest

from tests.chaos import night
from tests.chaos.party import Tap
from tests.tgbot.conftest import harness, harness_with, logs
from tests.tgbot.nights.evening import Evening

__all__ = ["harness", "harness_with", "logs"]


@pytest.fixture
async def evidence(harness):
    evening = await (await Evening.of(harness, 6)).begin()
    first = (await evening.night()).tables[0].id
    tables = {first: set((await evening.tables())[0])}
    await evening.finish()
    party = SimpleNamespace(
        cluster=harness,
        group=evening.group,
        users=evening.users,
        plan=night.NightPlan("ducks", 6),
        tables=tables,
        taps=defaultdict(list),
    )
    found = await night.NightEvidence.of(party)
    assert night.violations(found) == []
    return found


def verdict(evidence):
    return "\n".join(night.violations(evidence))


async def test_a_heat_that_is_dealt_or_counted_twice_is_caught(evidence):
    guest = evidence.night.guests[0]
    guest.results.append(guest.results[0]._replace(points=24))
    evidence.night.heat += 1
    evidence.champions = evidence.champions * 2
    evidence.seated = ["another"]
    for fault in ("4 heats", "19 results", "has 4 results", "in stats", "champions", "still sit"):
        assert fault in verdict(evidence)


async def test_a_lost_or_doubled_move_and_a_wrong_last_message_are_caught(evidence):
    (table,) = evidence.records
    evidence.party.taps[table].append(Tap(0, 10_000, "quack", ["", ""]))
    for chat in (evidence.party.group, evidence.party.users[0].chat):
        for message in [each for each in chat.bot_messages if re.search("🏆|🏁", each.text)]:
            del chat.by_id[message.id]
    for fault in ("not in the record", "applied twice", "exactly one 🏆"):
        assert fault in verdict(evidence)
    assert verdict(evidence).count("does not end on the champion") == 2
