"""The chance that a quack is right, from what the whole table has seen."""

from math import hypot, prod, sqrt
from statistics import NormalDist

from engine.ducks.cards import QUACK_LIMIT, total
from engine.ducks.view import SeenPlayer, View

# Fitted to simulated games. A hidden hand is one fresh card, and others that were worth keeping.
_FRESH = NormalDist(4.0, 2.2)
_KEPT_MEAN = 0.9  # what a kept card tends to, as its player sheds the high ones
_FADE = 0.75  # the share of the way there that is left after each turn
_KEPT_SPREAD = 0.7  # as a share of the mean


def quack_odds(view: View, turns_ahead: int = 0) -> list[float]:
    """The chance for each sum from 0 to the limit, after everyone has had some more turns."""
    others = [
        _sum_of(player, turns_ahead)
        for seat, player in enumerate(view.places)
        if seat != view.seat and not player.gone
    ]
    return [
        prod(1.0 if own < known else 1 - guess.cdf(own + 0.5) for known, guess in others)
        for own in range(QUACK_LIMIT + 1)
    ]


def _sum_of(player: SeenPlayer, turns_ahead: int) -> tuple[int, NormalDist]:
    """The least that a hand can sum to, and a guess at its sum."""
    # What was taken openly is usually played on the next turn.
    taken = () if turns_ahead else player.taken
    known, hidden = total(taken), player.hand_size - len(taken)
    if not hidden:
        return known, NormalDist(known, 0.01)
    kept = max(0.0, hidden - 1 - turns_ahead / 2)
    mean = _KEPT_MEAN + (_FRESH.mean - _KEPT_MEAN) * _FADE ** (player.turns + turns_ahead)
    spread = hypot(_FRESH.stdev, _KEPT_SPREAD * mean * sqrt(kept))
    return known, NormalDist(known + _FRESH.mean + kept * mean, spread)
