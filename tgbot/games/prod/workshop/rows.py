"""One row of the sheet: a card, or a category's name."""

from dataclasses import dataclass, field
from typing import Any

from engine.prod.cards import NAMED_TYPES
from engine.prod.effects import EFFECTS
from engine.prod.entries import MAX_COPIES, MAX_COUNT, MAX_STEPS
from tgbot.decks.checks import MAX_LABEL, MAX_LENGTHS, check_text
from tgbot.games.prod.workshop.original import PARTS, as_worded_today
from tgbot.games.prod.workshop.vocabulary import (
    CATEGORY_ROW,
    NOTHING,
    OTHERWISE,
    PICKED,
    STEP_COLUMNS,
    THEN,
    vocabulary,
)
from tgbot.workshop.sheets.reader import Column, RowCells, SheetReader

WITH_STEPS = ("feature", "chaos")
TYPE, CATEGORY, COPIES, AGAIN, ICON, ID = map(
    Column, ("type", "category", "copies", "again", "icon", "id")
)

_STEPS = range(1, MAX_STEPS + 1)


@dataclass
class CardRow:
    cells: RowCells
    type: str
    id: str
    copies: int = 0
    category: str = ""
    icon: str = ""
    again: bool = False
    # As in a deck.toml, by their numbers in the sheet; none if a cell could not be read.
    steps: dict[int, dict[str, Any]] = field(default_factory=dict)
    texts: dict[str, dict[str, str]] = field(default_factory=dict)  # by locale; the main one first

    @property
    def name(self) -> str:
        return next((texts["name"] for texts in self.texts.values()), "")

    @property
    def entry(self) -> dict[str, Any]:
        return {"copies": self.copies, "extra_action": self.again, "steps": [*self.steps.values()]}


class RowReader:
    def __init__(self, sheet: SheetReader) -> None:
        self._words = vocabulary(sheet.locale)
        written = dict.fromkeys(column.locale for column in sheet.columns if column.locale)
        self._locales = sorted(written, key=lambda locale: locale != sheet.locale)

    def read(self, cells: RowCells) -> CardRow | None:
        """None if its type is not known."""
        words = self._words
        if not (card_type := cells.word(TYPE, words.types)):
            cells.mistake(TYPE, "sheet-empty")
            return None
        copies = cells.count(COPIES, range(MAX_COPIES + 1))
        row = CardRow(cells, card_type, cells.text(ID).lower(), 1 if copies is None else copies)
        row.icon = cells.word(ICON, words.icons) or ""
        if card_type in (*NAMED_TYPES, CATEGORY_ROW):
            row.category = cells.word(CATEGORY, words.categories) or ""
            if not row.category:
                cells.mistake(CATEGORY, "sheet-empty")
        elif cells.has(CATEGORY):
            cells.mistake(CATEGORY, "prod-sheet-mistake.no-category")
        row.again = cells.word(AGAIN, words.answers) == "yes"
        if card_type in WITH_STEPS:
            row.steps = self._steps(cells)
        else:
            columns = [AGAIN] * row.again
            columns += [Column(name, step) for step in _STEPS for name in STEP_COLUMNS]
            if filled := next(filter(cells.has, columns), None):
                cells.mistake(filled, "prod-sheet-mistake.no-steps")
        row.texts = self._texts(cells, card_type)
        if not row.texts and (row.copies or not row.id):
            cells.mistake(Column("name", locale=self._locales[0]), "sheet-empty")
        return row

    def _texts(self, cells: RowCells, card_type: str) -> dict[str, dict[str, str]]:
        limits = {"name": MAX_LABEL} if card_type == CATEGORY_ROW else MAX_LENGTHS
        found = {}
        for locale in self._locales:
            found[locale] = {
                part: as_worded_today(cells.text(Column(part, locale=locale)), locale)
                for part in PARTS
            }
            for part, limit in limits.items():
                if text := found[locale][part]:
                    for finding in check_text(text, limit):
                        cells.report(Column(part, locale=locale), finding)
        name = next(filter(None, (texts["name"] for texts in found.values())), "")
        return {
            locale: texts | {"name": texts["name"] or name}
            for locale, texts in found.items()
            if name and any(texts.values())
        }

    def _steps(self, cells: RowCells) -> dict[int, dict[str, Any]]:
        numbers = [n for n in _STEPS if any(cells.has(Column(name, n)) for name in STEP_COLUMNS)]
        steps = {number: self._step(cells, number) for number in numbers}
        if not steps:
            cells.mistake(Column("what", 1), "prod-sheet-mistake.needs-effect")
        return steps if cells.is_sound else {}

    def _step(self, cells: RowCells, number: int) -> dict[str, Any]:
        step = self._action(cells, number, THEN)
        step["target"] = cells.word(Column("who", number), self._words.targets)
        step["when"] = cells.word(Column("if", number), self._words.conditions)
        step["otherwise"] = self._action(cells, number, OTHERWISE) or None
        return step

    def _action(self, cells: RowCells, number: int, names: tuple[str, ...]) -> dict[str, Any]:
        what, how_many, which = (Column(name, number) for name in names)
        keyword = cells.word(what, self._words.effects) or NOTHING
        action: dict[str, Any] = {
            "count": cells.count(how_many, range(1, MAX_COUNT + 1)),
            "only": cells.word(which, self._words.filters),
        }
        if keyword != NOTHING:
            name = keyword.removesuffix(PICKED)
            action |= {"effect": name, "picked": name != keyword}
            # An author may well write 1 for any effect, or leave it out.
            if action["count"] in (None, 1):
                action["count"] = 1 if EFFECTS[name].counted else None
        return {key: value for key, value in action.items() if value}
