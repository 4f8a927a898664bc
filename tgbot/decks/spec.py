"""What loading and checking a deck must know of its game."""

from collections.abc import Collection, Iterable, Mapping
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple, Protocol

from engine.game import AnyGame
from tgbot.decks.findings import Finding

DeckToml = Mapping[str, Any]  # parsed, and maybe full of mistakes


class ListedCard(NamedTuple):
    """A card that a deck.toml names."""

    numbers: Mapping[str, int]  # the variables of its effect's text
    play: object = None  # all else that this text describes; None if that is not known
    dealt: bool = True


class Outliner(Protocol):
    """For a game whose cards have texts. The built-in ones are `locales/*/<id>-cards.ftl`."""

    def listed(self, settings: DeckToml) -> dict[str, ListedCard]:
        """By id, at least the cards whose texts the built-in ones may not fit."""

    def outline(self, settings: DeckToml) -> DeckToml:
        """The same counts without the details, whose mistakes would hide those of the whole."""

    def card_ids(self, deck: Any) -> Collection[str]:
        """Of a checked deck's cards, each of which may have a picture of its own."""

    def check_icons(self, settings: DeckToml) -> Iterable[Finding]:
        """What is wrong with the icons that it chooses."""


class DeckSpec(Protocol):
    @property
    def game(self) -> AnyGame: ...

    @property
    def deck_file(self) -> Traversable: ...

    @property
    def outliner(self) -> Outliner | None: ...
