"""Finding a sheet's header, and reading its rows by column."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from tgbot.decks.findings import Cell, DeckError, Finding, in_sheet
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.workshop.sheets.cells import Doubtful, Grid, Row, Styled
from tgbot.workshop.sheets.grids import read_grids
from tgbot.workshop.sheets.keywords import Keywords, folded

T = TypeVar("T")

MOST_MISTAKES = 50

_TITLE_ROWS = 20
_NUMBER = re.compile(r"\+?([0-9]{1,6})(?:[.,](?:0{1,2}|0{4,}))?")  # 1.000 may be a thousand
_DASHES = ("-", "–", "—")
_LANGUAGES = {locale: locale for locale in LOCALES} | {"ua": "uk"}


class Column(NamedTuple):
    name: str
    step: int = 0  # from 1, in a column that each step has
    locale: str = ""  # in a column of texts


@dataclass(frozen=True)
class Layout:
    """The columns that a game's sheet may have."""

    headers: Callable[[str], Keywords[str]]  # by locale, in that language alone
    required: Sequence[str]
    of_texts: Collection[str]
    of_steps: Collection[str]
    steps: int

    def header(self, column: Column, locale: str) -> str:
        label = self.headers(locale).labels[column.name]
        if column.step > 1:
            return translator_for(locale)("sheet-step", step=column.step, header=label)
        return label if column.locale in ("", locale) else f"{label} ({column.locale})"

    def column(self, header: str, locale: str) -> Column | None:
        """In any language; a column of texts that names none is in `locale`."""
        words, step, language = _apart(header)
        name = next(filter(None, (self.headers(each).find(words) for each in LOCALES)), "")
        if name in self.of_steps and not language and step <= self.steps:
            return Column(name, step=step or 1)
        if name in self.of_texts and not step:
            return Column(name, locale=language or locale)
        return Column(name) if name and not (step or language) else None


def _apart(header: str) -> tuple[str, int, str]:
    """A header's own words, its step and its language."""
    step_words = {folded(translator_for(locale)("sheet-step.word")) for locale in LOCALES}
    words, step, language = [], 0, ""
    for word in folded(header).split():
        if word.isdecimal() and not step:
            step = int(word)
        elif word in _LANGUAGES and not language:
            language = _LANGUAGES[word]
        elif word not in step_words:
            words.append(word)
    return " ".join(words), step, language


class SheetReader:
    """It gathers the mistakes and warnings of whoever reads it."""

    def __init__(self, content: bytes, layout: Layout) -> None:
        self._layout = layout
        grid, self._header = _header_among(read_grids(content), layout)
        self.locale = _locale_of(self._header, layout)
        self.mistakes: list[Finding] = []
        self.warnings: list[Finding] = []
        self.columns: dict[Column, int] = {}
        rows = [row for row in grid.rows if row.number > self._header.number]
        rows = [row for row in rows if row.cells != self._header.cells]
        self._name_columns(rows)
        self._check_unheaded(rows, is_text=grid.tab is None)
        self.refuse_if_mistaken()  # or one shifted cell would be blamed on all its neighbours
        rows = [row for row in rows if row.cells.keys() & self.columns.values()]
        self._warn_of_hidden(grid, rows)
        self.rows = [RowCells(self, row) for row in rows]

    def cell_at(self, row: int, column: Column) -> Cell:
        if (at := self.columns.get(column)) is None:
            return Cell(row, header=self._layout.header(column, self.locale))
        return Cell(row, _letter(at), self._header.cells[at])

    def add_mistake(self, finding: Finding) -> None:
        self.mistakes.append(finding)
        if len(self.mistakes) >= MOST_MISTAKES:
            self.mistakes.append(in_sheet("sheet-and-more"))
            self.refuse_if_mistaken()

    def refuse_if_mistaken(self) -> None:
        if self.mistakes:
            in_order = sorted(self.mistakes, key=lambda each: each.cell.row or float("inf"))
            raise DeckError(*in_order, locale=self.locale)

    def _name_columns(self, rows: Sequence[Row]) -> None:
        layout, headers, guessed = self._layout, self._layout.headers(self.locale), set()
        top = self._header.number
        for at, header in sorted(self._header.cells.items()):
            cell, column = Cell(top, _letter(at)), layout.column(header, self.locale)
            if column in self.columns:
                first = _letter(self.columns[column])
                self.add_mistake(in_sheet("sheet-column-twice", cell, header=header, letter=first))
            elif column:
                self.columns[column] = at
            elif guess := headers.guess(_apart(header)[0], cutoff=0.75):
                self.add_mistake(in_sheet("sheet-column-unknown", cell, guess, header=header))
                guessed.add(guess)
            elif any(at in row.cells for row in rows):
                self.warnings.append(in_sheet("sheet-column-unread", cell._replace(header=header)))
        for name in layout.required:
            label = headers.labels[name]
            if label not in guessed and not any(column.name == name for column in self.columns):
                self.add_mistake(in_sheet("sheet-column-missing", Cell(top), header=label))

    def _check_unheaded(self, rows: Sequence[Row], *, is_text: bool) -> None:
        told, last = set(self._header.cells), max(self._header.cells)
        for row in rows:
            if is_text and max(row.cells, default=0) > last:
                # A delimiter in a text has most likely shifted the cells after it.
                cell = Cell(row.number, _letter(max(row.cells)))
                self.add_mistake(in_sheet("sheet-row-too-long", cell))
            for at in sorted(row.cells.keys() - told):
                self.warnings.append(in_sheet("sheet-column-unread", Cell(row.number, _letter(at))))
            told.update(row.cells)

    def _warn_of_hidden(self, grid: Grid, rows: Sequence[Row]) -> None:
        """They are read, since a filter hides rows too."""
        if hidden := [row.number for row in rows if row.number in grid.hidden_rows]:
            self.warnings.append(in_sheet("sheet-hidden-rows", Cell(hidden[0]), count=len(hidden)))
        for column, at in self.columns.items():
            if at in grid.hidden_columns and any(at in row.cells for row in rows):
                cell = self.cell_at(self._header.number, column)
                self.warnings.append(in_sheet("sheet-hidden-column", cell))


class RowCells:
    """One row. A cell that cannot be read is a mistake, once, and then counts as empty."""

    def __init__(self, sheet: SheetReader, row: Row) -> None:
        self._sheet, self._cells, self.number = sheet, row.cells, row.number
        self._faulty: set[Column] = set()

    @property
    def is_sound(self) -> bool:
        return not self._faulty

    def mistake(self, column: Column, key: str, guess: str = "", **facts: str | int) -> None:
        self.report(column, in_sheet(key, None, guess, **facts))

    def report(self, column: Column, finding: Finding) -> None:
        if column not in self._faulty:
            self._faulty.add(column)
            self._sheet.add_mistake(finding._replace(cell=self.cell_at(column)))

    def cell_at(self, column: Column) -> Cell:
        return self._sheet.cell_at(self.number, column)

    def warn(self, column: Column, key: str, **facts: str | int) -> None:
        self._sheet.warnings.append(in_sheet(key, self.cell_at(column), "", **facts))

    def text(self, column: Column) -> str:
        if isinstance(cell := self._stored(column), Doubtful):
            self.mistake(column, cell.key, text=cell)
            return ""
        return cell

    def _stored(self, column: Column) -> str:
        return self._cells.get(self._sheet.columns.get(column, -1), "")

    def has(self, column: Column) -> bool:
        return self._stored(column) not in ("", *_DASHES) or column in self._faulty

    def word(self, column: Column, words: Keywords[T]) -> T | None:
        if not self.has(column):
            return None
        if (meaning := words.find(text := self.text(column))) is None:
            guess = words.guess(text)
            self.mistake(column, "sheet-word-unknown" + ".list" * (not guess), guess, text=text)
        return meaning

    def count(self, column: Column, allowed: range) -> int | None:
        if not self.has(column):
            return None
        text = cell if isinstance(cell := self._stored(column), Styled) else self.text(column)
        if (found := _NUMBER.fullmatch(text)) and int(found[1]) in allowed:
            return int(found[1])
        self.mistake(column, "sheet-number", text=text, least=allowed[0], most=allowed[-1])
        return None


def _header_among(grids: Sequence[Grid], layout: Layout) -> tuple[Grid, Row]:
    helps = {translator_for(locale)("sheet-tab.help") for locale in LOCALES}
    found = [each for grid in grids if grid.tab not in helps for each in _header_in(grid, layout)]
    if not found:
        raise DeckError(in_sheet("sheet-no-header"))
    _, grid, header = max(found, key=lambda each: each[0])
    if len(found) > 1 and grid.tab is not None:
        tabs = ", ".join(str(each.tab) for _, each, _ in found)
        raise DeckError(in_sheet("sheet-many-tabs", tabs=tabs), locale=_locale_of(header, layout))
    return grid, header


def _header_in(grid: Grid, layout: Layout) -> Iterator[tuple[int, Grid, Row]]:
    """The row near the top that names the most columns, if it names two."""
    known = [
        (len({layout.column(cell, "") for cell in row.cells.values()} - {None}), grid, row)
        for row in grid.rows[:_TITLE_ROWS]
    ]
    if known and (best := max(known, key=lambda each: each[0]))[0] > 1:
        yield best


def _locale_of(header: Row, layout: Layout) -> str:
    votes = Counter[str](dict.fromkeys(LOCALES, 0))
    for cell in header.cells.values():
        votes.update(each for each in LOCALES if layout.headers(each).find(_apart(cell)[0]))
    return votes.most_common(1)[0][0]


def _letter(at: int) -> str:
    return (_letter(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)
