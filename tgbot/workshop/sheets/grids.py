"""A file's bytes as grids of cells."""

import csv
import io
from collections.abc import Iterable, Iterator

from charset_normalizer import from_bytes

from tgbot.decks.findings import DeckError
from tgbot.workshop.sheets.cells import UNREADABLE, Grid, filled_rows
from tgbot.workshop.sheets.sheet import LIKE_A_FORMULA, MAX_BYTES, TOO_LARGE

_DELIMITERS = ",;\t"
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251", "cp1252"]
_PIECE = 64  # bytes; in a longer one, a single garbled name would go unnoticed


def read_grids(content: bytes) -> list[Grid]:
    """One for each tab of a workbook, or for each way to split a text. Or DeckError."""
    if len(content) > MAX_BYTES:
        raise DeckError(TOO_LARGE)
    if content.startswith(b"PK\x03\x04"):
        # openpyxl is slow to import, and the bot's own process never reads a workbook.
        from tgbot.workshop.sheets.tabs import read_tabs

        return read_tabs(content)
    if (text := _decoded(content)) is None or "\0" in text:
        raise DeckError(UNREADABLE)
    csv.field_size_limit(MAX_BYTES)  # so that a long cell is named like any other mistake
    return [Grid(None, filled_rows(_split(text, delimiter))) for delimiter in _DELIMITERS]


def _decoded(content: bytes) -> str | None:
    """The least garbled reading. The language says nothing, as names need not be in the sheet's."""
    readings = from_bytes(
        content,
        steps=len(content) // _PIECE or 1,
        chunk_size=_PIECE - 1,
        cp_isolation=_ENCODINGS,
        language_threshold=2,
    )
    best = min(readings, key=lambda each: (each.encoding != "utf_8", each.chaos), default=None)
    return None if best is None else str(best)


def _split(text: str, delimiter: str) -> Iterator[tuple[int, Iterable[tuple[int, str]]]]:
    lines = io.StringIO(text, newline="")
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t")
    for number, cells in enumerate(rows, 1):
        texts = (c[1:] if c[:1] == "'" and LIKE_A_FORMULA.match(c) else c for c in cells)
        yield number, enumerate(texts)
