"""Legal moves as questions: which card, then on whom, then how many Bugs or which choice."""

from engine.prod.moves import Move
from engine.prod.view import View
from tgbot.narration.move_tree import MoveStep, grouped


def move_tree(view: View) -> MoveStep[Move]:
    by_card = grouped(view.moves, lambda move: (move.verb, move.what))
    return MoveStep("", "what", list(map(_with_card, by_card.values())))


def _with_card(moves: list[Move]) -> MoveStep[Move] | Move:
    move = moves[0]
    if move.verb not in ("attack", "play"):
        return move
    name = Move(move.verb, move.what).code
    if move.target is None:
        return MoveStep(name, "pick" if move.pick else "confirm", moves)
    by_target = grouped(moves, lambda move: move.target)
    return MoveStep(name, "target", [_aimed(name, aimed) for aimed in by_target.values()])


def _aimed(card: str, moves: list[Move]) -> MoveStep[Move] | Move:
    move = moves[0]
    if not (move.bugs or move.pick):
        return move
    return MoveStep(f"{card}.{move.target}", "bugs" if move.bugs else "pick", moves)
