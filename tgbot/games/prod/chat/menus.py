"""Legal moves, folded into menus. A menu asks one question, and never one with a single answer."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.prod.moves import Move

Question = Literal["what", "target", "bugs", "pick", "confirm"]

MOST_BRANCHES = 40  # a keyboard holds 100 buttons, and a hand can hold as many different cards
MORE = "more"

_DETAILS: tuple[Question, ...] = ("target", "bugs", "pick")


class Branch(NamedTuple):
    """One answer, and the moves that begin with it."""

    moves: Sequence[Move]
    menu: str | None  # that it opens; None if it makes its move

    @property
    def is_more(self) -> bool:
        """It leads to the answers that did not fit."""
        return (self.menu or "").startswith(MORE)


class Menu(NamedTuple):
    name: str
    question: Question
    moves: Sequence[Move]
    parent: str | None = None

    @property
    def branches(self) -> list[Branch]:
        groups: dict[str, list[Move]] = {}
        for move in self.moves:
            groups.setdefault(self._leads_to(move), []).append(move)
        branches = [
            Branch(moves, name if len(moves) > 1 or self._shows_card(moves[0]) else None)
            for name, moves in groups.items()
        ]
        if len(branches) <= MOST_BRANCHES:
            return branches
        # The last one stays in sight, since on a turn it is Skip.
        rest = [move for branch in branches[MOST_BRANCHES - 2 : -1] for move in branch.moves]
        more = Branch(rest, f"{self.name}.{MORE}".lstrip("."))
        return [*branches[: MOST_BRANCHES - 2], more, branches[-1]]

    def _leads_to(self, move: Move) -> str:
        if self.question == "what":
            return Move(move.verb, move.what).code
        return f"{self.name}.{getattr(move, self.question, '')}"

    def _shows_card(self, move: Move) -> bool:
        """A Feature or Chaos is never played before its effect has been shown."""
        return self.question == "what" and move.verb == "play"


def open_menu(moves: Sequence[Move], name: str) -> Menu:
    """The menu of this name, or the top one if these moves have no such menu."""
    top = Menu("", "what", moves)
    return _find(top, name) or top


def _find(menu: Menu, name: str) -> Menu | None:
    if menu.name == name:
        return menu
    later = None
    for branch in menu.branches:
        moves, opens = branch
        if opens and branch.is_more:
            later = Menu(opens, menu.question, moves, menu.name)
        elif opens and f"{name}.".startswith(f"{opens}."):
            return _find(Menu(opens, _first_difference(moves), moves, menu.name), name)
    return later and _find(later, name)


def _first_difference(moves: Sequence[Move]) -> Question:
    for detail in _DETAILS:
        if len({getattr(move, detail) for move in moves}) > 1:
            return detail
    return "confirm"
