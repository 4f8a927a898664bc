"""The tabs of an `.xlsx` workbook, as a spreadsheet shows them."""

import io
import re
import warnings
from contextlib import closing
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from tgbot.decks.findings import DeckError, in_sheet
from tgbot.workshop.sheets.cells import (
    MAX_CELL,
    UNREADABLE,
    Grid,
    Row,
    Spoilt,
    Styled,
    Uncalculated,
    filled_rows,
)
from tgbot.workshop.sheets.sheet import MAX_BYTES

MAX_UNPACKED_BYTES = 8 * MAX_BYTES
MAX_TABS = 10

# A Strict workbook is the usual one under other names, which openpyxl does not know.
_STRICT_NAMES = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}
_PLAIN_FORMATS = ("general", "@", "0")
_CONTROL_CHARACTER = re.compile("_x00[01][0-9A-F]_")
# A spreadsheet makes formulas of "-1 Bug", "+1 to karma" and "=) Thanks", and they fail.
_TAKEN_FOR_A_FORMULA = re.compile(r"=([+-].*)|(=[)=>].*)", re.DOTALL)


def read_tabs(content: bytes) -> list[Grid]:
    """Those that are not hidden. Or DeckError."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(_unpacked(content), read_only=True, keep_links=False)) as book,
        ):
            tabs = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
            if len(tabs) > MAX_TABS:
                raise DeckError(in_sheet("sheet-too-large.tabs", limit=MAX_TABS))
            return list(map(_grid, tabs))
    except DeckError:
        raise
    except Exception as error:  # a damaged workbook fails in any of its three parsers
        raise DeckError(UNREADABLE) from error


def _unpacked(content: bytes) -> io.BytesIO:
    with ZipFile(io.BytesIO(content)) as archive, ZipFile(file := io.BytesIO(), "w") as copy:
        # zipfile reads no more of an entry than it declares.
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
            limit = MAX_UNPACKED_BYTES // 1024**2
            raise DeckError(in_sheet("sheet-too-large.unpacked", limit=limit))
        for entry in archive.infolist():
            with archive.open(entry) as opened:
                part = opened.read(entry.file_size)
            for strict, usual in _STRICT_NAMES.items():
                part = part.replace(strict, usual)
            copy.writestr(entry.filename, part)
    return file


class _Parser(WorkSheetParser):
    """openpyxl's tabs either know no merges, or make an object of each cell that one covers."""

    def __init__(self, tab: Any, source: Any) -> None:
        dates = tab.parent._date_formats
        super().__init__(source, tab._shared_strings, data_only=True, date_formats=dates)
        self._tab = tab

    def parse_cell(self, element: Any) -> Any:
        cell = ReadOnlyCell(self._tab, **super().parse_cell(element))
        return cell.column - 1, _shown(cell, element.findtext(FORMULA_TAG))


def _grid(tab: Any) -> Grid:
    with tab._get_source() as source:
        parser: Any = _Parser(tab, source)
        rows = filled_rows(parser.parse())
    for merge in parser.merged_cells.mergeCell if parser.merged_cells else ():
        _spread(merge, rows)
    hidden_rows = {int(row) for row, each in parser.row_dimensions.items() if _is_hidden(each)}
    spans = [each for each in parser.column_dimensions.values() if _is_hidden(each)]
    hidden_columns = {
        at
        for at in {at for row in rows for at in row.cells}
        if any(int(span["min"]) <= at + 1 <= int(span["max"]) for span in spans)
    }
    return Grid(tab.title, rows, hidden_rows, hidden_columns)


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("hidden") in ("1", "true")


def _spread(merge: Any, rows: list[Row]) -> None:
    """A merged cell stands in each of its rows that has anything else, in its first column."""
    columns, text = range(merge.min_col - 1, merge.max_col), ""
    for number, cells in rows:
        if merge.min_row <= number <= merge.max_row:
            # LibreOffice can keep what the covered cells held.
            covered = {at: cells.pop(at) for at in list(cells) if at in columns}
            if number == merge.min_row:
                text = covered.get(columns[0], "")
            if text and (cells or number == merge.min_row):
                cells[columns[0]] = text


def _shown(cell: Any, formula: str | None) -> str:
    value = cell.value
    uncalculated = formula is not None and value is None and cell.data_type != "str"
    if uncalculated or cell.data_type == "e":
        if typed := _TAKEN_FOR_A_FORMULA.fullmatch(f"={formula or ''}"):
            return typed[1] or typed[2]
        return Uncalculated(f"={formula}") if uncalculated else Spoilt(value or "")
    if value is None:
        return ""
    if isinstance(value, str):
        return value if len(value) > MAX_CELL else _CONTROL_CHARACTER.sub(" ", value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    return Spoilt(value)  # a date or a time


def _number(value: float, style: str) -> str:
    """With the 15 digits that a spreadsheet keeps."""
    if "%" in style:
        return Spoilt(f"{100 * value:.15g}%")
    text = f"{value:.15g}"
    is_plain = style.lower() in _PLAIN_FORMATS and (style != "0" or value % 1 == 0)
    return text if is_plain else Styled(text)
