"""A sheet that is ready to be written, and the limits of any sheet."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from tgbot.decks.findings import in_sheet

MAX_BYTES = 1024 * 1024
MAX_ROWS = 500  # that are not empty
TOO_LARGE = in_sheet("sheet-too-large", limit=MAX_BYTES // 1024**2)

# A spreadsheet would take such a text for a formula, so a CSV file has an apostrophe before it.
LIKE_A_FORMULA = re.compile("'*[=+@-]")

Value = str | int


class Heading(NamedTuple):
    label: str
    width: int  # in characters
    group: int = 0  # columns that belong together are shaded alike
    choices: Sequence[str] = ()
    is_text: bool = False


class Sheet(NamedTuple):
    locale: str
    headings: Sequence[Heading]
    rows: Sequence[Sequence[Value]]
    help: Sequence[str]  # a title, paragraphs, and the heading of the examples
    examples: Sequence[Sequence[Value]]

    def as_csv(self) -> bytes:
        file = io.StringIO()
        csv.writer(file).writerows(
            [f"'{cell}" if LIKE_A_FORMULA.match(str(cell)) else cell for cell in row]
            for row in ([heading.label for heading in self.headings], *self.rows)
        )
        return file.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses a code page
