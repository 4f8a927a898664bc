"""What the workshop must know of a game whose deck can be a spreadsheet."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from tgbot.decks.edition import Edition
from tgbot.decks.findings import Finding
from tgbot.decks.spec import DeckSpec
from tgbot.support.i18n import Translator
from tgbot.workshop.sheets.sheet import Sheet


class ImportedDeck(NamedTuple):
    edition: Edition
    locale: str  # of the sheet's headers
    warnings: Sequence[Finding]


class OwnCard(NamedTuple):
    """A card that its author has added or changed, in plain text."""

    name: str
    copies: int
    text: str  # the author's, if any
    does: str  # the bot's own words for it
    doubt: str  # the key of a warning that the text may be untrue, if it may
    picture: str

    def lines(self, tr: Translator) -> list[str]:
        """A heading, and what stands under it."""
        text = [tr("deck-card-text", text=self.text)] if self.text else []
        return [f"{self.name} ×{self.copies}", *text, tr("deck-card-does", does=self.does)]

    def warnings(self, tr: Translator) -> list[str]:
        return [tr(self.doubt, card=self.name)] if self.doubt else []


Paper = Literal["a4", "letter"]


class PrintKit(NamedTuple):
    """What a game needs on a real table. Pictures go by their names."""

    title: str
    cards: Sequence[str]  # every copy
    back: str
    tokens: Sequence[str]
    rules: Sequence[str]  # paragraphs, with the tags b and i


class Workshop(NamedTuple):
    sheet: Callable[[Edition, str], Sheet]  # in a locale
    read: Callable[[bytes], ImportedDeck]  # or DeckError
    deck_toml: Callable[[Any], str]
    own_cards: Callable[[Edition, str], Sequence[OwnCard]]
    # A plain line on the cards of an old deck that a new one lacks, if there are any.
    left_out: Callable[[Edition, Edition, str], list[str]]
    totals: Callable[[Any, Translator], str]  # a deck's cards of each type, in one plain line
    print_kit: Callable[[Edition, str], PrintKit]


class WorkshopSpec(DeckSpec, Protocol):
    @property
    def workshop(self) -> Callable[[], Workshop] | None:
        """Loads it, if the game's deck can be a spreadsheet."""


S = TypeVar("S", bound=WorkshopSpec)


def with_workshop(specs: Iterable[S]) -> tuple[S, Workshop]:
    """The game whose deck a sheet is."""
    return next((spec, spec.workshop()) for spec in specs if spec.workshop)
