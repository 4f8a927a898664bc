"""A sheet is read as its spreadsheet shows it. LibreOffice saved the files in `saved/`."""

import io
import tempfile
import tracemalloc
from pathlib import Path
from zipfile import ZipFile

import pytest
import xlsxwriter
from openpyxl import load_workbook

from tests.tgbot.workshop.test_sheets import (
    OFFICE,
    as_text,
    first_card,
    mistakes,
    read,
    workbook,
    workshop,
)
from tgbot.support.i18n import translator_for
from tgbot.workshop.sheets.workbook import as_xlsx

SAVED = Path(__file__).parent / "saved"
SHOWN = (SAVED / "shown.xlsx").read_bytes()
HEADER = ["Type", "Name", "What", "Joke"]


def cards(content):
    """By name: the type, copies, count, whether it acts again, and the joke."""
    edition = read(content)
    own = {card.picture.removeprefix("face-"): card for card in workshop.own_cards(edition, "en")}
    tr = edition.translator("en")
    return {
        own[id].name: (card.type, card.copies, card.amount, card.extra_action, joke)
        for id, card in edition.deck.cards.items()
        if id in own
        for joke in [tr(f"card-{id}.quip") if tr.has(f"card-{id}.quip") else ""]
    }


def warnings(content):
    return [each.told(translator_for("en")) for each in workshop.read(content).warnings]


def rewritten(content, *changes):
    with ZipFile(io.BytesIO(content)) as old, ZipFile(file := io.BytesIO(), "w") as new:
        for name in old.namelist():
            part = old.read(name).decode()
            for before, after in changes:
                part = part.replace(before, after)
            new.writestr(name, part)
    assert all(after.encode() in file.getvalue() for _, after in changes)
    return file.getvalue()


def test_merges_formulas_formats_and_far_rows_read_as_they_are_shown():
    assert cards(SHOWN) == {
        "Upper": ("feature", 3, 2, False, ""),
        "Lower": ("feature", 3, 3, False, ""),  # its Type and Copies are merged with Upper's
        "Tall": ("chaos", 2, 1, False, "Two rows high."),
        "Upper II": ("feature", 6, 3, False, ""),  # all formulas
        "LOWER": ("feature", 1, 1, False, ""),  # an array formula
        "404": ("feature", 4, 2, True, "One line."),  # its Copies show as "4.00 pcs"
        "Half bold": ("feature", 1, 1, False, "-1 bug"),
        "Hidden": ("chaos", 1, 1, False, ""),
        "Far": ("chaos", 1, 1, False, ""),  # in row 5,001
    }


def test_what_is_hidden_is_read_with_a_warning():
    row, column, _ = warnings(SHOWN)  # the last is of the namesakes Lower and LOWER
    assert row.startswith("Row 11: this row is hidden, but the bot reads it.")
    assert column == "Row 2, column F “Act again”: this column is hidden, but the bot reads it."


def test_what_a_spreadsheet_has_made_of_a_text_is_named():
    told = mistakes((SAVED / "spoilt.xlsx").read_bytes())
    stored = ["100%", "7", "2026-03-08 00:00:00", "#DIV/0!", "#N/A"]
    assert [line.partition(". Type it")[0] for line in told] == [
        f"Row {row}, column B “Name”: the spreadsheet has turned this into “{text}”"
        for row, text in enumerate(stored, 2)
    ]


def test_a_strict_workbook_reads_as_the_usual_one():
    usual, strict = "http://schemas.openxmlformats.org/", "http://purl.oclc.org/ooxml/"
    content = rewritten(
        SHOWN,
        (f"{usual}spreadsheetml/2006/main", f"{strict}spreadsheetml/main"),
        (f"{usual}officeDocument/2006/relationships", f"{strict}officeDocument/relationships"),
        ("<workbook ", '<workbook conformance="strict" '),
    )
    assert read(content).digest == read(SHOWN).digest


def test_a_merge_hides_what_it_covers_however_far_it_reaches():
    content = workbook([HEADER, ["Chaos", "A", "draw", "Seen"], ["Chaos", "B", "draw", "Covered"]])
    merge = '</sheetData><mergeCells><mergeCell ref="D2:XFD1048576"/></mergeCells>'
    assert cards(rewritten(content, ("</sheetData>", merge)))["B"][-1] == "Seen"


def test_excels_code_for_a_line_break_is_no_part_of_a_text():
    assert list(cards(workbook([HEADER, ["Chaos", "A_x000D_\nB", "draw"]]))) == ["A B"]


def test_a_formula_that_was_never_calculated_is_named():
    (told,) = mistakes(workbook([HEADER, ["Chaos", "=A2", "draw"]]))
    assert told.startswith("Row 2, column B “Name”: the file has this formula but not its result.")


def test_a_column_far_to_the_right_is_read_or_named():
    gap = [""] * 200
    content = workbook([[*HEADER, *gap, "Copies"], ["Chaos", "A", "draw", "", *gap, 5, "Note"]])
    assert cards(content)["A"][1] == 5
    assert warnings(content) == ["Row 2, column GX: the bot does not read this column."]


def test_one_long_text_in_thousands_of_cells_is_named_and_costs_little():
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        tab = book.add_worksheet()
        tab.write_row(0, 0, HEADER)
        for row in range(1, 11):
            tab.write_row(row, 0, ["ї " * 16_000] * 96)
    tracemalloc.start()
    told = mistakes(file.getvalue())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert told[0] == "Row 2, column A “Type”: this cell holds far more text than fits on a card."
    assert peak < 20 * 1024**2  # a copy for each cell would take 60 MB


def test_a_long_note_is_a_mistake_only_where_it_would_be_read():
    rows = [["Chaos", "A", "draw", "x" * 200_000]]
    assert list(cards(as_text([[*HEADER[:3], "Notes"], *rows]))) == ["A"]
    assert "column D “Joke”: this cell holds far more" in mistakes(as_text([HEADER, *rows]))[0]


@pytest.mark.parametrize(
    ("name", "card"), [("windows-1252", "Café"), ("windows-1251", "Їжа"), ("utf-16", "Café Їжа")]
)
def test_a_csv_keeps_its_letters(name, card):
    assert list(cards((SAVED / f"{name}.csv").read_bytes())) == [card]


@pytest.mark.parametrize(
    ("name", "encoding"), [("Café", "cp1252"), ("Піца", "cp1251"), ("¯\\_(ツ)_/¯ 🍕", "utf-8")]
)
def test_one_name_keeps_its_letters_among_many_in_english(name, encoding):
    rows = [["Chaos", f"Card {n}", "draws cards", "It’s nothing much."] for n in range(60)]
    assert name in cards(as_text([HEADER, *rows, ["Chaos", name, "draws cards"]]).encode(encoding))


@pytest.mark.parametrize("stray", [b"\xa0", b"\xe9", b"\xff"])
def test_one_stray_byte_is_refused_and_garbles_nothing(stray):
    (told,) = mistakes(OFFICE.encode().replace(b"2019", b"2019" + stray))
    assert "as .csv in UTF-8" in told


def test_letters_of_the_other_alphabet_that_look_the_same_are_read():
    mixed = OFFICE.replace("Фіча,", "Фiчa,").replace("Хто,", "Xто,").replace("Крок", "Kpoк")
    mixed = mixed.replace(",Security,", ",Sесurity,")
    assert read(mixed).digest == read(OFFICE).digest and not warnings(mixed.encode())


@pytest.mark.parametrize("name", ["<r>&</r>", "_x0041_", "http://a.b"])
def test_a_workbook_is_written_with_no_temporary_folder(name, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    content = as_xlsx(first_card(read(as_text([HEADER, ["Chaos", name, "draw"]]))))
    assert list(cards(content)) == [name]
    assert load_workbook(io.BytesIO(content))["Lists"].sheet_state == "hidden"
