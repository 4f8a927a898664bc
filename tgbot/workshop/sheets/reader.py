"""Finding a sheet's header, and reading its rows by column."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from tgbot.decks.findings import Cell, DeckError, Finding, in_sheet
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.workshop.sheets.grids import Grid, Row, Spoilt, read_grids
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
    step_words = {translator_for(locale)("sheet-step.word") for locale in LOCALES}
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
        for row in rows:
            self._check_width(row, is_text=grid.tab is None)
        self.refuse_if_mistaken()  # or one shifted cell would be blamed on all its neighbours
        self.rows = [
            RowCells(self, row)
            for row in rows
            if any(row.cells[at] for at in self.columns.values() if at < len(row.cells))
        ]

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
        for at, header in enumerate(self._header.cells):
            cell, column = Cell(top, _letter(at)), layout.column(header, self.locale)
            if column in self.columns:
                first = _letter(self.columns[column])
                self.add_mistake(in_sheet("sheet-column-twice", cell, header=header, letter=first))
            elif column:
                self.columns[column] = at
            elif guess := headers.guess(_apart(header)[0], cutoff=0.75):
                self.add_mistake(in_sheet("sheet-column-unknown", cell, guess, header=header))
                guessed.add(guess)
            elif any(row.cells[at : at + 1] not in ([], [""]) for row in rows):
                self.warnings.append(in_sheet("sheet-column-unread", cell._replace(header=header)))
        for name in layout.required:
            label = headers.labels[name]
            if label not in guessed and not any(column.name == name for column in self.columns):
                self.add_mistake(in_sheet("sheet-column-missing", Cell(top), header=label))

    def _check_width(self, row: Row, *, is_text: bool) -> None:
        if len(row.cells) > len(self._header.cells):
            cell = Cell(row.number, _letter(len(row.cells) - 1))
            if is_text:  # a delimiter in a text has most likely shifted the cells after it
                self.add_mistake(in_sheet("sheet-row-too-long", cell))
            elif not any(each.cell.letter == cell.letter for each in self.warnings):
                self.warnings.append(in_sheet("sheet-column-unread", cell))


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

    def text(self, column: Column) -> str:
        at = self._sheet.columns.get(column, len(self._cells))
        cell = self._cells[at] if at < len(self._cells) else ""
        if isinstance(cell, Spoilt):
            self.mistake(column, "sheet-spoilt", text=cell)
            return ""
        return cell

    def has(self, column: Column) -> bool:
        return self.text(column) not in ("", *_DASHES) or column in self._faulty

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
        if (found := _NUMBER.fullmatch(text := self.text(column))) and int(found[1]) in allowed:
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
        (len({layout.column(cell, "") for cell in row.cells if cell} - {None}), grid, row)
        for row in grid.rows[:_TITLE_ROWS]
    ]
    if known and (best := max(known, key=lambda each: each[0]))[0] > 1:
        yield best


def _locale_of(header: Row, layout: Layout) -> str:
    votes = Counter[str](dict.fromkeys(LOCALES, 0))
    for cell in header.cells:
        votes.update(each for each in LOCALES if layout.headers(each).find(_apart(cell)[0]))
    return votes.most_common(1)[0][0]


def _letter(at: int) -> str:
    return (_letter(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)
