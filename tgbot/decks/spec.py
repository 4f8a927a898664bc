"""What loading and checking a deck must know of its game."""

from collections.abc import Iterable, Mapping, Sequence
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from engine.game import AnyGame
from tgbot.support.i18n import Translator
from tgbot.workshop.sheets.remarks import Remark
from tgbot.workshop.sheets.sheet import Sheet

if TYPE_CHECKING:
    from tgbot.decks.edition import Edition

DeckToml = Mapping[str, Any]  # parsed, and maybe full of mistakes


class Listed(NamedTuple):
    """A card that a deck.toml names."""

    numbers: Mapping[str, int]  # the variables of its effect's text
    play: object = None  # all else that this text describes; None if that is not known
    dealt: bool = True


class Outliner(Protocol):
    """For a game whose cards have texts. The built-in ones are `locales/*/<id>-cards.ftl`."""

    def listed(self, table: DeckToml) -> dict[str, Listed]:
        """By id, at least the cards whose texts the built-in ones may not fit."""

    def outline(self, table: DeckToml) -> DeckToml:
        """The same counts without the details, whose mistakes would hide those of the whole."""

    def check_icons(self, table: DeckToml) -> Mapping[str, str]:
        """By setting, what is wrong with the icons that it chooses."""


class Reading(NamedTuple):
    edition: "Edition"
    locale: str  # of the sheet's headers
    notes: Sequence[Remark]


class OwnCard(NamedTuple):
    """A card that its author has added or changed, in plain text."""

    name: str
    copies: int
    text: str  # the author's, if any
    does: str  # the bot's own words for it
    numbers_differ: bool
    picture: str

    @property
    def heading(self) -> str:
        return f"{self.name} ×{self.copies}"

    def lines(self, tr: Translator) -> list[str]:
        text = [tr("deck-card-text", text=self.text)] if self.text else []
        return [*text, tr("deck-card-does", does=self.does)]


class Workshop(Protocol):
    """For a game whose deck can be a spreadsheet."""

    def sheet(self, edition: "Edition", locale: str) -> Sheet: ...

    def read(self, content: bytes) -> Reading:
        """Or SheetError."""

    def deck_toml(self, deck: Any) -> str: ...

    def own_cards(self, edition: "Edition", locale: str) -> Sequence[OwnCard]: ...

    def totals(self, deck: Any, tr: Translator) -> str:
        """The cards of each type, in a line of plain text."""


class DeckSpec(Protocol):
    @property
    def game(self) -> AnyGame: ...

    @property
    def deck_file(self) -> Traversable: ...

    @property
    def outliner(self) -> Outliner | None: ...

    @property
    def workshop(self) -> Workshop | None: ...


S = TypeVar("S", bound=DeckSpec)


def with_workshop(specs: Iterable[S]) -> tuple[S, Workshop]:
    """The game whose deck a sheet is."""
    return next((spec, spec.workshop) for spec in specs if spec.workshop)
