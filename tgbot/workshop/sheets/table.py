"""Finding a sheet's header, and reading its rows by column."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from tgbot.support.i18n import LOCALES, translator_for
from tgbot.workshop.sheets.grids import Grid, Row, Spoilt, read_grids
from tgbot.workshop.sheets.remarks import Place, Remark, SheetError
from tgbot.workshop.sheets.words import Words, folded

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

    headers: Callable[[str], Words[str]]  # by locale, in that language alone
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


class Table:
    """It gathers the mistakes and notes of whoever reads it."""

    def __init__(self, content: bytes, layout: Layout) -> None:
        self._layout = layout
        grid, self._header = _header_among(read_grids(content), layout)
        self.locale = _locale_of(self._header, layout)
        self.mistakes: list[Remark] = []
        self.notes: list[Remark] = []
        self.columns: dict[Column, int] = {}
        rows = [row for row in grid.rows if row.number > self._header.number]
        rows = [row for row in rows if row.cells != self._header.cells]
        self._name_columns(rows)
        for row in rows:
            self._check_width(row, is_text=grid.tab is None)
        self.refuse_if_mistaken()  # or one shifted cell would be blamed on all its neighbours
        self.rows = [
            Cells(self, row)
            for row in rows
            if any(row.cells[at] for at in self.columns.values() if at < len(row.cells))
        ]

    def place(self, row: int, column: Column | None) -> Place:
        if column is None:
            return Place(row)
        if (at := self.columns.get(column)) is None:
            return Place(row, header=self._layout.header(column, self.locale))
        return Place(row, _letter(at), self._header.cells[at])

    def add_mistake(self, remark: Remark) -> None:
        self.mistakes.append(remark)
        if len(self.mistakes) >= MOST_MISTAKES:
            self.mistakes.append(Remark("sheet-and-more"))
            self.refuse_if_mistaken()

    def refuse_if_mistaken(self) -> None:
        if self.mistakes:
            in_order = sorted(self.mistakes, key=lambda remark: remark.place.row or float("inf"))
            raise SheetError(*in_order, locale=self.locale)

    def _name_columns(self, rows: Sequence[Row]) -> None:
        layout, headers, guessed = self._layout, self._layout.headers(self.locale), set()
        for at, header in enumerate(self._header.cells):
            place, column = (
                Place(self._header.number, _letter(at)),
                layout.column(header, self.locale),
            )
            if column in self.columns:
                facts = {"header": header, "letter": _letter(self.columns[column])}
                self.add_mistake(Remark("sheet-column-twice", facts, place))
            elif column:
                self.columns[column] = at
            elif guess := headers.guess(_apart(header)[0], cutoff=0.75):
                self.add_mistake(Remark("sheet-column-unknown", {"header": header}, place, guess))
                guessed.add(guess)
            elif any(row.cells[at : at + 1] not in ([], [""]) for row in rows):
                self.notes.append(Remark("sheet-column-unread", {}, place._replace(header=header)))
        for name in layout.required:
            label = headers.labels[name]
            if label not in guessed and not any(column.name == name for column in self.columns):
                place = Place(self._header.number)
                self.add_mistake(Remark("sheet-column-missing", {"header": label}, place))

    def _check_width(self, row: Row, *, is_text: bool) -> None:
        if len(row.cells) > len(self._header.cells):
            place = Place(row.number, _letter(len(row.cells) - 1))
            if is_text:  # a delimiter in a text has most likely shifted the cells after it
                self.add_mistake(Remark("sheet-row-too-long", {}, place))
            elif not any(note.place.letter == place.letter for note in self.notes):
                self.notes.append(Remark("sheet-column-unread", {}, place))


class Cells:
    """One row. A cell that cannot be read is a mistake, once, and then counts as empty."""

    def __init__(self, table: Table, row: Row) -> None:
        self._table, self._cells, self.number = table, row.cells, row.number
        self._faulty: set[Column | None] = set()

    @property
    def is_sound(self) -> bool:
        return not self._faulty

    def mistake(self, column: Column | None, key: str, guess: str = "", **facts: str | int) -> None:
        if column not in self._faulty:
            self._faulty.add(column)
            self._table.add_mistake(Remark(key, facts, self.place(column), guess))

    def place(self, column: Column | None) -> Place:
        return self._table.place(self.number, column)

    def text(self, column: Column) -> str:
        at = self._table.columns.get(column, len(self._cells))
        cell = self._cells[at] if at < len(self._cells) else ""
        if isinstance(cell, Spoilt):
            self.mistake(column, "sheet-spoilt", text=cell)
            return ""
        return cell

    def has(self, column: Column) -> bool:
        return self.text(column) not in ("", *_DASHES) or column in self._faulty

    def word(self, column: Column, words: Words[T]) -> T | None:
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
        raise SheetError(Remark("sheet-no-header"))
    _, grid, header = max(found, key=lambda each: each[0])
    if len(found) > 1 and grid.tab is not None:
        tabs = ", ".join(str(each.tab) for _, each, _ in found)
        raise SheetError(
            Remark("sheet-many-tabs", {"tabs": tabs}), locale=_locale_of(header, layout)
        )
    return grid, header


def _header_in(grid: Grid, layout: Layout) -> Iterator[tuple[int, Grid, Row]]:
    """The row near the top that names the most columns, if it names two."""
    known = [
        (len({layout.column(cell, "") for cell in row.cells} - {None}), grid, row)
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
