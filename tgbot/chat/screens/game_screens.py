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


class Line(NamedTuple):
    """Something that happened, in a sentence."""

    text: str
    mine: bool = False  # it touches the viewer
    lasting: bool = False  # it is still news when its round is over
    alone: bool = False  # it makes sense without the first line of its move


@dataclass(frozen=True, slots=True)
class RenderContext(Generic[ViewT]):
    """One viewer's side of a game."""

    view: ViewT
    seat: int | None  # None: an onlooker
    tr: Translator
    names: Sequence[str]  # by seat, as HTML, for messages
    labels: Sequence[str]  # by seat, as plain text, for buttons

    def line(
        self, key: str, seat: int | None = None, at: int | None = None, **variables: str | int
    ) -> Line:
        """The text of what `seat` does to `at`, whose names are its $name and $target.

        For the one who does it that is the key's `.you`, and for the other its `.at-you`, if any.
        """
        form = "" if self.seat is None else {at: ".at-you", seat: ".you"}.get(self.seat, "")
        for variable, place in (("name", seat), ("target", at)):
            if place is not None:
                variables.setdefault(variable, self.names[place])
        text = self.tr(key + form if form and self.tr.has(key + form) else key, **variables)
        return Line(text, mine=bool(form))

    def player_name(self, seat: int) -> str:
        """For that player's line on the table."""
        return self.tr("own-name", name=self.names[seat]) if seat == self.seat else self.names[seat]


class Choice(NamedTuple):
    """A button of the hand.

    A `move` carries a move's code. A `step` toward a move and a `look` at something carry the
    menu to open: up to 36 of `a-z0-9_.-`, empty for the top one. Only a look outlives its decision.
    """

    label: str
    kind: Literal["move", "step", "look"]
    value: str
    style: str | None = None
    grave: bool = False  # a move that asks to be confirmed, kept off the spot of the step before


class Panel(NamedTuple):
    """The game's own part of a hand."""

    cards: str
    question: str
    choices: Sequence[Sequence[Choice]] = ()
    parent: str | None = None  # the menu that Back opens; None in the top one


class GameScreens(ABC, Generic[DeckT, ViewT]):
    """Texts are HTML, except where a method says plain.

    A game's Fluent keys start with its id. Shared screens read these: `ID-title`, `ID-pitch` (one
    line), `ID-length` ($length), `ID-switch-NAME` and `ID-switch-NAME.about`, `ID-score` ($score),
    `ID-winner` ($names, $count), `ID-figure-FEAT` ($count), `ID-award-FEAT` ($name, $count),
    `ID-legend`, `ID-look-NAME` and, if there is one, `ID-tie-break` (what parts equal scores).
    """

    emoji: str
    figures: tuple[str, ...]  # the feats that /stats shows
    awards: Mapping[str, int]  # feat -> the least that earns its award; the rarest first
    primer: tuple[str, ...]  # the articles that a hand's Rules button shows

    @abstractmethod
    def articles(self, deck: DeckT, tr: Translator) -> Sequence[Article]:
        """What /rules lists under the game's own page, whose text is `ID-rules`."""

    @abstractmethod
    def heading(self, ctx: RenderContext[ViewT]) -> str:
        """The round and what is played for, in one short line."""

    def banner(self, ctx: RenderContext[ViewT], *, short: bool = False) -> str:
        """One more line. Even the fullest screen shows its `short` form, a sign and a figure."""
        return ""

    def legend(self, ctx: RenderContext[ViewT]) -> str:
        """What marks in `player` mean, beyond the figures that `ID-legend` explains."""
        return ""

    @abstractmethod
    def player(self, ctx: RenderContext[ViewT], seat: int) -> str:
        """What lies open of one player, in one short line."""

    @abstractmethod
    def status(self, ctx: RenderContext[ViewT]) -> str:
        """Whose move it is, for everyone else."""

    @abstractmethod
    def hand(self, ctx: RenderContext[ViewT], menu: str) -> Panel:
        """The viewer's cards, what is asked of them, and the buttons of the open menu.

        `menu` is client input: one that does not fit the view counts as the top menu.
        """

    def looks(self, view: ViewT) -> Sequence[str]:
        """At most two things to look up, besides History and the rules."""
        return ()

    def look(self, ctx: RenderContext[ViewT], name: str) -> Sequence[str]:
        """A look's text, in blocks that a page does not split. Empty if there is no such look."""
        return ()

    @abstractmethod
    def tell(self, ctx: RenderContext[ViewT], events: Sequence[Event]) -> Sequence[Line]:
        """One move of this round or the last: first who does what, then all that comes of it."""

    @abstractmethod
    def verdict(self, ctx: RenderContext[ViewT]) -> str:
        """Who won the last finished round, with its number, in one line."""

    def showdown(self, ctx: RenderContext[ViewT]) -> str:
        """What was laid open when the last finished round ended."""
        return ""

    @abstractmethod
    def scores(self, view: ViewT) -> Sequence[int]: ...

    def result_picture(self, view: ViewT, events: Sequence[Event]) -> str | None:
        """The name of a picture for the move that ended a round."""
        return None

    @abstractmethod
    def lesson_for(self, view: ViewT) -> str | None:
        """The name of the lesson that the viewer needs now. Their next move stores it as learnt."""

    @abstractmethod
    def lesson(self, tr: Translator, name: str) -> str:
        """A sentence or two that explain a kind of decision."""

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
