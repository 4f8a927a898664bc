"""A player's legal moves, laid out as questions. Both front ends draw from this one tree."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.game import MoveT

K = TypeVar("K")
T = TypeVar("T")


@dataclass(slots=True)
class MoveStep(Generic[MoveT]):
    """One question on the way to a move. Each legal move is an answer to exactly one step."""

    name: str  # up to 36 of `a-z0-9_.-`, and empty for the first. Sent buttons carry it
    asks: str  # the game's own word for the question
    answers: Sequence["MoveStep[MoveT] | MoveT"]

    @property
    def moves(self) -> list[MoveT]:
        """All that this step leads to."""
        return [move for answer in self.answers for move in moves_of(answer)]

    def path_to(self, name: str) -> list["MoveStep[MoveT]"]:
        """The steps from this one to the one of that name. Empty if there is none."""
        if name == self.name:
            return [self]
        paths = (each.path_to(name) for each in self.answers if isinstance(each, MoveStep))
        return next(([self, *path] for path in paths if path), [])

    def narrowed_to(self, code: str) -> "MoveStep[MoveT]":
        """The same questions, with only the answers that lead to one move."""
        answers = [
            answer.narrowed_to(code) if isinstance(answer, MoveStep) else answer
            for answer in self.answers
            if any(move.code == code for move in moves_of(answer))
        ]
        return MoveStep(self.name, self.asks, answers)


def moves_of(answer: MoveStep[MoveT] | MoveT) -> list[MoveT]:
    return answer.moves if isinstance(answer, MoveStep) else [answer]


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
