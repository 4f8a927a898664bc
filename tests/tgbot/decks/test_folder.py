import codecs
import os
import unicodedata

import pytest

from engine import prod
from engine.game import Options
from tests.tgbot.decks.author import GAMES, Author, card_texts
from tgbot.decks import DeckError, export, load_editions
from tgbot.decks.edition import Edition, built_in_source
from tgbot.decks.folder import MAX_FILES
from tgbot.decks.source import MAX_BYTES, MAX_LINE_LENGTH, MAX_LINES
from tgbot.support.i18n import LOCALES


def digests(editions):
    return {game: edition.digest for game, edition in editions.items()}


BUILT_IN = digests(load_editions(GAMES, None))


def test_an_export_reads_back_as_the_built_in_decks(beginner):
    assert len(export(GAMES, beginner.folder)) == len(GAMES) + len(LOCALES)
    assert digests(beginner.editions()) == BUILT_IN


def test_a_new_card_is_played_and_keeps_its_texts_without_the_folder(author):
    author.add_card('pizza = { copies = 40, effect = "draw", target = "everyone", count = 3 }')
    edition, game = author.editions()["prod"], prod.GAME
    state = game.new(2, edition.deck, Options(1, starter=0), "0" * 32)
    move = next(move for move in game.legal_moves(state, 0) if "pizza" in game.cards_played(move))
    state, _ = game.apply(state, 0, move)
    assert len(game.view(state, 1).hand) == 9
    stored = Edition(game, edition.deck, dict(edition.texts))
    assert stored.translator("en")("card-pizza.effect", count=3) == "Everyone draws 3."


def test_a_folder_may_replace_one_game(beginner):
    beginner.write("ducks/deck.toml", built_in_source(GAMES[1]).replace("r0 = 1", "r9 = 2"))
    editions = beginner.editions()
    assert editions["prod"].digest == BUILT_IN["prod"]
    assert editions["ducks"].deck.pile.count("r9") == 2


def test_texts_alone_change_only_their_own_language(beginner):
    beginner.write("prod/ru.ftl", card_texts("hotfix", name="Заплатка"))
    edition = beginner.editions()["prod"]
    names = [edition.translator(locale)("card-hotfix.name") for locale in ("ru", "uk")]
    assert names == ["Заплатка", "Хотфікс"]


SAVED = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "tabs": lambda text: text.replace("\n    .", "\n\t."),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").rstrip(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(author, saved):
    author.add_card(name="Їжа й піца")
    clean = digests(author.editions())
    for name in ("prod/deck.toml", "prod/uk.ftl", "ducks/deck.toml"):
        author.write(name, saved(author.read(name)))
    assert digests(author.editions()) == clean != BUILT_IN


@pytest.mark.parametrize(
    ("content", "mistake"),
    [
        ("\n\n# Піца".encode("cp1251"), ":3: this is not UTF-8 (Windows-1251, perhaps)"),
        ("# Піца\n".encode() + b"\xa0", ":2: this is not UTF-8"),
        (b"a = b\0", ": this is not plain text"),
        ("#\n" * MAX_BYTES, ": the file is larger than 128 KB"),
        ("#\n" * (MAX_LINES + 1), ": the file has 2001 lines; at most 2000"),
        ("\n" + "9" * (MAX_LINE_LENGTH + 1), ":2: the line has 501 characters; at most 500"),
    ],
    ids=["cp1251", "a stray byte", "a zero", "bytes", "lines", "line"],
)
@pytest.mark.parametrize("name", ["prod/deck.toml", "prod/uk.ftl"])
def test_an_unreadable_file_is_refused(beginner, name, content, mistake):
    beginner.write(name, content)
    [line] = beginner.report()
    assert line.startswith(name + mistake)


@pytest.mark.parametrize("make", [os.mkdir, getattr(os, "mkfifo", os.mkdir)])
def test_only_files_are_opened(beginner, make):
    (beginner.folder / "prod").mkdir()
    make(beginner.folder / "prod/deck.toml")
    assert beginner.report() == ["prod/deck.toml: this is not a file"]


@pytest.mark.parametrize(
    ("name", "blamed"),
    [
        ("prod/deck.toml.txt", "prod/deck.toml.txt"),
        ("prod/deck.yaml", "prod/deck.yaml"),
        ("prod/ua.ftl", "prod/ua.ftl"),
        ("prod/UK.FTL", "prod/UK.FTL"),
        ("ducks/uk.ftl", "ducks/uk.ftl"),
        ("deck.toml", "deck.toml"),
        ("duck/deck.toml", "duck"),
    ],
)
def test_a_misnamed_file_is_not_passed_over(beginner, name, blamed):
    beginner.write(name, "")
    [line] = beginner.report()
    assert line.startswith(f"{blamed}: this ") and "would not be read" in line


def test_other_files_are_left_alone(author):
    for name in ("README.md", ".git/x.toml", "png/a.png", "prod/uk.ftl~", "prod/._deck.toml"):
        author.write(name, b"\xff")
    assert digests(author.editions()) == BUILT_IN


def test_a_folder_without_a_deck_is_a_mistake(beginner):
    assert "there is no deck here" in beginner.report()[0]
    assert "cannot open this folder" in Author(beginner.folder / "x", exported=False).report()[0]
    (beginner.folder / "ducks").mkdir()
    assert beginner.report() == ["ducks: the folder has none of deck.toml"]


def test_a_crowded_folder_is_refused(beginner):
    for number in range(MAX_FILES + 1):
        beginner.write(str(number), "")
    assert beginner.report() == [": the folder has more than 500 files"]


def test_export_never_overwrites_work(tmp_path):
    author = Author(tmp_path, exported=False)
    assert export(GAMES, tmp_path) == export(GAMES, tmp_path)
    author.append("prod/uk.ftl", "# mine")
    (author.folder / "prod/deck.toml").unlink()
    with pytest.raises(DeckError, match=r"uk\.ftl: this file would be overwritten"):
        export(GAMES, author.folder)
    assert author.read("prod/uk.ftl").endswith("# mine")
    assert not (author.folder / "prod/deck.toml").exists()
