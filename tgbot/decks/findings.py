"""What is wrong with an author's deck, and where: in a file of a folder, or a cell of a sheet."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from tgbot.support.i18n import Translator, translator_for

_QUOTE_LENGTH = 60


class FileLine(NamedTuple):
    path: Path
    line: int | None = None


class Cell(NamedTuple):
    row: int = 0  # from 1, as a spreadsheet shows it; 0 for the whole sheet
    letter: str = ""
    header: str = ""


class Finding(NamedTuple):
    """A mistake or a warning. A check that serves both folders and sheets words it for both."""

    cause: str = ""  # for a folder, whose report is in English
    key: str = ""  # for a sheet, whose report is in its author's language
    facts: Mapping[str, str | int] = MappingProxyType({})  # the variables of that text
    guess: str = ""
    subject: tuple[str | int, ...] = ()  # the path to a setting or text; none for the whole deck
    file: FileLine | None = None
    cell: Cell = Cell()

    def told(self, tr: Translator) -> str:
        """To a sheet's author: plain text, on one line."""
        facts = {name: _quoted(fact) for name, fact in self.facts.items()}
        cause, (row, letter, header) = tr(self.key, **facts) if self.key else self.cause, self.cell
        if self.guess:
            cause = tr("sheet-guess", cause=cause, guess=self.guess)
        if not row:
            return cause
        form = (
            ".cell" if letter and header else ".letter" if letter else ".header" if header else ""
        )
        return tr(
            f"sheet-at{form}", row=str(row), letter=letter, header=_quoted(header), cause=cause
        )

    def __str__(self) -> str:
        if not self.file:
            return self.told(translator_for("en"))
        where = ":".join(str(part) for part in self.file if part)
        subject = ".".join(str(at + 1) if isinstance(at, int) else at for at in self.subject)
        text = ": ".join(filter(None, (where, subject, self.cause)))
        # Names come from the author's files, and go to terminals and logs.
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def in_file(path: Path, cause: str, subject: str = "", line: int | None = None) -> Finding:
    return Finding(cause, subject=(subject,), file=FileLine(path, line))


def in_sheet(key: str, cell: Cell | None = None, guess: str = "", **facts: str | int) -> Finding:
    return Finding(key=key, facts=facts, guess=guess, cell=cell or Cell())


class DeckError(ValueError):
    """A folder or a sheet cannot be used. `locale` is that of a sheet's headers, if it has any."""

    def __init__(self, *mistakes: Finding, locale: str | None = None) -> None:
        self.mistakes, self.locale = mistakes, locale

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


def _quoted(fact: str | int) -> str | int:
    if isinstance(fact, int):
        return fact
    text = "".join(filter(str.isprintable, fact))
    return text if len(text) <= _QUOTE_LENGTH else f"{text[: _QUOTE_LENGTH - 1]}…"


def guess(name: str, known: Iterable[str]) -> str:
    """An ending for a cause, if the name looks like a slip for a known one."""
    close = get_close_matches(name.lower(), list(known), n=1, cutoff=0.75)
    script = "" if name.isascii() else ", all in Latin letters"  # or the two may look the same
    return f" (did you mean {close[0]}{script}?)" if close else ""


def pasted(text: str) -> str:
    """An ending for a syntax error, if the text has what copying and pasting leaves behind."""
    if "```" in text:
        return " (remove the ``` of Markdown)"
    hidden = next((char for char in text if not (char.isprintable() or char.isspace())), None)
    return f" (it has the invisible character U+{ord(hidden):04X})" if hidden else ""
