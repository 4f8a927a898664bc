"""What a game must put into words, whichever front end shows them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from engine.game import Event
from engine.guide import Cue
from tgbot.narration.article import Article
from tgbot.narration.move_tree import MoveStep
from tgbot.support.i18n import Translator

DeckT = TypeVar("DeckT")
ViewT = TypeVar("ViewT")


class Line(NamedTuple):
    """Something that happened, in a sentence."""

    text: str
    mine: bool = False  # it touches the viewer
    lasting: bool = False  # it is still news when its round is over
    alone: bool = False  # it makes sense without the first line of its move
    answers: bool = False  # its move goes on with the turn before it, as a defence does


class RenderContext(NamedTuple, Generic[ViewT]):
    """One viewer's side of a game."""

    view: ViewT
    seat: int | None  # None: an onlooker
    tr: Translator
    names: Sequence[str]  # by seat, as HTML, for messages
    labels: Sequence[str]  # by seat, as plain text, for buttons
    cue: Cue | None = None  # in a guided round, the one move that the viewer is to make

    def line(
        self, key: str, seat: int | None = None, at: int | None = None, **variables: str | int
    ) -> Line:
        """The text of what `seat` does to `at`, whose names are its $name and $target.

        For the one who does it that is the key's `.you`, and for the other its `.at-you`, if any.
        """
        form = ""
        if at is not None:
            variables.setdefault("target", self.names[at])
            form = ".at-you" if at == self.seat else form
        if seat is not None:
            variables.setdefault("name", self.names[seat])
            form = ".you" if seat == self.seat else form
        text = self.tr(key + form if form and self.tr.has(key + form) else key, **variables)
        return Line(text, mine=bool(form))

    def player_name(self, seat: int) -> str:
        """For that player's line on the table."""
        return self.tr("own-name", name=self.names[seat]) if seat == self.seat else self.names[seat]


class GameWords(ABC, Generic[DeckT, ViewT]):
    """Texts are HTML, except where a method says plain.

    A game's Fluent keys start with its id. Front ends read these: `ID-title`, `ID-pitch` (one
    line), `ID-length` ($length), `ID-switch-NAME` and `ID-switch-NAME.about`, `ID-score` ($score),
    `ID-winner` ($names, $count), `ID-figure-FEAT` ($count), `ID-award-FEAT` ($name, $count),
    `ID-legend`, `ID-look-NAME` and, if there is one, `ID-tie-break` (what parts equal scores).
    """

    emoji: str
    figures: tuple[str, ...]  # the feats that /stats shows
    awards: Mapping[str, int]  # feat -> the least that earns its award; the rarest first
    primer: tuple[str, ...]  # the articles that a hand's Rules button shows
    guided_lessons: tuple[str, ...] = ()  # those that its guided round makes needless

    @abstractmethod
    def articles(self, deck: DeckT, tr: Translator) -> Sequence[Article]:
        """What /rules lists under the game's own page, whose text is `ID-rules`."""

    @abstractmethod
    def move_tree(self, view: ViewT) -> MoveStep[Any]:
        """The first step toward the viewer's legal moves. It has no answers while they wait."""

    def offered(self, ctx: RenderContext[ViewT]) -> MoveStep[Any]:
        """The move tree that a front end draws."""
        tree = self.move_tree(ctx.view)
        return tree.narrowed_to(ctx.cue.code) if ctx.cue else tree

    def banner(self, ctx: RenderContext[ViewT], *, short: bool = False) -> str:
        """One more line. Even the fullest screen shows its `short` form, a sign and a figure."""
        return ""

    @abstractmethod
    def status(self, ctx: RenderContext[ViewT]) -> str:
        """Whose move it is, for everyone else."""

    @abstractmethod
    def tell(self, ctx: RenderContext[ViewT], events: Sequence[Event]) -> Sequence[Line]:
        """One move of this round or the last: first who does what, then all that comes of it.

        The lines are kept and shared between viewers. So of the view they may depend only on its
        deck, unless the move ends a round or has an event with no seat.
        """

    @abstractmethod
    def verdict(self, ctx: RenderContext[ViewT]) -> str:
        """Who won the last finished round, with its number, in one line."""

    def showdown(self, ctx: RenderContext[ViewT]) -> str:
        """What was laid open when the last finished round ended."""
        return ""

    def result_card(self, view: ViewT, events: Sequence[Event]) -> str | None:
        """What stands for the move that ended a round."""
        return None

    @abstractmethod
    def scores(self, view: ViewT) -> Sequence[int]: ...

    def is_played_out(self, view: ViewT) -> bool:
        """Whether a game whose last round was called would have ended there anyway."""
        return False

    @abstractmethod
    def lesson_for(self, view: ViewT) -> str | None:
        """The name of the lesson that the viewer needs now. Their next move stores it as learnt."""

    @abstractmethod
    def lesson(self, tr: Translator, name: str) -> str:
        """A sentence or two that explain a kind of decision."""

    def guidance(self, ctx: RenderContext[ViewT], cue: Cue) -> str:
        """What to do at this step of the guided round, and why. For a game that has a `guide`."""
        return ""

    def reason(self, ctx: RenderContext[ViewT], move: Any) -> str:
        """Why Hint advises this move: a sentence of plain text, of at most 100 characters."""
        return ""

    def card_name(self, deck: DeckT, card: str, tr: Translator) -> str:
        """Plain text, for one of `Game.cards_played`."""
        return card

    def name(self, game_id: str, tr: Translator) -> str:
        """Plain text."""
        return f"{self.emoji} {tr(f'{game_id}-title')}"
