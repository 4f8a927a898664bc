"""A sheet's cells as clean text, and the limits on how many and how large they are."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import NamedTuple

from tgbot.decks.checks import is_invisible
from tgbot.decks.findings import DeckError, in_sheet
from tgbot.workshop.sheets.sheet import MAX_ROWS

MAX_COLUMNS = 100  # that are not empty
MAX_CELL = 500  # characters, well above any text of a card
UNREADABLE = in_sheet("sheet-unreadable")

_SPREADSHEET_ERROR = re.compile(
    r"#(NAME|ИМЯ|ІМ'Я)\?|#(VALUE|REF|ERROR|NUM|DIV/0|ЗНАЧ|ССЫЛКА|ЧИСЛО|ДЕЛ/0)!|#N/A|#Н/Д|Err:\d+"
)


class Doubtful(str):
    """A cell that cannot be taken as it is. It is a mistake only in a column that is read."""

    key: str  # of the text that says why


class Spoilt(Doubtful):
    """A spreadsheet has put a date, a percentage or an error in place of what was typed."""

    key = "sheet-spoilt"


class Styled(Spoilt):
    """A number that is shown otherwise, as 7 is in 007. It will do as a count."""


class Uncalculated(Doubtful):
    """A formula whose result is not in the file."""

    key = "sheet-uncalculated"


class Overlong(Doubtful):
    """The start of a cell that is too long to work on."""

    key = "sheet-overlong"


class Row(NamedTuple):
    number: int
    cells: dict[int, str]  # those that are filled, by column from 0


class Grid(NamedTuple):
    tab: str | None  # None in a text file
    rows: list[Row]
    hidden_rows: Collection[int] = ()
    hidden_columns: Collection[int] = ()


def filled_rows(lines: Iterable[tuple[int, Iterable[tuple[int, str]]]]) -> list[Row]:
    """From numbered lines of numbered cells. Or DeckError."""
    rows, columns = [], set[int]()
    for number, texts in lines:
        cells = {at: clean for at, text in texts if text and (clean := _cleaned(text))}
        columns.update(cells)
        if len(columns) > MAX_COLUMNS:
            raise DeckError(in_sheet("sheet-too-large.columns", limit=MAX_COLUMNS))
        if set(cells.values()) - {"FALSE"}:  # an empty tick box
            rows.append(Row(number, cells))
        if len(rows) > MAX_ROWS:
            raise DeckError(in_sheet("sheet-too-large.rows", limit=MAX_ROWS))
    return rows


def _cleaned(text: str) -> str:
    # First of all, since a workbook can show one stored text in any number of cells.
    if len(text) > MAX_CELL:
        return Overlong(text[:MAX_CELL])
    if isinstance(text, Doubtful):
        return text
    text = " ".join(text.split())
    if not text.isprintable():
        text = "".join(c for c in text if not is_invisible(c))
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    return Spoilt(text) if _SPREADSHEET_ERROR.fullmatch(text) else text
