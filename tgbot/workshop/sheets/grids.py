"""A file's bytes as rows of clean cells."""

import codecs
import csv
import datetime
import io
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any, NamedTuple
from zipfile import ZipFile

from tgbot.decks.checks import is_invisible
from tgbot.decks.findings import DeckError, in_sheet
from tgbot.workshop.sheets.sheet import LIKE_A_FORMULA, MAX_BYTES, MAX_ROWS, TOO_LARGE

MAX_UNPACKED_BYTES = 8 * MAX_BYTES
MAX_COLUMNS = 100
MAX_TABS = 10

_UNREADABLE = in_sheet("sheet-unreadable")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"  # and a workbook with a password
_LAST_ROW = 5000  # of a tab: empty rows cost time too, and styles can make a million of them
_DELIMITERS = ",;\t"
_SPREADSHEET_ERROR = re.compile(r"#(NAME|ИМЯ|ІМ'Я)\?|#(VALUE|REF|ERROR|ЗНАЧ|ССЫЛКА)!|Err:\d+")


class Spoilt(str):
    """A cell in which a spreadsheet has put a date or an error in place of what was typed."""


class Row(NamedTuple):
    number: int
    cells: list[str]


class Grid(NamedTuple):
    tab: str | None  # None in a text file
    rows: list[Row]


def read_grids(content: bytes) -> list[Grid]:
    """One for each tab of a workbook, or for each way to split a text. Or DeckError."""
    if len(content) > MAX_BYTES:
        raise DeckError(TOO_LARGE)
    if content.startswith(b"PK\x03\x04"):
        return _tabs(content)
    text = "" if content.startswith(_OLD_EXCEL) else _decoded(content)
    if "\0" in text or content.startswith(_OLD_EXCEL):
        raise DeckError(_UNREADABLE)
    return [Grid(None, _rows(_split(text, delimiter))) for delimiter in _DELIMITERS]


def _decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content:  # UTF-16 with no mark: the zeros are the high bytes of ASCII
        encodings = ["utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1251"]
    for encoding in encodings:
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise DeckError(_UNREADABLE)


def _split(text: str, delimiter: str) -> Iterator[Iterable[object]]:
    lines = io.StringIO(text, newline="")
    try:
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t"):
            yield [c[1:] if c[:1] == "'" and LIKE_A_FORMULA.match(c) else c for c in cells]
    except csv.Error:
        raise DeckError(_UNREADABLE) from None


def _tabs(content: bytes) -> list[Grid]:
    from openpyxl import load_workbook  # slow to import, and the bot's own process never reads one

    try:
        with ZipFile(io.BytesIO(content)) as archive:
            # zipfile reads no more of an entry than it declares.
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES // 1024**2
                raise DeckError(in_sheet("sheet-too-large.unpacked", limit=limit))
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(io.BytesIO(content), read_only=True, keep_links=False)) as book,
        ):
            tabs = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
            if len(tabs) > MAX_TABS:
                raise DeckError(in_sheet("sheet-too-large.tabs", limit=MAX_TABS))
            grids = []
            for tab in tabs:
                tab.reset_dimensions()  # many programs get them wrong
                cells = tab.iter_rows(max_row=_LAST_ROW, max_col=MAX_COLUMNS + 1)
                grids.append(Grid(tab.title, _rows(map(_as_typed, cells))))
            return grids
    except DeckError:
        raise
    except Exception as error:  # a damaged workbook fails in any of its three parsers
        raise DeckError(_UNREADABLE) from error


def _as_typed(cells: Iterable[Any]) -> Iterator[object]:
    """A formula is read as its source. Excel makes one of `-text` by putting `=` before it."""
    for cell in cells:
        typed_with_sign = cell.data_type == "f" and str(cell.value).startswith(("=-", "=+"))
        yield cell.value[1:] if typed_with_sign else cell.value


def _rows(lines: Iterable[Iterable[object]]) -> list[Row]:
    rows = []
    for number, values in enumerate(lines, 1):
        cells = [_cleaned(value) if value not in (None, "") else "" for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise DeckError(in_sheet("sheet-too-large.columns", limit=MAX_COLUMNS))
        if cells:
            rows.append(Row(number, cells))
        if len(rows) > MAX_ROWS:
            raise DeckError(in_sheet("sheet-too-large.rows", limit=MAX_ROWS))
    return rows


def _cleaned(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Spoilt(value)
    text = " ".join(
        str(int(value) if isinstance(value, float) and value % 1 == 0 else value).split()
    )
    if not text.isprintable():
        text = "".join(c for c in text if not is_invisible(c))
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    return Spoilt(text) if _SPREADSHEET_ERROR.fullmatch(text) else text
