import pytest
from typer.testing import CliRunner

from tests.tgbot.decks.author import Author
from tgbot.cli import deck, deck_app


def run(*arguments, **env):
    return CliRunner().invoke(deck_app, list(map(str, arguments)), env={"DECK_DIR": None} | env)


@pytest.fixture
def sketches(monkeypatch):
    """Drawing has its own tests, and a whole deck takes half a minute."""
    monkeypatch.setattr(
        deck, "draw", lambda _game, _edition, name, locale: f"{name} {locale}".encode()
    )


def test_export_edit_check(tmp_path):
    assert run("export", tmp_path).exit_code == 0
    assert "prod: no mistakes; the same as the built-in deck" in run("check", tmp_path).stdout
    author = Author(tmp_path, exported=False)
    author.add_card()
    assert "prod: no mistakes; your own deck" in run("check", tmp_path).stdout

    again = run("export", tmp_path)
    assert again.exit_code == 1 and "would be overwritten" in again.stderr

    author.replace("prod/uk.ftl", "card-pizza", "card-piza")
    checked = run("check", tmp_path)
    assert checked.exit_code == 1
    assert checked.stderr.count("uk.ftl") == len(checked.stderr.splitlines()) == 2


def test_pictures_are_of_the_deck_in_deck_dir(tmp_path, sketches):
    Author(tmp_path / "mine").add_card()
    out = tmp_path / "out"
    result = run("pictures", "--lang", "EN", "--out", out, DECK_DIR=str(tmp_path / "mine"))
    assert result.exit_code == 0
    assert (out / "prod/card-pizza.png").read_text() == "card-pizza en"
    assert len(list(out.glob("prod/*.png"))) == 75 + 1 + 1
    assert len(list(out.glob("ducks/*.png"))) == 27 + 3


def test_bad_arguments_are_named(tmp_path, sketches):
    file = tmp_path / "file"
    file.touch()
    for arguments, cause in [
        (["pictures", "--lang", "ua", "--out", tmp_path], "'ua' is none of uk, ru, en"),
        (["pictures", "--out", file], "--out"),
        (["pictures", "--out", tmp_path, "--deck", tmp_path / "no"], "cannot open this folder"),
        (["export", file], "cannot write here"),
        (["check", file], "cannot open this folder"),
    ]:
        result = run(*arguments, NO_COLOR="1", TERM="dumb")
        assert result.exit_code in (1, 2) and cause in result.stderr
