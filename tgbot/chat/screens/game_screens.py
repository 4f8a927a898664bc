"""What a game must draw for the table and the hand. The rest of a screen is the same for all."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from engine.game import AnyGame, Event
from tgbot.chat.screens.article import Article
from tgbot.i18n import Translator
from tgbot.pictures import Illustrated

DeckT = TypeVar("DeckT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True, slots=True)
class RenderContext(Generic[ViewT]):
    """One viewer's side of a game."""

    view: ViewT
    tr: Translator
    names: Sequence[str]  # by seat, as HTML, for messages
    labels: Sequence[str]  # by seat, as plain text, for buttons


class Choice(NamedTuple):
    """A button of the hand.

    A `move` carries a move's code. A `step` toward a move and a `look` at something carry the
    menu to open: up to 36 of `a-z0-9_.-`, empty for the top one. Only a look outlives its decision.
    """

    label: str
    kind: Literal["move", "step", "look"]
    value: str
    style: str | None = None


class Panel(NamedTuple):
    text: str
    choices: Sequence[Sequence[Choice]] = ()


class GameScreens(ABC, Generic[DeckT, ViewT]):
    """Texts are HTML, except where a method says plain.

    A game's Fluent keys start with its id. Shared screens read these: `ID-title`, `ID-pitch` (one
    line), `ID-length` ($length), `ID-switch-NAME` and `ID-switch-NAME.about`, `ID-score` ($score),
    `ID-winner` ($names, $count), `ID-figure-FEAT` ($count), `ID-award-FEAT` ($name, $count).
    """

    emoji: str
    figures: tuple[str, ...]  # the feats that /stats shows
    awards: Mapping[str, int]  # feat -> the least that earns its award; the rarest first

    @abstractmethod
    def articles(self, deck: DeckT, tr: Translator) -> Sequence[Article]:
        """What /rules lists under the game's own page, whose text is `ID-rules`."""

    @abstractmethod
    def heading(self, ctx: RenderContext[ViewT]) -> str:
        """The round and what is played for, in one short line."""

    @abstractmethod
    def board(self, ctx: RenderContext[ViewT]) -> str:
        """All that lies open on the table, ending with whose move it is."""

    @abstractmethod
    def hand(self, ctx: RenderContext[ViewT], menu: str) -> Panel:
        """The viewer's cards, what is asked of them, and the buttons of the open menu.

        `menu` is client input: one that does not fit the view counts as the top menu.
        """

    @abstractmethod
    def event(self, ctx: RenderContext[ViewT], event: Event) -> str | None:
        """One line, or None for an event that is not worth one."""

    @abstractmethod
    def round_result(self, ctx: RenderContext[ViewT]) -> str:
        """How the last finished round ended, with the scores after it."""

    @abstractmethod
    def lesson_for(self, view: ViewT) -> str:
        """The name of the lesson for a viewer who is to move. It is stored once it is learnt."""

    @abstractmethod
    def lesson(self, tr: Translator, name: str) -> str:
        """One line that explains a kind of decision."""

    @abstractmethod
    def hint(self, ctx: RenderContext[ViewT], move: Any) -> str:
        """A move in plain text, of at most 150 characters."""

    @abstractmethod
    def open_hands(self, contexts: Sequence[RenderContext[ViewT]]) -> str:
        """Every seat's cards, from every seat's view, for a replay."""


class ChatGame(Illustrated, Protocol):
    """What the chat needs of a game."""

    @property
    def game(self) -> AnyGame: ...

    @property
    def screens(self) -> GameScreens[Any, Any]: ...


Games = Mapping[str, ChatGame]  # by id; the first is the default
