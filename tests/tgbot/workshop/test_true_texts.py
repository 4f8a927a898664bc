"""A card does not state what it does not do, and no card goes without a word."""

import pytest

from tests.tgbot.decks.author import Author, card_texts
from tests.tgbot.workshop.test_as_shown import warnings
from tests.tgbot.workshop.test_sheets import as_text, edited, read, shown, workshop
from tgbot.decks.edition import built_in
from tgbot.games import GAMES
from tgbot.support.i18n import translator_for

HEADER = ["Type", "Name", "What", "How many", "Again", "Text", "Id", "Category"]
REFACTORING = ["Feature", "Refactoring", "clear_bugs", "", "", "Discard all your table Bugs."]
COFFEE = "Draw 2 cards, even above 6, then take another action."


def sheet(*rows):
    return as_text([HEADER, *rows]).encode()


def doubts(edition):
    tr = translator_for("en")
    return [line for card in workshop.own_cards(edition, "en") for line in card.warnings(tr)]


@pytest.mark.parametrize(
    ("steps", "text", "id", "does"),
    [
        (["draw", 2, ""], REFACTORING[-1], "refactoring", "You draw 2 cards."),
        (["draw", 2, ""], "Скинь зі столу всі свої Баги.", "", "You draw 2 cards."),
        (["draw", 2, ""], COFFEE, "coffee", "You draw 2 cards."),
        (["draw", 5, "yes"], COFFEE, "", "You draw 5 cards. Then take another action."),
    ],
)
def test_a_built_in_text_on_a_card_that_plays_otherwise_gives_way(steps, text, id, does):
    content = sheet([*REFACTORING, "refactoring"], ["Feature", "Copy", *steps, text, id])
    assert ("Copy", does, "") in shown(read(content)).values()
    (warning,) = warnings(content)
    assert warning.startswith("Row 3, column F “Text”: this is the text of a built-in card")


def test_a_copy_that_plays_the_same_keeps_its_text():
    content = sheet(["Chaos", "Tea", "draw", 2, "yes", COFFEE])
    assert shown(read(content))["en", "tea"][1] == COFFEE
    assert not warnings(content) and not doubts(read(content))


def test_an_authors_one_text_on_cards_that_play_differently_is_a_warning():
    rows = [
        ["Chaos", name, what, "", "", "Rest."]
        for name, what in zip("AB", ["draw", "freeze"], strict=True)
    ]
    assert [line.partition(",")[0] for line in doubts(read(sheet(*rows)))] == [
        f"⚠️ “{name}”: another card has the same text" for name in "AB"
    ]


@pytest.mark.parametrize(("kind", "category"), [("Tool", "Infra"), ("Senior Dev", "")])
def test_rules_in_the_text_of_a_card_with_no_steps_are_a_warning(kind, category):
    filler = [["Chaos", number, "draw"] for number in range(10)]
    (warning,) = doubts(read(sheet([kind, "Mine", "", "", "", "Skip.", "", category], *filler)))
    assert warning.startswith("⚠️ “Mine”: a text does not change what a Bug, a Tool or Senior Dev")


def test_a_folder_gets_the_same_warnings(tmp_path):
    (author := Author(tmp_path)).add_card(
        'tea = { copies = 1, effect = "freeze" }', ["en"], name="Tea", effect=REFACTORING[-1]
    )
    author.append("prod/en.ftl", card_texts("infra_bug_1", "Mine", "Skip a turn."))
    tea, bug = doubts(author.editions()["prod"])
    assert "“Tea”: another card has the same text" in tea and "“Mine”: a text does not" in bug


def test_a_built_in_card_written_in_another_form_keeps_its_text_in_a_folder_too(tmp_path):
    author, plain = Author(tmp_path), 'effect = "clear_bugs", target = "self"'
    author.replace("prod/deck.toml", plain, 'steps = [{ effect = "clear_bugs" }]')
    assert author.editions()["prod"].digest == built_in(GAMES["prod"]).digest


def test_the_cards_that_a_sheet_leaves_out_are_counted():
    old, new = built_in(GAMES["prod"]), read(sheet(["Chaos", "A", "draw"]))
    assert workshop.left_out(old, new, "en") == [
        "⚠️ The sheet replaces the whole deck, so 41 cards are gone: Hotfix, Refactoring, git blame…"
    ]
    assert workshop.left_out(new, new, "en") == []


def test_a_built_in_text_as_an_earlier_release_worded_it_is_still_the_built_in_one():
    former = "Назви категорію. Кожен скидає її Інструмент, а хто не має — отримує Баг."
    assert not edited(lambda rows: rows["audit"].update({"Текст": former})).texts
