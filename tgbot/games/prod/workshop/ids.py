"""Ids for the rows that have none."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from engine.prod.cards import CARD_ID, MAX_NAMES, NAMED_TYPES, SENIOR_DEV, is_kept_id
from tgbot.games.prod.workshop.original import original_deck
from tgbot.games.prod.workshop.rows import CATEGORY, ID, TYPE, WITH_STEPS, CardRow
from tgbot.games.prod.workshop.vocabulary import CATEGORY_ROW
from tgbot.support.i18n import translator_for

_LATIN = str.maketrans(
    dict(zip("абвгґдезиіїйклмнопрстуфхцыэ", "abvhgdezyiijklmnoprstufhcye", strict=True))
    | {"є": "ie", "ё": "io", "ж": "zh", "ч": "ch", "ш": "sh", "щ": "shch", "ю": "iu", "я": "ia"}
    | dict.fromkeys("ьъ'’", "")
)
_STEM_LENGTH = 16  # leaves room for a number


def give_ids(rows: Sequence[CardRow]) -> None:
    """A row keeps its id unless an earlier one has it, as when a row is copied to make a card."""
    taken: set[str] = set()
    for row in rows:
        if row.id and not re.fullmatch(CARD_ID, row.id):
            row.cells.mistake(ID, "prod-sheet-mistake.bad-id")
        row.id = _claim(taken, row, iter([row.id]))
    for row in rows:
        row.id = row.id or _claim(taken, row, _namesakes(row))
    for row in rows:
        row.id = row.id or _claim(taken, row, _free_ids(row))
        if not row.id and row.type in NAMED_TYPES and row.category:
            row.cells.mistake(CATEGORY, "prod-sheet-mistake.many-names", limit=MAX_NAMES)
        elif not row.id and (row.category or row.type == SENIOR_DEV):
            row.cells.mistake(TYPE, "prod-sheet-mistake.row-twice")


def _claim(taken: set[str], row: CardRow, ids: Iterator[str]) -> str:
    found = next((each for each in ids if each not in taken and _suits(each, row)), "")
    taken.add(found)
    return found


def _suits(card_id: str, row: CardRow) -> bool:
    if row.type in WITH_STEPS:
        return bool(re.fullmatch(CARD_ID, card_id)) and not is_kept_id(card_id)
    return card_id in _free_ids(row)


def _namesakes(row: CardRow) -> Iterator[str]:
    for card in original_deck().cards:
        names = {translator_for(locale)(f"card-{card}.name") for locale in row.texts}
        if row.name in names:
            yield card


def _free_ids(row: CardRow) -> Iterator[str]:
    if row.type in WITH_STEPS:
        stem = "_".join(re.findall("[a-z0-9]+", row.name.casefold().translate(_LATIN)))
        stem = re.sub("^[0-9_]+", "", stem)[:_STEM_LENGTH].rstrip("_")
        stem = "card" if not stem or is_kept_id(stem) else stem
        ids = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        yield from (each for each in ids if each not in original_deck().cards)
    elif row.type == SENIOR_DEV:
        yield SENIOR_DEV
    elif row.category and row.type == CATEGORY_ROW:
        yield f"category-{row.category}"
    elif row.category:
        yield from (f"{row.category}_{row.type}_{n}" for n in range(1, MAX_NAMES + 1))
