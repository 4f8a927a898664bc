"""All that one game adds outside the engine and the locales."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from engine.game import Game
from tgbot.chat.screens.game_screens import GameScreens
from tgbot.decks.spec import Outliner
from tgbot.miniapp.game_board import GameBoard
from tgbot.pictures.canvas import ArtOf, Surface
from tgbot.support.i18n import Translator
from tgbot.workshop.spec import Workshop

DeckT = TypeVar("DeckT", bound=BaseModel)
ViewT = TypeVar("ViewT")


@dataclass(frozen=True, eq=False)
class GameSpec(Generic[DeckT, ViewT]):
    """Each lower package declares the part that it needs as a protocol, and is handed this."""

    game: Game[DeckT, Any, Any, ViewT]
    deck_file: Traversable  # the built-in deck.toml
    screens: GameScreens[DeckT, ViewT]
    # If its articles name any pictures.
    picture: Callable[[DeckT, str, Translator, ArtOf], Surface] | None = None
    outliner: Outliner | None = None  # if its cards have texts
    board: GameBoard[DeckT, ViewT] | None = None  # if the Mini App shows it
    workshop: Callable[[], Workshop] | None = None  # if its deck can be a spreadsheet


AnySpec = GameSpec[Any, Any]
