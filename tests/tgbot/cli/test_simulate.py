import json

import pytest
from typer.testing import CliRunner

from tests.engine.playouts import GAMES
from tests.tgbot.decks.author import Author
from tgbot.cli import app
from tgbot.decks.edition import built_in_source
from tgbot.games import GAMES as SPECS


def run(game, *options):
    arguments = ["simulate", game, "--players", "2", "--games", "2", *map(str, options)]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def folder_with(tmp_path, source):
    (tmp_path / "ducks").mkdir()
    (tmp_path / "ducks" / "deck.toml").write_text(source, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize("game", GAMES)
def test_json_is_alone_on_stdout_and_progress_on_stderr(game):
    result = run(game, "--json")
    figures = json.loads(result.stdout)
    assert (figures["game"], figures["games"], sum(figures["wins_by_seat"])) == (game, 2, 2)
    assert "Playing" in result.stderr


def test_the_report_has_every_figure():
    report = run("ducks").stdout
    for part in "Game length", "Wins by seat", "1 (starts)", "Drawn rounds", " of 10 ", "r7":
        assert part in report


def test_the_seed_decides_the_figures():
    first, again, other = (
        json.loads(run("ducks", "--json", "--seed", n).stdout) for n in (1, 1, 2)
    )
    assert first == again
    assert first["cards_played"] != other["cards_played"]


def test_a_switch_and_a_time_limit_change_the_games():
    plain, crunch, timed = (
        json.loads(run("prod", "--json", "--players", 5, *more).stdout)
        for more in ([], ["--switch", "crunch"], ["--switch", "crunch", "--minutes", 10])
    )
    assert plain["out_before_first_turn"] > crunch["out_before_first_turn"] == 0
    assert plain["turns_a_round"] > crunch["turns_a_round"] > 0
    assert plain["time_out"] > crunch["time_out"] > 0
    assert timed["minutes"]["most"] < crunch["minutes"]["least"]
    assert (plain["on_time"], timed["switches"]) == (None, ["crunch"])


def test_an_authors_deck_is_played(tmp_path):
    folder = folder_with(tmp_path, built_in_source(SPECS["ducks"]) + "r9 = 9\n")
    assert "r9" in json.loads(run("ducks", "--json", "--deck", folder).stdout)["cards_played"]


def test_a_wrong_deck_gets_its_report(tmp_path):
    folder = folder_with(tmp_path, built_in_source(SPECS["ducks"]) + "g5 = 1\n")
    result = run("ducks", "--json", "--deck", folder)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "deck.toml" in result.stderr and "g5" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "'chess'"),
        (["ducks", "--players", 6], "ducks is for"),
        (["ducks", "--switch", "crunch"], "it has all_bank"),
        (["ducks", "--minutes", 181], "Invalid value"),
        (["ducks", "--games", 0], "Invalid value"),
    ],
)
def test_a_wrong_argument_is_named(arguments, cause):
    result = run(*arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_cards_are_named_with_their_plays_and_wins_and_the_idle_are_listed(tmp_path):
    line = 'doom = { copies = 3, effect = "get_bugs", target = "self", count = 3 }'
    Author(tmp_path).add_card(line, ["uk"], name="Кінець")
    figures = json.loads(run("prod", "--deck", tmp_path, "--json", "--lang", "ru").stdout)
    doom, bug = figures["cards"]["doom"], figures["cards"]["infra_bug"]
    assert doom == {
        "name": "Кінець",
        "copies": 3,
        "played": 0,
        "plays_per_copy": 0,
        "round_wins": None,
    }
    assert bug["name"] == "Баг Infra" and 0 < bug["round_wins"] <= 1
    assert bug["plays_per_copy"] == round(bug["played"] / 9 / figures["total_rounds"], 3)
    report = run("prod", "--deck", tmp_path).stdout
    assert "Infra Bug" in report and "Кінець" in report.partition("Never played:")[2]
