"""The move that is made when time runs out (R12)."""

from engine.chance import Chance
from engine.prod.cards import FATAL_BUGS
from engine.prod.moves import ACCEPT, PASS, SENIOR, SKIP, Move
from engine.prod.view import View


def default_move(view: View) -> Move:
    cards = view.deck.cards
    if view.review:
        return Move(view.moves[0].verb, cards[Chance(view.lot).pick(view.reviewed)].kind)
    if not view.attack:
        return SKIP
    if view.attack.window:
        return PASS
    tools = [move for move in view.moves if move.verb == "tool"]
    covered = {move.what for move in tools}
    uncovered = sum(cards[bug].category not in covered for bug in view.attack.stack)
    if (
        SENIOR in view.moves
        and view.kept(view.me, len(view.bugs[view.me]) + uncovered) >= FATAL_BUGS
    ):
        return SENIOR
    return tools[0] if tools else ACCEPT
