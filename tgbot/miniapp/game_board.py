"""What a game must draw for the Mini App. The rest of the page is the same for all."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib.resources.abc import Traversable
from typing import Any, Generic, Protocol

from engine.game import AnyGame, Event
from tgbot.decks.edition import Edition
from tgbot.miniapp.frames import DrawnStep, Face, Figure, Flight, Held, Moment, Pile, Section, Side
from tgbot.narration.game_words import DeckT, GameWords, RenderContext, ViewT
from tgbot.narration.move_tree import MoveStep
from tgbot.support.i18n import Translator

DECK = "deck"  # the spot of the draw pile


class GameBoard(ABC, Generic[DeckT, ViewT]):
    """Name only cards that the view or the events hold: each one's face goes to the viewer."""

    static: Traversable  # holds `face.js`, which draws a card, and `game.css`

    @abstractmethod
    def face(self, deck: DeckT, card: str, tr: Translator) -> Face: ...

    @abstractmethod
    def cover(self, deck: DeckT) -> Sequence[str]:
        """A few cards that stand for the game."""

    @abstractmethod
    def heading(self, ctx: RenderContext[ViewT]) -> str:
        """The round, in a few words."""

    @abstractmethod
    def side(self, ctx: RenderContext[ViewT], seat: int) -> Side: ...

    @abstractmethod
    def piles(self, ctx: RenderContext[ViewT]) -> Sequence[Pile]:
        """What lies in the middle."""

    @abstractmethod
    def hand(self, view: ViewT) -> Sequence[Held]: ...

    @abstractmethod
    def steps(self, ctx: RenderContext[ViewT], tree: MoveStep[Any]) -> dict[str, DrawnStep]:
        """The move tree as taps. With no steps at all, the page says whose move it is."""

    @abstractmethod
    def flights(self, view: ViewT, events: Sequence[Event]) -> Sequence[Flight]: ...

    @abstractmethod
    def look(self, ctx: RenderContext[ViewT], spot: str) -> Sequence[Section]:
        """All that the viewer may know of a seat or a pile. `spot` is client input."""

    def shown_card(self, events: Sequence[Event]) -> str | None:
        """The card of a move, if it is worth showing large."""
        return None

    def moment(self, ctx: RenderContext[ViewT], events: Sequence[Event]) -> Moment | None:
        return None

    def puts_out(self, events: Sequence[Event], seat: int) -> bool:
        """Whether a move puts this seat out of its round."""
        return False

    def shown_hand(self, ctx: RenderContext[ViewT], seat: int) -> tuple[Sequence[str], str]:
        """The cards that a seat laid open when the last round ended, and a word on them."""
        return (), ""


class AppGame(Protocol):
    """What the Mini App needs of a game."""

    @property
    def game(self) -> AnyGame: ...

    @property
    def screens(self) -> GameWords[Any, Any]: ...

    @property
    def board(self) -> GameBoard[Any, Any] | None:
        """With none, the game is played only in the chat."""


AppGames = Mapping[str, AppGame]


def figure(icon: str, label: str, value: str | int = "") -> Figure:
    return {"icon": icon, "value": str(value).replace("-", "\N{MINUS SIGN}"), "label": label}


def only_says(text: str) -> dict[str, DrawnStep]:
    return {"": {"ask": text, "choices": []}}


def face_of(board: GameBoard[Any, Any], edition: Edition, card: str, tr: Translator) -> Face:
    """`art` is the hash of its own picture, if it has one."""
    face = board.face(edition.deck, card, tr)
    return {**face, "art": edition.art[card]} if card in edition.art else face


def draw_pile(tr: Translator, size: int) -> Pile:
    return Pile(spot=DECK, label=tr("app-deck"), count=size, cards=[None] * bool(size), opens=False)


def seat_spot(seat: int | None) -> str:
    return f"seat:{seat}"


def seat_at(spot: str, seats: int) -> int | None:
    return next((seat for seat in range(seats) if seat_spot(seat) == spot), None)
