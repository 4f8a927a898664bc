from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from tests.tgbot.decks.author import Author
from tgbot.cli import deck, deck_app

OFFICE = Path(__file__).parent.parent / "decks" / "office.csv"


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
    assert checked.stderr.count("uk.ftl") == len(checked.stderr.splitlines()) == 1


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


def test_a_sheet_becomes_a_folder_that_passes_and_a_sheet_again(tmp_path):
    mine, book = tmp_path / "mine", tmp_path / "mine" / "deck.xlsx"
    imported = run("import", OFFICE, mine)
    assert imported.exit_code == 0 and "Дія: Ти отримуєш Баг." in imported.stdout
    assert sorted(path.name for path in (mine / "prod").iterdir()) == ["deck.toml", "uk.ftl"]
    assert run("sheet", book, "--deck", mine).exit_code == 0
    assert "it exists" in run("sheet", book, NO_COLOR="1", TERM="dumb", COLUMNS="300").stderr

    checked = run("check", mine)
    assert checked.exit_code == 0 and f"warning: {book}: a sheet is not read" in checked.stdout
    assert checked.stdout.endswith("Senior Dev: 2, Фіч: 26, карт Хаосу: 16.\n")
    assert run("import", book, mine).exit_code == 0 and run("check", mine).stdout == checked.stdout
    assert not list(mine.glob("prod/*.bak"))


def test_an_import_keeps_what_was_edited_by_hand_and_a_bad_one_writes_nothing(tmp_path):
    (author := Author(tmp_path / "mine")).add_card(locales=["ru"])
    edited, bad = author.read("prod/ru.ftl"), tmp_path / "bad.csv"
    bad.write_text("Тип,Назва,Що\nХаос,А,добираї", encoding="utf-8")
    refused = run("import", bad, author.folder)
    assert refused.exit_code == 1 and "Рядок 2, стовпець C" in refused.stderr
    assert author.read("prod/ru.ftl") == edited

    assert run("import", OFFICE, author.folder).stdout.count(".1.bak") == 2
    assert (
        author.read("prod/ru.ftl.1.bak") == edited
        and "pizza" not in author.editions()["prod"].deck.cards
    )


def test_a_folder_with_nothing_but_a_sheet_names_it(tmp_path):
    (tmp_path / "cards.csv").touch()
    checked = run("check", tmp_path)
    assert checked.exit_code == 1 and "cards.csv: a sheet is not read" in checked.stderr


def test_a_text_whose_numbers_differ_is_a_warning(tmp_path):
    Author(tmp_path).add_card(locales=["en"], effect="Everyone draws 2.")
    checked = run("check", tmp_path)
    assert checked.exit_code == 0
    assert (
        "Pizza ×2\n  Text: Everyone draws 2.\n  Does: Everyone draws 3 cards.\n" in checked.stdout
    )
    assert "“Pizza”: the numbers in its text differ" in checked.stdout


def test_an_authors_own_cards_go_on_one_contact_sheet(tmp_path):
    (author := Author(tmp_path / "mine")).add_card(locales=["uk"])
    author.add_card('tea = { copies = 1, effect = "freeze" }', ["uk"], effect="Tea.")
    result = run("pictures", "--own", "--deck", author.folder, "--out", tmp_path / "out")
    assert "Drawing 1 of 2" in result.stderr and "2 cards are in" in result.stdout
    (path,) = tmp_path.glob("out/*/*")
    with Image.open(path) as sheet:
        assert sheet.width > 1.3 * sheet.height
