"""Ids for the rows that have none."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from engine.prod.cards import CARD_ID, MAX_NAMES, NAMED_TYPES, SENIOR_DEV, is_kept_id
from tgbot.games.prod.workshop.original import original_deck
from tgbot.games.prod.workshop.rows import CATEGORY, ID, TYPE, WITH_STEPS, Line
from tgbot.games.prod.workshop.vocabulary import CATEGORY_ROW
from tgbot.support.i18n import translator_for

_LATIN = str.maketrans(
    dict(zip("абвгґдезиіїйклмнопрстуфхцыэ", "abvhgdezyiijklmnoprstufhcye", strict=True))
    | {"є": "ie", "ё": "io", "ж": "zh", "ч": "ch", "ш": "sh", "щ": "shch", "ю": "iu", "я": "ia"}
    | dict.fromkeys("ьъ'’", "")
)
_STEM_LENGTH = 16  # leaves room for a number


def give_ids(lines: Sequence[Line]) -> None:
    """A row keeps its id unless an earlier one has it, as when a row is copied to make a card."""
    taken: set[str] = set()
    for line in lines:
        if line.id and not re.fullmatch(CARD_ID, line.id):
            line.cells.mistake(ID, "prod-sheet-mistake.bad-id")
        line.id = _claim(taken, line, iter([line.id]))
    for line in lines:
        line.id = line.id or _claim(taken, line, _namesakes(line))
    for line in lines:
        line.id = line.id or _claim(taken, line, _free_ids(line))
        if not line.id and line.type in NAMED_TYPES and line.category:
            line.cells.mistake(CATEGORY, "prod-sheet-mistake.many-names", limit=MAX_NAMES)
        elif not line.id and (line.category or line.type == SENIOR_DEV):
            line.cells.mistake(TYPE, "prod-sheet-mistake.row-twice")


def _claim(taken: set[str], line: Line, ids: Iterator[str]) -> str:
    found = next((each for each in ids if each not in taken and _suits(each, line)), "")
    taken.add(found)
    return found


def _suits(card_id: str, line: Line) -> bool:
    if line.type in WITH_STEPS:
        return bool(re.fullmatch(CARD_ID, card_id)) and not is_kept_id(card_id)
    return card_id in _free_ids(line)


def _namesakes(line: Line) -> Iterator[str]:
    for card in original_deck().cards:
        names = {translator_for(locale)(f"card-{card}.name") for locale in line.texts}
        if line.name in names:
            yield card


def _free_ids(line: Line) -> Iterator[str]:
    if line.type in WITH_STEPS:
        stem = "_".join(re.findall("[a-z0-9]+", line.name.casefold().translate(_LATIN)))
        stem = re.sub("^[0-9_]+", "", stem)[:_STEM_LENGTH].rstrip("_")
        stem = "card" if not stem or is_kept_id(stem) else stem
        ids = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        yield from (each for each in ids if each not in original_deck().cards)
    elif line.type == SENIOR_DEV:
        yield SENIOR_DEV
    elif line.category and line.type == CATEGORY_ROW:
        yield f"category-{line.category}"
    elif line.category:
        yield from (f"{line.category}_{line.type}_{n}" for n in range(1, MAX_NAMES + 1))
