"""The computer player. It decides from a view alone."""

from engine.ducks.cards import total
from engine.ducks.moves import QUACK, Move
from engine.ducks.view import View


def choose(view: View) -> Move:
    shed = max(view.moves, key=lambda move: (len(move.cards) == len(view.hand), total(move.cards)))
    return QUACK if shed.source is not None and total(view.hand) <= 5 else shed
