"""What checking a deck must know about a game whose cards have texts.

Such a game has a module here, named by its id, that follows `Outliner`. Its built-in card texts
are `locales/*/<id>-cards.ftl`.
"""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple, Protocol, cast

from engine.game import AnyGame

DeckToml = Mapping[str, Any]  # a parsed deck.toml, which may be full of mistakes


class Listed(NamedTuple):
    """A card that a deck.toml names."""

    numbers: Mapping[str, int]  # the variables of its effect's text
    play: object = None  # all else that this text describes; None if that is not known
    dealt: bool = True


class Outliner(Protocol):
    def listed(self, table: DeckToml) -> dict[str, Listed]:
        """By id, at least the cards whose texts the built-in ones may not fit."""

    def outline(self, table: DeckToml) -> DeckToml:
        """The same counts without the details, whose mistakes would hide those of the whole."""


def outliner(game: AnyGame) -> Outliner | None:
    name = f"{__name__}.{game.id}"
    return cast(Outliner, import_module(name)) if find_spec(name) else None
