"""Reading and checking a deck.toml."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.game import AnyGame
from tgbot.decks.mistakes import DeckError, Mistake, guess, pasted
from tgbot.decks.source import read_source
from tgbot.decks.spec import DeckSpec, DeckToml

_MAX_BROKEN_LINES = 20
_MAX_DOTS = 10  # tomllib's time grows with the square of a dotted key's length
_PLACE = re.compile(r"(?P<cause>.*) \(at line (?P<line>\d+), column (?P<column>\d+)\)", re.DOTALL)
_COMMENT = re.compile(r"""^\s*#.*|#[^"']*$""")
_KEY = re.compile(r"\s*([\w-]+)\s*[=:]")
_NOT_A_TABLE = "this must be a table, such as { name = value }"
_CAUSES = {
    "missing": "this setting is missing",
    "extra_forbidden": "there is no such setting",
    "model_type": _NOT_A_TABLE,
    "dict_type": _NOT_A_TABLE,
    "tuple_type": "this must be a list in [ ]",
}


class Counts(NamedTuple):
    table: DeckToml
    whole: bool  # False if some of the file could not be read
    mistakes: list[Mistake]


def read_counts(spec: DeckSpec, path: Path) -> Counts:
    try:
        table, mistakes = _parsed(path, read_source(path).split("\n"))
    except DeckError as error:
        return Counts({}, False, list(error.mistakes))
    whole = not mistakes
    errors = _errors(spec.game, table)
    if not whole:  # only a wrong value is certain: what seems to be missing may be in a broken line
        errors = [error for error in errors if len(error["loc"]) > 1 and error["type"] != "missing"]
    elif (hook := spec.outliner) and all(error["loc"] for error in errors):
        errors += [error for error in _errors(spec.game, hook.outline(table)) if not error["loc"]]
    mistakes += [_explained(path, error) for error in errors]
    if hook := spec.outliner:
        named = {mistake.subject for mistake in mistakes}
        icons = hook.check_icons(table).items()
        mistakes += [Mistake(path, cause, key) for key, cause in icons if key not in named]
    return Counts(table, whole, mistakes)


def _parsed(path: Path, lines: list[str]) -> tuple[DeckToml, list[Mistake]]:
    """What parses once the broken lines are left out, since tomllib stops at the first."""
    mistakes: list[Mistake] = []
    for number, line in enumerate(lines, 1):
        if _COMMENT.sub("", line).count(".") > _MAX_DOTS:
            mistakes.append(Mistake(path, f"the line has more than {_MAX_DOTS} dots", line=number))
            lines[number - 1] = ""
    while len(mistakes) < _MAX_BROKEN_LINES:
        try:
            return tomllib.loads("\n".join(lines)), mistakes
        except RecursionError:
            raise DeckError(*mistakes, Mistake(path, "the brackets are nested too deep")) from None
        except tomllib.TOMLDecodeError as error:
            place = _PLACE.fullmatch(str(error))
            if not place:
                raise DeckError(*mistakes, Mistake(path, f"not valid TOML: {error}")) from error
            number = int(place["line"])
            line, lines[number - 1] = lines[number - 1].strip(), ""
            key = _KEY.match(line)
            cause = f"not valid TOML at column {place['column']}: {place['cause']}"
            curly = re.search("[“”«»‘’]", line)
            cause += ' (quotes must be straight: ")' if curly else pasted(line)
            mistakes.append(Mistake(path, cause, key[1] if key else "", number))
            if line.startswith("[") or line.endswith("["):  # the lines below depend on this one
                raise DeckError(*mistakes) from error
    raise DeckError(*mistakes, Mistake(path, "too many broken lines to read on"))


def _errors(game: AnyGame, table: DeckToml) -> list[ErrorDetails]:
    try:
        game.deck_model.model_validate(table)
    except ValidationError as error:
        return error.errors()
    return []


def _explained(path: Path, error: ErrorDetails) -> Mistake:
    cause = _CAUSES.get(error["type"]) or error["msg"].replace("Input should", "this must")
    if error["msg"].startswith("Input should") and isinstance(error["input"], str | int | float):
        cause += f", not {error['input']!r:.40}"
        if error["type"] == "literal_error":
            cause += guess(str(error["input"]), re.findall(r"'(\w+)'", error["msg"]))
    return Mistake(path, cause[0].lower() + cause[1:], ".".join(_steps(error)))


def _steps(error: ErrorDetails) -> Iterator[str]:
    for step in error["loc"]:
        if step != "[key]":
            yield str(step + 1) if isinstance(step, int) else step
