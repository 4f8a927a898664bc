"""Moves and their codes."""

import re
from typing import Literal, NamedTuple

from engine.game import InvalidMoveError
from engine.prod.cards import CARD_ID, SENIOR_DEV, STACK_SIZE
from engine.prod.vocabulary import CATEGORIES

Verb = Literal[
    "attack", "play", "skip", "throw", "pass", "tool", "senior", "accept", "drop", "take"
]


class Move(NamedTuple):
    """Cards are named by category or by `Card.kind`, so equal cards make one move."""

    verb: Verb
    what: str = ""  # attack, throw, tool: a category; play, drop, take: a kind of card
    target: int | None = None
    bugs: int = 0  # in an attack
    pick: str = ""  # play: the category that it names, or the kind of card that it takes

    @property
    def code(self) -> str:
        # With the longest card id and pick, there is room for only one letter of "play".
        parts = ["p" if self.verb == "play" else self.verb, self.what]
        if self.target is not None:
            parts.append(str(self.target))
        parts.append(f"x{self.bugs}" if self.bugs else self.pick)
        return ".".join(filter(None, parts))

    @property
    def kinds(self) -> tuple[str, ...]:
        """The kind of each card that the move plays from the hand."""
        match self.verb:
            case "attack" | "throw":
                return (f"{self.what}_bug",) * (self.bugs or 1)
            case "tool":
                return (f"{self.what}_tool",)
            case "senior":
                return (SENIOR_DEV,)
            case "play":
                return (self.what,)
        return ()


SKIP = Move("skip")
PASS = Move("pass")
SENIOR = Move("senior")
ACCEPT = Move("accept")

_CATEGORY = f"(?:{'|'.join(CATEGORIES)})"
_SEAT = r"\.(?P<target>[0-7])"
_PICK = rf"\.(?P<pick>{_CATEGORY}(?:_bug|_tool)?)"
_PATTERNS: dict[Verb, str] = {
    "attack": rf"attack\.(?P<what>{_CATEGORY}){_SEAT}\.x(?P<bugs>[1-{STACK_SIZE}])",
    "play": rf"p\.(?P<what>{CARD_ID})(?:{_SEAT})?(?:{_PICK})?",
    "throw": rf"throw\.(?P<what>{_CATEGORY})",
    "tool": rf"tool\.(?P<what>{_CATEGORY})",
    "drop": rf"drop\.(?P<what>{CARD_ID})",
    "take": rf"take\.(?P<what>{CARD_ID})",
    **{move.verb: move.code for move in (SKIP, PASS, SENIOR, ACCEPT)},
}
_CODES = {verb: re.compile(pattern) for verb, pattern in _PATTERNS.items()}


def parse_move(code: str) -> Move:
    for verb, pattern in _CODES.items():
        if found := pattern.fullmatch(code):
            parts = found.groupdict("")
            target = int(parts["target"]) if parts.get("target") else None
            bugs = int(parts.get("bugs", 0))
            return Move(verb, parts.get("what", ""), target, bugs, parts.get("pick", ""))
    raise InvalidMoveError(f"{code[:40]!r} is not a move of Prod Down")
