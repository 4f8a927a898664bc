"""What is wrong with an author's folder."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple


class Mistake(NamedTuple):
    path: Path
    cause: str
    subject: str = ""  # the card, text or setting
    line: int | None = None

    def __str__(self) -> str:
        where = f"{self.path}:{self.line}" if self.line else str(self.path)
        text = ": ".join(part for part in (where, self.subject, self.cause) if part)
        # Names come from the author's files, and go to terminals and logs.
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


class DeckError(ValueError):
    """A folder cannot be used. The message is the report: one mistake a line."""

    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__("\n".join(map(str, mistakes)))
        self.mistakes = mistakes


def guess(name: str, known: Iterable[str]) -> str:
    """An ending for a cause, if the name looks like a slip for a known one."""
    close = get_close_matches(name.lower(), list(known), n=1, cutoff=0.75)
    return f" (did you mean {close[0]}?)" if close else ""


def pasted(text: str) -> str:
    """An ending for a syntax error, if the text has what copying and pasting leaves behind."""
    if "```" in text:
        return " (remove the ``` of Markdown)"
    hidden = next((char for char in text if not (char.isprintable() or char.isspace())), None)
    return f" (it has the invisible character U+{ord(hidden):04X})" if hidden else ""
