"""The checks of a deck and its texts, whether it came from a folder or a sheet.

They say what is wrong with which setting or text. The reader adds the file or the cell.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.game import AnyGame
from tgbot.decks.findings import Finding, guess
from tgbot.decks.spec import DeckToml, Outliner

# In characters. Buttons, captions and pictures are laid out for these.
MAX_LENGTHS = {"name": 24, "effect": 160, "quip": 80}
MAX_LABEL = 12  # a text that is not a card's, such as a category

_JOINER = "\u200d"  # inside emoji
_NOT_A_TABLE = "this must be a table, such as { name = value }"
_CAUSES = {
    "missing": "this setting is missing",
    "extra_forbidden": "there is no such setting",
    "model_type": _NOT_A_TABLE,
    "dict_type": _NOT_A_TABLE,
    "tuple_type": "this must be a list in [ ]",
}


def check_deck(
    game: AnyGame, outliner: Outliner | None, settings: DeckToml
) -> tuple[Any, list[Finding]]:
    """The deck, or None if its model refuses it, and all that is wrong."""
    deck, found = _validated(game, settings)
    if not outliner:
        return deck, found
    # The model checks the totals only when every card is sound, and an author wants both at once.
    if found and all(each.subject for each in found):
        _, in_outline = _validated(game, outliner.outline(settings))
        found += [each for each in in_outline if not each.subject]
    named = {each.subject for each in found}
    return deck, found + [e for e in outliner.check_icons(settings) if e.subject not in named]


def check_text(text: str, limit: int) -> Iterator[Finding]:
    if not text.strip():
        yield Finding("the text is empty")
    if (count := len(text)) > limit:
        cause = f"the text has {count} characters; at most {limit}"
        yield Finding(cause, "sheet-long", {"count": count, "limit": limit})
    if "\n" in text and limit <= MAX_LENGTHS["name"]:
        yield Finding("the text goes on a button, so it must be one line")
    for char in sorted(set(filter(is_invisible, text)) - {"\n"}):
        yield Finding(f"the text has the invisible character U+{ord(char):04X}")


def is_invisible(char: str) -> bool:
    return char != _JOINER and unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp")


def _validated(game: AnyGame, settings: DeckToml) -> tuple[Any, list[Finding]]:
    try:
        return game.deck_model.model_validate(settings), []
    except ValidationError as error:
        return None, [_explained(game, each) for each in error.errors()]


def _explained(game: AnyGame, error: ErrorDetails) -> Finding:
    cause = _CAUSES.get(error["type"]) or error["msg"].replace("Input should", "this must")
    if error["msg"].startswith("Input should") and isinstance(error["input"], str | int | float):
        cause += f", not {error['input']!r:.40}"
        if error["type"] == "literal_error":
            cause += guess(str(error["input"]), re.findall(r"'(\w+)'", error["msg"]))
    return Finding(
        cause[0].lower() + cause[1:],
        f"{game.id}-sheet-mistake.{error['type']}",
        error.get("ctx", {}),
        subject=tuple(step for step in error["loc"] if step != "[key]"),
    )
