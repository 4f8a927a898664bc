"""A sheet as a deck."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.prod import GAME
from engine.prod.cards import NAMED_TYPES, SENIOR_DEV, shared_out
from engine.prod.entries import MAX_COPIES
from engine.prod.vocabulary import CATEGORIES
from tgbot.decks.checks import check_deck
from tgbot.decks.edition import Edition
from tgbot.decks.findings import DeckError, Finding, in_sheet
from tgbot.games.prod.workshop import outliner
from tgbot.games.prod.workshop.ids import give_ids
from tgbot.games.prod.workshop.original import original_deck
from tgbot.games.prod.workshop.rows import COPIES, WITH_STEPS, CardRow, RowReader
from tgbot.games.prod.workshop.texts import drop_outworn_texts, fluent_sources
from tgbot.games.prod.workshop.vocabulary import CATEGORY_ROW, LAYOUT, OTHERWISE, THEN, vocabulary
from tgbot.support.spelling import levelled
from tgbot.workshop.sheets.reader import Column, SheetReader
from tgbot.workshop.spec import ImportedDeck

_ACTION_FIELDS = ("effect", "count", "only")


def read(content: bytes) -> ImportedDeck:
    sheet = SheetReader(content, LAYOUT)
    if not sheet.rows:
        raise DeckError(in_sheet("sheet-no-rows"), locale=sheet.locale)
    rows = list(filter(None, map(RowReader(sheet).read, sheet.rows)))
    give_ids(rows)
    _warn_of_namesakes(rows)
    by_id = {row.id: row for row in rows if row.id}
    deck, found = check_deck(GAME, outliner, _settings(list(by_id.values())))
    for finding in found:
        _blame_cell(finding, by_id, sheet.locale)
    # Totals would be wrong for want of a row that could not be read, and be blamed in vain.
    if len(by_id) < len(sheet.rows):
        sheet.refuse_if_mistaken()
    for finding in found:
        if not finding.subject and not (sheet.mistakes and ".few-" in finding.key):
            sheet.mistakes.append(finding)
    sheet.refuse_if_mistaken()
    drop_outworn_texts(deck, rows)
    return ImportedDeck(
        Edition(GAME, deck, fluent_sources(deck, rows)), sheet.locale, sheet.warnings
    )


def _blame_cell(finding: Finding, rows: Mapping[str, CardRow], locale: str) -> None:
    """Other settings can be wrong only through a cell that has been blamed already."""
    match finding.subject:
        case (_, str(card), "steps", int(at), *path):
            names = OTHERWISE if path[0] == "otherwise" else THEN
            columns = dict(zip(_ACTION_FIELDS, names, strict=True), target="who", when="if")
            column = Column(columns[str(path[-1])], list(rows[card].steps)[at])
            effect = vocabulary(locale).effects.labels.get(str(finding.facts.get("effect")), "")
            rows[card].cells.mistake(column, finding.key, effect=effect)
        case ("categories", category, "bugs" | "tools" as name):
            alike = [e for e in rows.values() if (e.category, f"{e.type}s") == (category, name)]
            key, count = "prod-sheet-mistake.many-copies", sum(each.copies for each in alike)
            alike[-1].cells.mistake(COPIES, key, count=count, limit=MAX_COPIES)


def _warn_of_namesakes(rows: Sequence[CardRow]) -> None:
    first_rows: dict[str, int] = {}
    for row in rows:
        if row.type in WITH_STEPS and row.copies and row.name:
            first = first_rows.setdefault(levelled(row.name), row.cells.number)
            if first != row.cells.number:
                name = Column("name", locale=next(iter(row.texts)))
                row.cells.warn(name, "prod-sheet-same-name", row=str(first))


def _settings(rows: Sequence[CardRow]) -> dict[str, Any]:
    """Bugs, Tools and Senior Dev are the built-in ones if the sheet has no row of that type."""

    def entries(card_type: str) -> dict[str, Any]:
        return {row.id: row.entry for row in rows if row.type == card_type}

    seniors = (row.copies for row in rows if row.type == SENIOR_DEV)
    return {
        "senior_devs": next(seniors, original_deck().senior_devs),
        "categories": _categories([row for row in rows if row.type in NAMED_TYPES]),
        "features": entries("feature"),
        "chaos": entries("chaos"),
        "icons": {row.id: row.icon for row in rows if row.icon and row.type != CATEGORY_ROW},
    }


def _categories(rows: Sequence[CardRow]) -> dict[str, Any]:
    types = {row.type for row in rows}
    present = {row.category for row in rows} if "bug" in types else set(CATEGORIES)
    categories: dict[str, Any] = {}
    for category in (each for each in CATEGORIES if each in present):
        counts = original_deck().categories[category].model_dump()
        for card_type in types:
            alike = [row for row in rows if (row.category, row.type) == (category, card_type)]
            counts |= _shares(card_type, alike)
        categories[category] = counts
    return categories


def _shares(card_type: str, rows: Sequence[CardRow]) -> dict[str, Any]:
    by_number = {int(row.id.rpartition("_")[2]): row.copies for row in rows}
    copies = tuple(by_number.get(number + 1, 0) for number in range(max(by_number, default=1)))
    total = sum(copies)
    return {
        f"{card_type}s": total,
        f"{card_type}_names": len(copies),
        f"{card_type}_copies": () if copies == shared_out(total, len(copies)) else copies,
    }
