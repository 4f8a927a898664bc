"""One row of the sheet: a card, or a category's name."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from engine.prod.cards import NAMED_TYPES
from engine.prod.effects import EFFECTS
from engine.prod.entries import MAX_COPIES, MAX_COUNT, MAX_STEPS, CardEntry
from tgbot.decks.texts import MAX_LABEL, MAX_LENGTHS
from tgbot.games.prod.workshop.original import PARTS
from tgbot.games.prod.workshop.vocabulary import (
    CATEGORY_ROW,
    NOTHING,
    OTHERWISE,
    PICKED,
    STEP_COLUMNS,
    THEN,
    vocabulary,
)
from tgbot.workshop.sheets.table import Cells, Column, Table

WITH_STEPS = ("feature", "chaos")
TYPE, CATEGORY, COPIES, AGAIN, ICON, ID = map(
    Column, ("type", "category", "copies", "again", "icon", "id")
)

_STEPS = range(1, MAX_STEPS + 1)
_ACTION_FIELDS = ("effect", "count", "only")


@dataclass
class Line:
    cells: Cells
    type: str
    id: str
    copies: int = 0
    category: str = ""
    icon: str = ""
    entry: CardEntry | None = None
    texts: dict[str, dict[str, str]] = field(default_factory=dict)  # by locale; the main one first

    @property
    def name(self) -> str:
        return next((texts["name"] for texts in self.texts.values()), "")


class RowReader:
    def __init__(self, table: Table) -> None:
        self._words, self._locale = vocabulary(table.locale), table.locale
        written = dict.fromkeys(column.locale for column in table.columns if column.locale)
        self._locales = sorted(written, key=lambda locale: locale != table.locale)

    def line(self, cells: Cells) -> Line | None:
        """None if its type is not known."""
        words = self._words
        if not (card_type := cells.word(TYPE, words.types)):
            cells.mistake(TYPE, "sheet-empty")
            return None
        copies = cells.count(COPIES, range(MAX_COPIES + 1))
        line = Line(cells, card_type, cells.text(ID).lower(), 1 if copies is None else copies)
        line.icon = cells.word(ICON, words.icons) or ""
        if card_type in (*NAMED_TYPES, CATEGORY_ROW):
            line.category = cells.word(CATEGORY, words.categories) or ""
            if not line.category:
                cells.mistake(CATEGORY, "sheet-empty")
        elif cells.has(CATEGORY):
            cells.mistake(CATEGORY, "prod-sheet-mistake.no-category")
        if card_type in WITH_STEPS:
            line.entry = self._entry(cells, line.copies)
        else:
            columns = [AGAIN] * (cells.word(AGAIN, words.answers) == "yes")
            columns += [Column(name, step) for step in _STEPS for name in STEP_COLUMNS]
            if filled := next(filter(cells.has, columns), None):
                cells.mistake(filled, "prod-sheet-mistake.no-steps")
        line.texts = self._texts(cells, card_type)
        if not line.texts and (line.copies or not line.id):
            cells.mistake(Column("name", locale=self._locales[0]), "sheet-empty")
        return line

    def _texts(self, cells: Cells, card_type: str) -> dict[str, dict[str, str]]:
        limits = {"name": MAX_LABEL} if card_type == CATEGORY_ROW else MAX_LENGTHS
        found = {}
        for locale in self._locales:
            found[locale] = {part: cells.text(Column(part, locale=locale)) for part in PARTS}
            for part, limit in limits.items():
                if (count := len(found[locale][part])) > limit:
                    cells.mistake(
                        Column(part, locale=locale), "sheet-long", count=count, limit=limit
                    )
        name = next(filter(None, (texts["name"] for texts in found.values())), "")
        return {
            locale: texts | {"name": texts["name"] or name}
            for locale, texts in found.items()
            if name and any(texts.values())
        }

    def _entry(self, cells: Cells, copies: int) -> CardEntry | None:
        again = cells.word(AGAIN, self._words.answers) == "yes"
        numbers = [n for n in _STEPS if any(cells.has(Column(name, n)) for name in STEP_COLUMNS)]
        steps = [self._step(cells, number) for number in numbers]
        if not steps:
            cells.mistake(Column("what", 1), "prod-sheet-mistake.needs-effect")
        if not cells.is_sound:
            return None
        try:
            return CardEntry.model_validate(
                {"copies": copies, "extra_action": again, "steps": steps}
            )
        except ValidationError as error:
            for fault in error.errors():
                _, at, *path = fault["loc"]
                column = Column(_column_of(path), numbers[int(at)])
                effect = self._words.effects.labels.get(fault.get("ctx", {}).get("effect", ""), "")
                cells.mistake(column, f"prod-sheet-mistake.{fault['type']}", effect=effect)
            return None

    def _step(self, cells: Cells, number: int) -> dict[str, Any]:
        step = self._action(cells, number, THEN)
        step["target"] = cells.word(Column("who", number), self._words.targets)
        step["when"] = cells.word(Column("if", number), self._words.conditions)
        step["otherwise"] = self._action(cells, number, OTHERWISE) or None
        return step

    def _action(self, cells: Cells, number: int, names: tuple[str, ...]) -> dict[str, Any]:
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


def _column_of(path: list[int | str]) -> str:
    names = dict(zip(_ACTION_FIELDS, OTHERWISE if path[0] == "otherwise" else THEN, strict=True))
    return (names | {"target": "who", "when": "if"})[str(path[-1])]
