"""The computer player."""

from engine.chance import Chance
from engine.prod.moves import Move
from engine.prod.timeouts import default_move
from engine.prod.view import View


def computer_move(view: View) -> Move:
    if view.attack and not view.attack.window:
        return default_move(view)
    bold = [move for move in view.moves if move.kinds and not view.puts_me_out(move)]
    return Chance(view.lot).pick(bold or view.moves)
