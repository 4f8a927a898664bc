"""Reading and checking a deck.toml."""

import re
import tomllib
from pathlib import Path
from typing import NamedTuple

from tgbot.decks.checks import check_deck
from tgbot.decks.findings import DeckError, FileLine, Finding, in_file, pasted
from tgbot.decks.source import read_source
from tgbot.decks.spec import DeckSpec, DeckToml

_MAX_BROKEN_LINES = 20
_MAX_DOTS = 10  # tomllib's time grows with the square of a dotted key's length
_POSITION = re.compile(
    r"(?P<cause>.*) \(at line (?P<line>\d+), column (?P<column>\d+)\)", re.DOTALL
)
_COMMENT = re.compile(r"""^\s*#.*|#[^"']*$""")
_KEY = re.compile(r"\s*([\w-]+)\s*[=:]")


class DeckFile(NamedTuple):
    settings: DeckToml
    whole: bool  # False if some of the file could not be read
    mistakes: list[Finding]


def read_deck_file(spec: DeckSpec, path: Path) -> DeckFile:
    try:
        settings, broken = _parsed(path, read_source(path).split("\n"))
    except DeckError as error:
        return DeckFile({}, False, list(error.mistakes))
    _, found = check_deck(spec.game, spec.outliner, settings)
    if broken:  # only a wrong value is certain: what seems to be missing may be in a broken line
        found = [f for f in found if len(f.subject) > 1 and not f.key.endswith(".missing")]
    placed = [each._replace(file=FileLine(path)) for each in found]
    return DeckFile(settings, not broken, broken + placed)


def _parsed(path: Path, lines: list[str]) -> tuple[DeckToml, list[Finding]]:
    """What parses once the broken lines are left out, since tomllib stops at the first."""
    mistakes: list[Finding] = []
    for number, line in enumerate(lines, 1):
        if _COMMENT.sub("", line).count(".") > _MAX_DOTS:
            mistakes.append(in_file(path, f"the line has more than {_MAX_DOTS} dots", line=number))
            lines[number - 1] = ""
    while len(mistakes) < _MAX_BROKEN_LINES:
        try:
            return tomllib.loads("\n".join(lines)), mistakes
        except RecursionError:
            raise DeckError(*mistakes, in_file(path, "the brackets are nested too deep")) from None
        except tomllib.TOMLDecodeError as error:
            position = _POSITION.fullmatch(str(error))
            if not position:
                raise DeckError(*mistakes, in_file(path, f"not valid TOML: {error}")) from error
            number = int(position["line"])
            line, lines[number - 1] = lines[number - 1].strip(), ""
            key = _KEY.match(line)
            cause = f"not valid TOML at column {position['column']}: {position['cause']}"
            curly = re.search("[“”«»‘’]", line)
            cause += ' (quotes must be straight: ")' if curly else pasted(line)
            mistakes.append(in_file(path, cause, key[1] if key else "", number))
            if line.startswith("[") or line.endswith("["):  # the lines below depend on this one
                raise DeckError(*mistakes) from error
    raise DeckError(*mistakes, in_file(path, "too many broken lines to read on"))
