"""The move tree as menus. A menu never asks a question that has a single answer."""

from collections.abc import Sequence

from engine.prod.moves import Move
from tgbot.narration.move_tree import MoveStep

_MOST_BUTTONS = 40  # a keyboard holds 100, and a hand can hold as many different cards


def menus(tree: MoveStep[Move]) -> MoveStep[Move]:
    return _paged("", [_shortened(answer, first=True) for answer in tree.answers])


def _shortened(answer: MoveStep[Move] | Move, *, first: bool = False) -> MoveStep[Move] | Move:
    step = answer
    while isinstance(step, MoveStep) and len(step.answers) == 1:
        step = step.answers[0]
    if not isinstance(answer, MoveStep):
        return answer
    if isinstance(step, MoveStep):
        return MoveStep(answer.name, step.asks, list(map(_shortened, step.answers)))
    # A Feature or Chaos is never played before its effect has been shown.
    return MoveStep(answer.name, "confirm", [step]) if first and step.verb == "play" else step


def _paged(name: str, answers: Sequence[MoveStep[Move] | Move]) -> MoveStep[Move]:
    if len(answers) > _MOST_BUTTONS:
        more = _paged(f"{name}.more".lstrip("."), answers[_MOST_BUTTONS - 2 : -1])
        # The last one stays in sight, since on a turn it is Skip.
        answers = [*answers[: _MOST_BUTTONS - 2], more, answers[-1]]
    return MoveStep(name, "what", answers)
