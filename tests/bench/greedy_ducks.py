"""The greedy opponent in Ducks."""

from engine.ducks.cards import total
from engine.ducks.moves import CENTRE, QUACK


def greedy(view, rng):
    """Go out if it can, else quack at 5 or less, else shed the most and draw from the centre."""
    for move in view.moves:
        if len(move.cards) == len(view.hand):
            return move
    if total(view.hand) <= 5:
        return QUACK
    blind = [move for move in view.moves if move.source == CENTRE]
    most = max(total(move.cards) for move in blind)
    return rng.choice([move for move in blind if total(move.cards) == most])
