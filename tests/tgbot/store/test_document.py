"""Each kind of document counts its formats by itself."""

import json

import pytest

from tests.upgrade.snapshot import read_sample
from tgbot.store import UnreadableError
from tgbot.tables.model.table import Table
from tgbot.tables.standings.stats import Stats

KEYS = read_sample("bot-1.json")["keys"]


def stored(kind):
    return next(json.loads(value[1]) for key, value in KEYS.items() if key.startswith(f"{kind}:"))


def test_a_kind_that_has_not_changed_is_written_as_the_first_release_wrote_it():
    document, former = Stats.open(json.dumps(stored("stats")), "")
    assert former is None and json.loads(document.to_json()) == stored("stats")


def test_an_older_format_comes_with_its_stored_form():
    table, former = Table.open(json.dumps(stored("table")), "")
    assert table.format == 4 and former == stored("table")


@pytest.mark.parametrize(
    "change",
    [{"format": 0}, {"format": 4}, {"format": [1]}, {"seats": 7}, {"seats": [{}]}, {"new": 1}],
    ids=str,
)
def test_a_damaged_or_newer_document_is_unreadable_and_not_quoted(change):
    with pytest.raises(UnreadableError, match=r"^table:t: ") as caught:
        Table.from_json(json.dumps(stored("table") | change), "t")
    assert stored("table")["play"]["seed"] not in str(caught.value)
