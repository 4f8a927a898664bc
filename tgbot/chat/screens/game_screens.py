"""What a game must draw for the table and the hand. The rest of a screen is the same for all."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from engine.game import Event
from tgbot.narration.game_words import DeckT, GameWords, RenderContext, ViewT
from tgbot.narration.move_tree import MoveStep
from tgbot.pictures import Illustrated
from tgbot.workshop.spec import WorkshopSpec


class HandButton(NamedTuple):
    """A button of the hand, before it is given its table and decision.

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
    rows: Sequence[Sequence[HandButton]] = ()
    parent: str | None = None  # the menu that Back opens; None in the top one


def pointed(text: str, sign: str = "👉") -> str:
    """In a message, a sign sets the last line apart: it asks, or says who is asked."""
    *before, last = text.split("\n")
    return "\n".join([*before, f"{sign} {last}"])


class GameScreens(GameWords[DeckT, ViewT]):
    """What the chat needs beyond a game's words."""

    @abstractmethod
    def heading(self, ctx: RenderContext[ViewT]) -> str:
        """The round and what is played for, in one short line."""

    def legend(self, ctx: RenderContext[ViewT]) -> str:
        """What marks in `player` mean, beyond the figures that `ID-legend` explains."""
        return ""

    @abstractmethod
    def player(self, ctx: RenderContext[ViewT], seat: int) -> str:
        """What lies open of one player, in one short line."""

    def status_line(self, ctx: RenderContext[ViewT]) -> str:
        return pointed(self.status(ctx), "▶️")

    def menus(self, tree: MoveStep[Any]) -> MoveStep[Any]:
        """The move tree as the chat asks it, if that is with fewer steps or in pages."""
        return tree

    @abstractmethod
    def panel(self, ctx: RenderContext[ViewT], top: MoveStep[Any], step: MoveStep[Any]) -> Panel:
        """The viewer's cards, what the open step asks of them, and its answers as buttons."""

    def hand(self, ctx: RenderContext[ViewT], menu: str) -> Panel:
        """`menu` is client input: one that names no step counts as the top menu."""
        top = self.menus(self.offered(ctx))
        *above, step = top.path_to(menu) or [top]
        panel = self.panel(ctx, top, step)
        return panel._replace(parent=above[-1].name) if above else panel

    def looks(self, view: ViewT) -> Sequence[str]:
        """At most two things to look up, besides History and the rules."""
        return ()

    def look(self, ctx: RenderContext[ViewT], name: str) -> Sequence[str]:
        """A look's text, in blocks that a page does not split. Empty if there is no such look."""
        return ()

    def result_picture(self, view: ViewT, events: Sequence[Event]) -> str | None:
        """The name of a picture for the move that ended a round."""
        return self.result_card(view, events)

    @abstractmethod
    def open_hands(self, contexts: Sequence[RenderContext[ViewT]]) -> str:
        """Every seat's cards, from every seat's view, for a replay."""


class ChatGame(WorkshopSpec, Illustrated, Protocol):
    """What the chat needs of a game."""

    @property
    def screens(self) -> GameScreens[Any, Any]: ...


Games = Mapping[str, ChatGame]  # by id; the first is the default
