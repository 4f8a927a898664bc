"""A deck to and from a spreadsheet."""

import csv
import datetime
import io
import random
import tomllib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from engine.prod import GAME
from engine.prod.cards import Deck
from tests.engine.prod.playouts import wild_deck
from tests.engine.prod.position import DECK
from tests.tgbot.decks.author import GAMES, Author, card_texts
from tgbot.decks import load_editions
from tgbot.decks.edition import Edition, built_in
from tgbot.decks.findings import DeckError
from tgbot.games import GAMES as SPECS
from tgbot.games.prod.words import faces
from tgbot.games.prod.words.description import described, numbers_differ
from tgbot.games.prod.workshop.vocabulary import LAYOUT, vocabulary
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.workshop.saving import save
from tgbot.workshop.sheets.sheet import MAX_BYTES, MAX_ROWS
from tgbot.workshop.sheets.tabs import MAX_UNPACKED_BYTES
from tgbot.workshop.sheets.workbook import as_xlsx

workshop = SPECS["prod"].workshop()
OFFICE = (Path(__file__).parent.parent / "decks" / "office.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(OFFICE)))
HEADER = "Type,Name,Who,What happens,How many,Which cards,If,Otherwise,Text,Category,Copies,Id"


def read(text):
    return workshop.read(text if isinstance(text, bytes) else text.encode()).edition


def mistakes(text, locale=None):
    with pytest.raises(DeckError) as caught:
        read(text)
    tr = translator_for(locale or caught.value.locale or "en")
    return [each.told(tr) for each in caught.value.mistakes]


def as_text(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def workbook(*tabs):
    book = Workbook()
    for rows in tabs:
        tab = book.create_sheet()
        for row in rows:
            tab.append([cell or None for cell in row])
    book.save(file := io.BytesIO())
    return file.getvalue()


def shown(edition):
    return {
        (locale, card.id): (faces.name(tr, card.id), faces.effect(tr, card), faces.quip(tr, card))
        for locale in LOCALES
        for tr in [edition.translator(locale)]
        for card in edition.deck.cards.values()
    }


def edited(change, locale="uk"):
    """The built-in deck's sheet, with its rows as dicts changed."""
    sheet = workshop.sheet(built_in(SPECS["prod"]), locale)
    headers = [heading.label for heading in sheet.headings]
    rows = {
        str(row[-1] or at): dict(zip(headers, row, strict=True))
        for at, row in enumerate(sheet.rows)
    }
    change(rows)
    return read(as_text([headers, *(row.values() for row in rows.values())]))


def first_card(edition):
    """Its sheet without the rows of the built-in cards, which are slow to write."""
    sheet = workshop.sheet(edition, "en")
    return sheet._replace(rows=sheet.rows[:1], examples=[])


@pytest.fixture(scope="module")
def office():
    return read(OFFICE)


def test_a_sheet_of_41_cards_in_ukrainian_alone_shows_to_everyone(office):
    assert len(office.deck.features | office.deck.chaos) == 41 and list(office.texts) == ["uk"]
    assert office.deck.categories == DECK.categories
    texts = shown(office)
    assert texts["en", "nichnyj_kodynh"] == (
        "Нічний кодинг",
        "You get a Bug. You draw 3 cards. Then take another action.",
        "Уранці розберемося.",
    )
    assert texts["ru", "pentest"][1] == "Хто має Баг Security, отримує ще один."
    assert texts["en", "senior_dev"] == shown(built_in(SPECS["prod"]))["en", "senior_dev"]


@pytest.mark.parametrize("locale", LOCALES)
def test_the_built_in_deck_comes_back_as_itself(locale):
    edition = built_in(SPECS["prod"])
    sheet = workshop.sheet(edition, locale)
    assert read(as_xlsx(sheet)).digest == read(sheet.as_csv()).digest == edition.digest


@pytest.mark.parametrize(("seed", "locale"), list(enumerate(LOCALES)))
def test_any_deck_comes_back_whole_through_a_sheet_and_a_folder(seed, locale, tmp_path):
    deck = wild_deck(seed)
    names = "".join(
        f"card-{c} =\n    .name = Карта {c[-2:]}\n" for c in sorted(deck.features | deck.chaos)
    )
    edition = Edition(GAME, deck, {"uk": names})
    back = read(workshop.sheet(edition, locale).as_csv())
    assert back.digest == edition.digest
    save(SPECS["prod"], workshop, back, tmp_path)
    assert load_editions(GAMES, tmp_path)["prod"].digest == edition.digest


def test_a_folder_in_three_languages_comes_back_with_every_text(tmp_path):
    author = Author(tmp_path)
    author.add_card()
    author.add_card('tea = { copies = 0, effect = "freeze" }', locales=[])
    author.append("prod/uk.ftl", card_texts("hotfix", "Латка", "Мінус Баг.", 'Ну { "{" }от'))
    author.append("prod/ru.ftl", "category-infra = Железо\n-bug-effect = Кусается.")
    author.replace("prod/deck.toml", "infra = { bugs = 9,", "infra = { bugs = 4,")
    author.replace("prod/deck.toml", "frontend = { bugs = 9, tools = 5 }", "")
    author.append("prod/deck.toml", '[icons]\npizza = "pizza"\ninfra_bug_1 = "cat"')
    edition = author.editions()["prod"]
    back = read(as_xlsx(workshop.sheet(edition, "uk")))
    assert back.deck == edition.deck and shown(back) == shown(edition)
    assert back.translator("ru")("category-infra") == "Железо"
    assert back.translator("uk")("category-infra") == "Infra"


def _as_floats(row):
    return [f"{cell}.0" if cell.isdigit() else cell for cell in row]


def _shouted(row):
    return [cell if at in (1, 15, 16) else f" {cell.upper()} " for at, cell in enumerate(row)]


_IN_OTHER_WORDS = (
    OFFICE.replace("Тип,Назва,Копій,Хто,Що відбувається", "type,Назва,Copies,Кто,what")
    .replace("Крок 2: Хто", "Кто 2")
    .replace("\nХаос,", "\nChaos,")
    .replace(",кожен,", ",все,")
    .replace(",отримує Баги,", ",get_bugs,")
    .replace(",має в руці: Інструмент,", ",holds a tool,")
    .replace(",Security,", ",безпека,")
)
SAVED_AS = {
    "semicolons in Windows-1251": as_text(ROWS, delimiter=";").encode("cp1251"),
    "tabs in UTF-16": as_text(ROWS, delimiter="\t").encode("utf-16"),
    "UTF-16 with no mark": OFFICE.encode("utf-16-le"),
    "a mark and old line ends": OFFICE.replace("\n", "\r").encode("utf-8-sig"),
    "Excel's hint": "sep=;\n" + as_text(ROWS, delimiter=";"),
    "a title and gaps": as_text([["Наші карти"], [], *ROWS[:5], [""] * 18, ROWS[0], *ROWS[5:], []]),
    "other columns first": as_text([["", "Автор", *row[::-1]] for row in ROWS]),
    "floats": as_text(map(_as_floats, ROWS)),
    "capitals and spaces": as_text(map(_shouted, ROWS)),
    "dashes for nothing": as_text(
        [[c or "—" * (2 < at < 15) for at, c in enumerate(r)] for r in ROWS]
    ),
    "other languages": _IN_OTHER_WORDS,
    "invisible characters": OFFICE.replace(" ", "\xa0").replace("Фіча,", "Фіча\u200b,"),
    "a workbook": workbook(
        [["Notes"]], [[float(c) if c.isdigit() else c for c in r] for r in ROWS]
    ),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_sheet_as_people_save_it_reads_as_the_clean_one(office, form):
    assert read(SAVED_AS[form]).digest == office.digest


@settings(derandomize=True, deadline=None, max_examples=15)
@given(
    st.text("=+-@'\"{}\\[*.,;#$ aЇ😀", min_size=1, max_size=20)
    .map(lambda t: " ".join(t.split()))
    .filter(bool)
)
def test_any_text_stays_that_text(text):
    rows = [["Type", "Name", "What", "Joke"], ["Feature", f"={text}", "draw", f"x{text}"]]
    edition = read(as_text(rows))
    sheet = first_card(edition)
    (card,) = edition.deck.features
    assert edition.translator("uk")(f"card-{card}.name") == f"={text}"
    assert read(as_xlsx(sheet)).digest == read(sheet.as_csv()).digest == edition.digest


@pytest.mark.parametrize("text", ["=1+1", "+1", "-x", "@all", "'=kept"])
def test_no_spreadsheet_takes_a_text_for_a_formula(text):
    sheet = first_card(read(as_text([["Type", "Name", "What"], ["Chaos", f"'{text}", "draw"]])))
    cell = load_workbook(io.BytesIO(as_xlsx(sheet)))["Cards"]["B2"]
    assert (cell.value, cell.data_type) == (text, "s")
    assert f"Chaos,'{text}," in sheet.as_csv().decode()


@pytest.mark.parametrize("locale", LOCALES)
def test_the_workbook_has_lists_and_examples_that_can_be_pasted_in(locale):
    sheet = workshop.sheet(built_in(SPECS["prod"]), locale)
    cards, guide, lists = load_workbook(io.BytesIO(as_xlsx(sheet))).worksheets
    rules = {str(rule.sqref): rule.formula1 for rule in cards.data_validations.dataValidation}
    assert rules[f"E2:E{MAX_ROWS}"] == f"{lists.title}!$E$1:$E$23" and len(rules) == 22
    examples = list(guide.iter_rows(min_row=len(sheet.help) + 1, values_only=True))
    deck = read(workbook(examples)).deck
    assert len(deck.features | deck.chaos) == 7


@pytest.mark.parametrize("locale", LOCALES)
def test_each_keyword_that_is_offered_means_what_it_says_in_every_sheet(locale):
    for other in LOCALES:
        for own, theirs in zip(vocabulary(locale), vocabulary(other), strict=True):
            assert [theirs.find(label) for label in own.labels.values()] == list(own.labels)
    for name, label in LAYOUT.headers(locale).labels.items():
        assert LAYOUT.column(label, locale).name == name


def test_a_built_in_card_that_is_edited_in_one_language_changes_in_all(tmp_path):
    def change(rows):
        rows["hotfix"]["Назва"] = "Латка"
        rows["coffee"]["Скільки"] = 5
        rows["meeting"]["Хто"] = "кожен"
        rows["copy"] = rows["hype"] | {"Назва": "Хайп 2"}
        rows["infra_bug_2"]["Копій"] = 3
        del rows["infra_bug_1"]

    edition, before = edited(change), shown(built_in(SPECS["prod"]))
    texts, cards = shown(edition), edition.deck.cards
    assert texts["en", "hotfix"] == ("Латка", *before["en", "hotfix"][1:])
    assert texts["ru", "coffee"][1].startswith("Добери 5 карт,")
    assert texts["en", "meeting"][1] == "Everyone loses their next turn."
    assert texts["en", "hype"] == before["en", "hype"] and "hajp_2" in cards
    assert cards["infra_bug_2"].copies == 3 and "infra_bug_1" not in cards
    own = [card.name for card in workshop.own_cards(edition, "uk")]
    assert own == ["Латка", "Кава", "Мітинг", "Хайп 2"]
    save(SPECS["prod"], workshop, edition, tmp_path)
    assert load_editions(GAMES, tmp_path)["prod"].digest == edition.digest
    assert read(workshop.sheet(edition, "uk").as_csv()).digest == edition.digest


@pytest.mark.parametrize(
    ("row", "mistake"),
    [
        (
            "Feture,A,,draws",
            "column A “Type”: the bot does not know “Feture”. Did you mean “Feature”?",
        ),
        ("Feature,,,draws", "column B “Name”: this must be filled in."),
        ("Feature,A", "column D “What happens”: choose what happens in this step."),
        ("Feature,A,,drows cards,2,Tool", "“drows cards”. Did you mean “draws cards”?"),
        ("Feature,A,,zzz", "Choose from the list"),
        ("Feature,A,,draws,11", "column E “How many”: this must be a whole number from 1 to 10"),
        ("Feature,A,,draws,1.000", "not “1.000”"),
        ("Feature,A,,loses a turn,2", "column E “How many”: this effect takes no number."),
        ("Feature,A,you,takes your Bugs", "column C “Who”: “takes your Bugs” cannot happen"),
        ("Feature,A,,gets Bugs,,Tool", "column F “Which cards”: this effect is about Bugs."),
        ("Feature,A,,draws,,,,gets Bugs", "column G “If”: “Otherwise” needs a condition."),
        ("Feature,A,,draws,,,has a Security Bug", "column G “If”: the bot does not know"),
        ("Feature,A,,draws,,,,,,Infra", "only a Bug or Tool has a category"),
        (f"Feature,{'x' * 25},,draws", "Characters: 25; the most is 24."),
        ("Feature,A,,draws,,,,,#NAME?", "turned this into “#NAME?”"),
        ("Feature,A,,draws,,,,,one, two,,,x", "Row 2, column M: this cell has no header."),
        ("Feature,A,,draws,,,,,,,,Ід", "column L “Id”: an id is"),
        ("Tool,A,,draws,,,,,,Infra", "only a Feature or Chaos has steps"),
        ("Tool,A", "column J “Category”: this must be filled in."),
        ("Senior Dev,A\nSenior Dev,B", "Row 3, column A “Type”: the sheet already has such a row."),
        ("Tool,A,,,,,,,,Infra\n" * 13, "Row 14, column J “Category”: a category has room for 12"),
        ("Tool,A,,,,,,,,Infra,40\n" * 2, "too many cards of this type: 80"),
        ("Chaos,A,,draws,,,,,,,40\n" * 7, "The deck has too many cards: 338."),
        ("Chaos,A,,draws\n" * 101, "too many different Features and Chaos cards: 101"),
        ("", "no cards under its headers"),
    ],
    ids=range(25),
)
def test_a_mistake_is_told_once_by_row_and_column(row, mistake):
    told = mistakes(f"{HEADER}\n{row}")
    assert len(told) == 1 and mistake in told[0]


def test_mistakes_are_told_all_at_once_in_the_language_of_the_sheet():
    text = "Наші карти\n\n" + OFFICE.replace(",кожен,", ",кожин,", 1).replace(
        ",2,,скидає", ",два,,скидає"
    )
    assert mistakes(text) == [
        "Рядок 4, стовпець C «Копій»: тут має бути ціле число від 0 до 40, а не «два».",
        "Рядок 26, стовпець D «Хто»: бот не розуміє «кожин». Може, «кожен»?",
    ]


@pytest.mark.parametrize(
    ("content", "mistake"),
    [
        ("Type,Nmae,What,Who\nChaos,A,draws", "there is no column “Nmae”. Did you mean “Name”?"),
        ("Type,What\nChaos,draws", "the column “Name” is missing"),
        ("Type,Name,What,Action\nChaos,A,draws,draws", "“Action” is already in column C."),
        ("just,some\nwords", "no row of headers"),
        ("", "no row of headers"),
        (workbook(ROWS, ROWS), "Several tabs have cards: Sheet1, Sheet2."),
        (workbook([ROWS[0], ["Хаос", datetime.date(2026, 3, 8), *ROWS[1][2:]]]), "“2026-03-08"),
        (workbook(ROWS)[:900], "not a sheet that the bot can read"),
        (b"\xd0\xcf\x11\xe0" + bytes(500), "Save it as .xlsx with no password"),
        (random.Random(0).randbytes(5000), "not a sheet that the bot can read"),
        (b" " * (MAX_BYTES + 1), "larger than 1 MB"),
        ("a\n" * (MAX_ROWS + 1), "too many rows"),
        ("a," * 101, "too many columns"),
    ],
    ids=range(13),
)
def test_a_file_that_is_no_sheet_of_cards_is_refused_with_its_cause(content, mistake):
    (told,) = mistakes(content, "en")
    assert mistake in told


def test_a_workbook_that_unpacks_large_is_refused_unread():
    with ZipFile(file := io.BytesIO(workbook(ROWS)), "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(MAX_UNPACKED_BYTES))
    assert mistakes(file.getvalue()) == ["Unpacked, the file is larger than 8 MB."]


def test_a_column_that_is_not_read_and_a_name_that_is_used_twice_are_noted():
    warnings = workshop.read(b"Type,Name,What,Author\nChaos,A,draws,Kim\nChaos,a,draws").warnings
    assert [note.told(translator_for("en")) for note in warnings] == [
        "Row 1, column D “Author”: the bot does not read this column.",
        "Row 3, column B “Name”: row 2 has a card of the same name.",
    ]


@pytest.mark.parametrize("locale", LOCALES)
def test_the_bots_own_texts_are_whole_and_agree_with_their_numbers(locale):
    tr = translator_for(locale)
    for card in (c for seed in range(3) for c in wild_deck(seed).cards.values() if c.steps):
        text = described(tr, card)
        assert faces.effect(tr, card) == text and text[0].isupper() and text.endswith(".")
        assert not numbers_differ(text, card), text
    for card in DECK.cards.values():
        assert not (card.steps and numbers_differ(faces.effect(tr, card), card)), card.id


@pytest.mark.parametrize(
    ("text", "count", "differ"),
    [
        ("Draw 2.", 3, True),
        ("Добери дві карти.", 3, True),
        ("Draw a card.", 3, True),
        ("Draw 3.", 1, True),
        ("Добери три карти, навіть понад 6.", 3, False),
        ("At 17:00 in 2019, draw 3 with 99% odds on S3.", 3, False),
        ("Draw one.", 1, False),
    ],
)
def test_a_texts_numbers_are_compared_with_the_steps(text, count, differ):
    source = f'[chaos]\nx = {{ copies = 1, effect = "draw", count = {count} }}'
    deck = Deck.model_validate(DECK.model_dump() | tomllib.loads(source))
    assert numbers_differ(text, deck.cards["x"]) is differ
