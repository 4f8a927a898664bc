"""A sheet as an `.xlsx` workbook, with drop-down lists and a tab of help."""

import io
from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import quote_sheetname, xl_range_abs

from tgbot.support.i18n import translator_for
from tgbot.workshop.sheets.sheet import LIKE_A_FORMULA, MAX_ROWS, Heading, Sheet, Value

_TEXT = {"num_format": "@"}  # in which nothing that is typed becomes a date or a formula
_WRAPPED = {"align": "left", "valign": "top", "text_wrap": True}
_SHADES = ("#E8EAF6", "#DFF3E4", "#FFF3CD", "#FDE2E4")
_HELP_COLUMNS = 7  # across which a paragraph is laid


def as_xlsx(sheet: Sheet) -> bytes:
    tr, file = translator_for(sheet.locale), io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:  # the disk may be read-only
        cards, guide, lists = (
            _Tab(book, tr(f"sheet-tab.{name}")) for name in ("cards", "help", "lists")
        )
        cards.lay_out(sheet.headings, sheet.rows, top=0)
        cards.page.freeze_panes(1, 2)
        guide.explain(sheet)
        lists.page.hide()
        for at, heading in enumerate(sheet.headings):
            if heading.choices:
                cards.offer(at, heading.choices, lists)
    return file.getvalue()


class _Tab:
    """Rows and columns count from 0."""

    def __init__(self, book: Any, title: str) -> None:
        self._style, self.page = book.add_format, book.add_worksheet(title)

    def lay_out(
        self, headings: Sequence[Heading], rows: Sequence[Sequence[Value]], top: int
    ) -> None:
        for at, heading in enumerate(headings):
            style = self._style(_TEXT) if heading.is_text else None
            self.page.set_column(at, at, heading.width, style)
            shade = _SHADES[heading.group % len(_SHADES)]
            self._put(top, at, heading.label, bold=True, bg_color=shade)
            for number, row in enumerate(rows, top + 1):
                if row[at] != "":
                    self._put(number, at, row[at])
        for number, row in enumerate(([heading.label for heading in headings], *rows), top):
            cells = zip(row, headings, strict=True)
            self.page.set_row(number, max(_height(value, each.width) for value, each in cells))

    def explain(self, sheet: Sheet) -> None:
        width = sum(heading.width for heading in sheet.headings[:_HELP_COLUMNS])
        for number, paragraph in enumerate(sheet.help):
            style = self._style(_WRAPPED | {"bold": number in (0, len(sheet.help) - 1)})
            self.page.merge_range(number, 0, number, _HELP_COLUMNS - 1, paragraph, style)
            self.page.set_row(number, 6 + _height(paragraph, width))
        self.lay_out(sheet.headings, sheet.examples, top=len(sheet.help))

    def offer(self, at: int, choices: Sequence[str], lists: "_Tab") -> None:
        """On a tab of their own, since a list inside the rule is limited to 255 characters."""
        for number, choice in enumerate(choices):
            lists._put(number, at, choice)
        source = f"={quote_sheetname(lists.page.name)}!{xl_range_abs(0, at, len(choices) - 1, at)}"
        rule = {"validate": "list", "source": source, "show_error": False}  # other spellings do too
        self.page.data_validation(1, at, MAX_ROWS - 1, at, rule)

    def _put(self, row: int, column: int, value: Value, **look: object) -> None:
        if isinstance(value, int):
            self.page.write_number(row, column, value, self._style(_WRAPPED))
            return
        look |= _WRAPPED | _TEXT | {"quote_prefix": bool(LIKE_A_FORMULA.match(value))}
        # XlsxWriter takes a text between <r> and </r> for its own markup.
        text = f"{value} " if value.endswith("</r>") else value
        self.page.write_string(row, column, text, self._style(look))


def _height(value: Value, width: int) -> int:
    """In points. Not every program fits a row to its text, and none does so for a merged cell."""
    return 15 * max(1, len(wrap(str(value), width)))
