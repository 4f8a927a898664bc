"""A sheet as an `.xlsx` workbook, with drop-down lists and a tab of help."""

import io
from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.worksheet.datavalidation import DataValidation

from tgbot.support.i18n import translator_for
from tgbot.workshop.sheets.sheet import LIKE_A_FORMULA, MAX_ROWS, Heading, Sheet, Value

_TEXT = "@"  # the format in which nothing that is typed becomes a date or a formula
_FONT = "Calibri"  # that of the other cells
_SHADES = ("E8EAF6", "DFF3E4", "FFF3CD", "FDE2E4")
_WRAPPED = Alignment("left", "top", wrap_text=True)
_HELP_COLUMNS = 7  # across which a paragraph is laid


def as_xlsx(sheet: Sheet) -> bytes:
    tr, book = translator_for(sheet.locale), Workbook()
    cards = book.worksheets[0]
    cards.title, cards.freeze_panes = tr("sheet-tab.cards"), "C2"
    _lay_out(cards, sheet.headings, sheet.rows, top=1)
    _explain(book.create_sheet(tr("sheet-tab.help")), sheet)
    lists = book.create_sheet(tr("sheet-tab.lists"))
    lists.sheet_state = "hidden"
    for at, heading in enumerate(sheet.headings, 1):
        if heading.choices:
            _offer(cards, lists, at, heading.choices)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _lay_out(
    tab: Any, headings: Sequence[Heading], rows: Sequence[Sequence[Value]], top: int
) -> None:
    for at, heading in enumerate(headings, 1):
        column = tab.column_dimensions[get_column_letter(at)]
        column.width, column.number_format = heading.width, _TEXT if heading.is_text else "General"
        cell = _put(tab, top, at, heading.label)
        cell.font = Font(_FONT, bold=True)
        cell.fill = PatternFill("solid", fgColor=_SHADES[heading.group % len(_SHADES)])
        for number, row in enumerate(rows, top + 1):
            if row[at - 1] != "":
                _put(tab, number, at, row[at - 1])
    for number, row in enumerate(([heading.label for heading in headings], *rows), top):
        heights = (_height(value, each.width) for value, each in zip(row, headings, strict=True))
        tab.row_dimensions[number].height = max(heights)


def _height(value: Value, width: int) -> int:
    """In points. Not every program fits a row to its text, and none does so for a merged cell."""
    return 15 * max(1, len(wrap(str(value), width)))


def _put(tab: Any, row: int, column: int, value: Value) -> Any:
    cell = tab.cell(row, column, value)
    cell.alignment = _WRAPPED
    if isinstance(value, str):
        cell.data_type, cell.number_format = "s", _TEXT
        cell.quotePrefix = bool(LIKE_A_FORMULA.match(value))
    return cell


def _explain(tab: Any, sheet: Sheet) -> None:
    width = sum(heading.width for heading in sheet.headings[:_HELP_COLUMNS])
    for number, paragraph in enumerate(sheet.help, 1):
        _put(tab, number, 1, paragraph).font = Font(_FONT, bold=number in (1, len(sheet.help)))
        tab.merge_cells(f"A{number}:{get_column_letter(_HELP_COLUMNS)}{number}")
        tab.row_dimensions[number].height = 6 + _height(paragraph, width)
    _lay_out(tab, sheet.headings, sheet.examples, top=len(sheet.help) + 1)


def _offer(cards: Any, lists: Any, at: int, choices: Sequence[str]) -> None:
    """On a tab of their own, since a list inside the rule is limited to 255 characters."""
    letter = get_column_letter(at)
    for number, choice in enumerate(choices, 1):
        _put(lists, number, at, choice)
    source = f"{quote_sheetname(lists.title)}!${letter}$1:${letter}${len(choices)}"
    rule = DataValidation(type="list", formula1=source, allow_blank=True)
    rule.add(f"{letter}2:{letter}{MAX_ROWS}")
    cards.add_data_validation(rule)
