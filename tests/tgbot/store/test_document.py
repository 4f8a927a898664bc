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
    assert table.format == 7 and former == stored("table")


@pytest.mark.parametrize(
    "change",
    [{"format": 0}, {"format": 4}, {"format": [1]}, {"seats": 7}, {"seats": [{}]}, {"new": 1}],
    ids=str,
)
def test_a_damaged_or_newer_document_is_unreadable_and_not_quoted(change):
    with pytest.raises(UnreadableError, match=r"^table:t: ") as caught:
        Table.from_json(json.dumps(stored("table") | change), "t")
    assert stored("table")["play"]["seed"] not in str(caught.value)


@pytest.mark.parametrize(
    ("play", "by_limit"),
    [
        ({"last_call": True, "ends_at": 5.0}, True),
        ({"last_call": True, "ends_at": 5.0, "last_caller": 1}, False),
        ({"last_call": True}, False),
        ({"ends_at": 5.0}, False),
    ],
)
def test_format_4_of_a_table_still_tells_what_called_its_last_round(play, by_limit):
    keys = read_sample("bot-5.json")["keys"]
    tables = (json.loads(value[1]) for key, value in keys.items() if key.startswith("table:"))
    table = next(each for each in tables if each["play"])
    table["play"] |= {"last_call": False, "ends_at": None, "last_caller": None} | play
    assert Table.open(json.dumps(table), "")[0].play.by_limit is by_limit
