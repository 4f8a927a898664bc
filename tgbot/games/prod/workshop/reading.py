"""A sheet as a deck."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from engine.prod import GAME
from engine.prod.cards import NAMED_TYPES, SENIOR_DEV, Deck, shared_out
from engine.prod.entries import MAX_COPIES
from engine.prod.vocabulary import CATEGORIES
from tgbot.decks.edition import Edition
from tgbot.decks.spec import Reading
from tgbot.games.prod.workshop.ids import give_ids
from tgbot.games.prod.workshop.original import original_deck
from tgbot.games.prod.workshop.rows import COPIES, WITH_STEPS, Line, RowReader
from tgbot.games.prod.workshop.texts import fluent_sources
from tgbot.games.prod.workshop.vocabulary import CATEGORY_ROW, LAYOUT
from tgbot.workshop.sheets.remarks import Remark, SheetError
from tgbot.workshop.sheets.table import Column, Table

# For a card whose steps are mistaken, so that the totals can be checked all the same.
_STAND_IN = {"effect": "freeze"}


def read(content: bytes) -> Reading:
    table = Table(content, LAYOUT)
    if not table.rows:
        raise SheetError(Remark("sheet-no-rows"), locale=table.locale)
    lines = list(filter(None, map(RowReader(table).line, table.rows)))
    give_ids(lines)
    _note_namesakes(table, lines)
    counts = _counts([line for line in lines if line.id])
    # Totals would be wrong for want of a row that could not be read, and be blamed in vain.
    if len(lines) < len(table.rows) or not all(line.id for line in lines):
        table.refuse_if_mistaken()
    try:
        deck = Deck.model_validate(counts)
    except ValidationError as error:
        for fault in error.errors():
            key, facts = f"prod-sheet-mistake.{fault['type']}", fault.get("ctx", {})
            if not fault["loc"] and not (table.mistakes and fault["type"].startswith("few")):
                table.mistakes.append(Remark(key, facts))
    table.refuse_if_mistaken()
    return Reading(Edition(GAME, deck, fluent_sources(deck, lines)), table.locale, table.notes)


def _note_namesakes(table: Table, lines: Sequence[Line]) -> None:
    rows: dict[str, int] = {}
    for line in lines:
        if line.type in WITH_STEPS and line.copies and line.name:
            first = rows.setdefault(line.name.casefold(), line.cells.number)
            if first != line.cells.number:
                place = line.cells.place(Column("name", locale=next(iter(line.texts))))
                table.notes.append(Remark("prod-sheet-same-name", {"row": str(first)}, place))


def _counts(lines: Sequence[Line]) -> dict[str, Any]:
    """Bugs, Tools and Senior Dev are the built-in ones if the sheet has no row of that type."""

    def entries(card_type: str) -> dict[str, Any]:
        return {
            line.id: line.entry or {"copies": line.copies, **_STAND_IN}
            for line in lines
            if line.type == card_type
        }

    seniors = (line.copies for line in lines if line.type == SENIOR_DEV)
    return {
        "senior_devs": next(seniors, original_deck().senior_devs),
        "categories": _categories([line for line in lines if line.type in NAMED_TYPES]),
        "features": entries("feature"),
        "chaos": entries("chaos"),
        "icons": {line.id: line.icon for line in lines if line.icon and line.type != CATEGORY_ROW},
    }


def _categories(lines: Sequence[Line]) -> dict[str, Any]:
    types = {line.type for line in lines}
    present = {line.category for line in lines} if "bug" in types else set(CATEGORIES)
    categories: dict[str, Any] = {}
    for category in (each for each in CATEGORIES if each in present):
        counts = original_deck().categories[category].model_dump()
        for card_type in types:
            alike = [line for line in lines if (line.category, line.type) == (category, card_type)]
            counts |= _shares(card_type, alike)
        categories[category] = counts
    return categories


def _shares(card_type: str, lines: Sequence[Line]) -> dict[str, Any]:
    by_number = {int(line.id.rpartition("_")[2]): line.copies for line in lines}
    copies = tuple(by_number.get(number + 1, 0) for number in range(max(by_number, default=1)))
    if (total := sum(copies)) > MAX_COPIES:
        key = "prod-sheet-mistake.many-copies"
        lines[-1].cells.mistake(COPIES, key, count=total, limit=MAX_COPIES)
    return {
        f"{card_type}s": total,
        f"{card_type}_names": len(copies),
        f"{card_type}_copies": () if copies == shared_out(total, len(copies)) else copies,
    }
