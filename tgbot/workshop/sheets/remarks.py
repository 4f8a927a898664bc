"""What is said to a sheet's author: by row and column, and in their language."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from tgbot.support.i18n import Translator

_QUOTE_LENGTH = 60


class Place(NamedTuple):
    row: int = 0  # from 1, as a spreadsheet shows it; 0 for the whole sheet
    letter: str = ""
    header: str = ""


class Remark(NamedTuple):
    key: str
    facts: Mapping[str, str | int] = MappingProxyType({})
    place: Place = Place()
    guess: str = ""

    def told(self, tr: Translator) -> str:
        """Plain text, on one line."""
        facts = {name: _quoted(fact) for name, fact in self.facts.items()}
        cause, (row, letter, header) = tr(self.key, **facts), self.place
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


class SheetError(ValueError):
    """A sheet cannot be used. `locale` is that of its headers, if it has any."""

    def __init__(self, *remarks: Remark, locale: str | None = None) -> None:
        super().__init__(remarks[0].key)
        self.remarks = remarks
        self.locale = locale


def _quoted(fact: str | int) -> str | int:
    if isinstance(fact, int):
        return fact
    text = "".join(filter(str.isprintable, fact))
    return text if len(text) <= _QUOTE_LENGTH else f"{text[: _QUOTE_LENGTH - 1]}…"
