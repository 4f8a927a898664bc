"""The Easy computer player. It follows rules of thumb, and makes a beginner's mistakes.

It counts no cards, minds nobody's Reputation, calls Senior Dev on the first attack that it cannot
clear, often overlooks a throw-in, a fix or the weakest rival, and plays a card because it is there.
"""

from engine.chance import Chance
from engine.prod.moves import PASS, SKIP, Move
from engine.prod.view import View

# In so many of ten chances.
_THROWS_IN = 4
_SEES_THE_WEAKEST = 3
_FIXES_IN_TIME = 5
_TRIES_A_CARD = 3


def easy_move(view: View) -> Move:
    chance = Chance(view.lot)

    def of(verb: str) -> list[Move]:
        return [move for move in view.moves if move.verb == verb]

    if view.attack and view.attack.window:
        throws = of("throw")
        return chance.pick(throws) if throws and chance.below(10) < _THROWS_IN else PASS
    if view.attack or view.review:
        return chance.pick(of("tool") or of("senior") or view.moves)

    own = len(view.bugs[view.me])
    plays = {
        move: view.own_bugs_at_worst(move) for move in view.sensible_moves if move.verb == "play"
    }
    cards = [move for move, bugs in plays.items() if bugs <= own]
    fixes = [move for move, bugs in plays.items() if bugs < own]
    if fixes and chance.below(10) < _FIXES_IN_TIME:
        return chance.pick(fixes)
    attacks = of("attack")
    if not attacks or (cards and chance.below(10) < _TRIES_A_CARD):
        return chance.pick(cards or list(plays) or [SKIP])
    if chance.below(10) < _SEES_THE_WEAKEST:
        return max(attacks, key=lambda move: (len(view.bugs[move.target or 0]), move.bugs))
    return chance.pick(attacks)
