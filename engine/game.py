"""The one interface behind which every game is played."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel

from engine.guide import Guide


class InvalidMoveError(ValueError):
    """The text is not a move of this game."""


class IllegalMoveError(ValueError):
    """The move exists, but this seat may not make it now."""


class Move(Protocol):
    @property
    def code(self) -> str:
        """The move in buttons and records: up to 36 of `a-z0-9_.-`. Stored, so never changed."""


class Options(NamedTuple):
    length: int
    switches: tuple[str, ...] = ()
    starter: int | None = None


class Event(NamedTuple):
    """Something that happened. `kind` is the game's own word for it; `out` is for a knock-out."""

    kind: str
    seat: int | None = None
    target: int | None = None
    cards: tuple[str, ...] = ()
    amount: int = 0
    seen_by: tuple[int, ...] | None = None  # None: everyone

    def visible_to(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


class Decision(NamedTuple):
    """The question that is open at the table. All of it is public."""

    number: int  # grows with each new question; a pass in an open window is not one
    round: int  # from 1; after the game, the last round
    kind: str  # the game's own word; `turn` is for a turn
    window: bool = False  # several seats are asked at once, and silence is a pass
    follows_on: bool = False  # a further step of the answer that the same seat just began


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    scores: tuple[int, ...]


class RoundResult(NamedTuple):
    number: int
    winner: int | None


class Effort(NamedTuple):
    decisions: float  # outside windows
    windows: float
    rounds: float


def ranked(merits: Sequence[Any]) -> tuple[int, ...]:
    """The place of each merit, where the greatest is first and equals share one."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


DeckT = TypeVar("DeckT", bound=BaseModel)
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT", bound=Move)
ViewT = TypeVar("ViewT")


class Game(ABC, Generic[DeckT, StateT, MoveT, ViewT]):
    """The rules of one game. Seats count from 0, clockwise. States and views are immutable."""

    id: str
    players: range
    lengths: tuple[int, ...]  # from the quick game to the full one
    switches: tuple[str, ...] = ()  # table options, off by default
    hurry_switches: tuple[str, ...] = ()  # those of them that shorten a game
    has_last_call: bool = False  # whether `call_last_round` works
    has_windows: bool = False  # whether any decision is a `window`
    guide: Guide | None = None  # a round that teaches the game, on its built-in deck
    deck_model: type[DeckT]  # checks a parsed deck.toml

    @abstractmethod
    def new(self, players: int, deck: DeckT, options: Options, seed: str) -> StateT:
        """Deal the first round. `seed` is 32 secret hex digits."""

    @abstractmethod
    def decision(self, state: StateT) -> Decision: ...

    @abstractmethod
    def waiting_for(self, state: StateT) -> tuple[int, ...]:
        """The seats that may move. Secret in a window, where it tells who has passed."""

    @abstractmethod
    def in_round(self, state: StateT) -> tuple[int, ...]:
        """The seats that are neither out of this round nor gone."""

    def involved(self, state: StateT) -> tuple[int, ...]:
        """The seats that may yet be asked something in this round."""
        return self.in_round(state)

    def in_game(self, state: StateT) -> tuple[int, ...]:
        """The seats that are in this round, or are sure to play another."""
        return self.in_round(state)

    @abstractmethod
    def legal_moves(self, state: StateT, seat: int) -> Sequence[MoveT]: ...

    @abstractmethod
    def parse_move(self, code: str) -> MoveT:
        """The move with this code, or InvalidMoveError."""

    @abstractmethod
    def apply(self, state: StateT, seat: int, move: MoveT) -> tuple[StateT, Sequence[Event]]:
        """Make a move, or raise IllegalMoveError. The move that ends a round deals the next."""

    @abstractmethod
    def leave(self, state: StateT, seat: int) -> tuple[StateT, Sequence[Event]]:
        """Take a seat out of the game for good; IllegalMoveError if it is gone or all is over."""

    def call_last_round(self, state: StateT) -> StateT:
        """End the game with this round; IllegalMoveError if it ends so anyway, or is over.

        The open decision stays as it is.
        """
        raise IllegalMoveError("this game cannot be cut short")

    def is_last_round(self, state: StateT) -> bool:
        """Whether the game is sure to end with this round."""
        return False

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """What a seat may know, its legal moves included. None is an onlooker."""

    def shown_view(self, state: StateT, seat: int | None) -> ViewT:
        """The view without what only `default_move` and `computer_move` need: fit to send out."""
        return self.view(state, seat)

    @abstractmethod
    def default_move(self, view: ViewT) -> MoveT:
        """The move that the rules make when time runs out."""

    @abstractmethod
    def computer_move(self, view: ViewT) -> MoveT: ...

    def easy_move(self, view: ViewT) -> MoveT:
        """The move of a computer player that makes a beginner's mistakes."""
        return self.computer_move(view)

    def forced_answer(self, state: StateT, seat: int) -> MoveT | None:
        """The seat's only legal move, if it answers another's. A turn is never forced."""
        return None

    @abstractmethod
    def last_round(self, state: StateT) -> RoundResult | None:
        """The latest round that was played to its end."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None:
        """None while the game goes on."""

    def places(self, state: StateT) -> tuple[int, ...]:
        """By seat, from 1, once the game is over. Those who are level share a place."""
        outcome = self.outcome(state)
        assert outcome
        return ranked([(at in outcome.winners, score) for at, score in enumerate(outcome.scores)])

    @abstractmethod
    def feats(self, events: Sequence[Event]) -> Iterable[tuple[int, str]]:
        """One (seat, feat) for each thing in a move's events that stats and awards count."""

    @abstractmethod
    def cards_played(self, move: MoveT) -> Sequence[str]:
        """What a move plays, by card or by kind of equal cards, for balancing a deck."""

    def copies(self, deck: DeckT) -> Mapping[str, int]:
        """How many a deck has of each thing that `cards_played` can name."""
        return {}

    @abstractmethod
    def minutes(self, players: int, length: int) -> int:
        """Roughly how long people take over a game."""

    def effort(self, players: int, options: Options) -> Effort | None:
        """What a game takes on average, if that has been simulated."""
        return None

    @abstractmethod
    def dump(self, state: StateT) -> str:
        """The state as compact JSON, without its deck. Stored, so older forms must still load."""

    @abstractmethod
    def load(self, stored: str, deck: DeckT) -> StateT:
        """The state that `dump` wrote, or ValueError."""


AnyGame = Game[Any, Any, Any, Any]
