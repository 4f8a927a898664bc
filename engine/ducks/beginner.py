"""The Easy computer player. It follows rules of thumb, and makes a beginner's mistakes.

It sheds the most points that it sees and plans nothing. It often overlooks a run, takes only a
zero from a neighbour, and quacks by its own sum, whatever the others hold.
"""

from engine.chance import Chance
from engine.ducks.cards import VALUE, total
from engine.ducks.moves import CENTRE, QUACK, Move, is_run
from engine.ducks.view import View

_QUACKS_AT = (2, 3, 4, 6, 9)  # as the mood takes it
_WORTH_TAKING = 0
_SEES_EVERY_PLAY = 4  # in so many of ten turns


def choose(view: View) -> Move:
    for move in view.moves:
        if len(move.cards) == len(view.hand):
            return move
    # A view has no lots of its own, so what the player sees seeds them.
    chance = Chance("".join(view.hand), view.round + sum(place.turns for place in view.places))
    if total(view.hand) <= chance.pick(_QUACKS_AT):
        return QUACK
    plays = [move for move in view.moves if move.source == CENTRE]
    if chance.below(10) >= _SEES_EVERY_PLAY:
        plays = [move for move in plays if len(move.cards) <= 2 and not is_run(move.cards)]
    blind = max(plays, key=lambda move: total(move.cards))
    for move in view.moves:
        pile = () if move.source in (None, CENTRE) else view.places[move.source or 0].pile
        if move.cards == blind.cards and pile and VALUE[pile[-1]] <= _WORTH_TAKING:
            return move
    return blind
