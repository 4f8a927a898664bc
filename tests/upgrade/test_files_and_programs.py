"""Records, decks, sheets, `simulate --json` and programs on `engine`, as a release left them."""

import json

import pytest
from typer.testing import CliRunner

from tests.upgrade import engine_program
from tests.upgrade.snapshot import SAMPLES, read_sample
from tgbot.cli import app


def stolyk(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize("record", sorted((SAMPLES / "records").iterdir()), ids=lambda p: p.stem)
def test_a_record_replays_to_the_result_that_it_states(record):
    assert "the result is as recorded" in stolyk("replay", record)


def test_a_deck_folder_reads_as_the_same_deck():
    report = stolyk("deck", "check", SAMPLES / "decks")
    assert "(5ff876c0e906e37b)" in report and "(4946eca5e8ea01de)" in report


@pytest.mark.parametrize(
    "sheet",
    [*sorted((SAMPLES / "sheets").iterdir()), SAMPLES / "store-1" / "Office.xlsx"],
    ids=lambda path: path.name,
)
def test_a_sheet_reads_as_the_same_deck(sheet, tmp_path):
    stolyk("deck", "import", sheet, tmp_path / "decks")
    digest = "0302c59a0e3d37e5" if sheet.name.startswith("built-in") else "8001b5db938baace"
    assert f"({digest})" in stolyk("deck", "check", tmp_path / "decks")


def test_simulate_keeps_the_keys_of_its_json():
    def keys(figures):
        for key, value in figures.items():
            yield key, type(value)
            if key in ("moves", "rounds"):
                yield from ((f"{key}.{part}", None) for part in value)

    now = json.loads(stolyk("simulate", "prod", "--games", 3, "--players", 3, "--json"))
    assert set(keys(now)) >= set(keys(read_sample("simulate.json")))


def test_a_program_on_the_engine_plays_the_same_games_move_for_move():
    now, then = engine_program.results(), read_sample("engine.json")
    for name, result in now.items():
        del result["view"][len(then[name]["view"]) :]  # a view may gain fields at its end
    assert now == then
