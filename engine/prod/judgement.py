"""How the computer player sizes up a table, from one view.

Each player has a strength: 1 with no table Bugs, less with each Bug, 0 when out. A card in hand
has a worth, the logarithm of what it adds to its holder's strength.
"""

from collections import Counter
from collections.abc import Sequence
from math import comb

from engine.prod.cards import HAND_SIZE, SENIOR_DEV, Card
from engine.prod.view import View

_ONE_BUG = 0.72
_TWO_BUGS = 0.42
_AFTER_A_TOOL = 0.93

_SENIOR_DEV = 0.45
_TOOL = 0.14
_SPARE_TOOL = 0.02
_BUG = 0.07
_PAIRED_BUG = 0.10
_CURE = 0.25
_CURE_ALL = 0.35
_PASS_ON = 0.36
_SWAP = 0.25
_SHUFFLE = 0.12
_GIVE = 0.10
_OTHER = 0.04
AVERAGE_CARD = 0.11


def strength(bugs: int) -> float:
    return (1.0, _ONE_BUG, _TWO_BUGS, 0.0)[min(bugs, 3)]


def card_worth(card: Card, repeat: bool = False) -> float:
    """What it is worth to keep a card; `repeat` if the hand has another of its kind."""
    match card.type, card.effect, card.target:
        case "senior_dev", _, _:
            return _SENIOR_DEV
        case "tool", _, _:
            return _SPARE_TOOL if repeat else _TOOL
        case "bug", _, _:
            return _PAIRED_BUG if repeat else _BUG
        case _, "discard_bugs", "self":
            return _CURE
        case _, "clear_bugs", "self":
            return _CURE_ALL
        case _, "move_bugs", _:
            return _PASS_ON
        case _, "swap_bugs", _:
            return _SWAP
        case (_, "pass_bugs", _) | (_, "clear_bugs" | "discard_bugs", "everyone"):
            return _SHUFFLE
        case _, "get_bugs" | "audit", _:
            return _GIVE
    return _OTHER


def hand_worth(hand: Sequence[Card]) -> float:
    """Above that of an average hand. An empty place is worth the card that will fill it."""
    worth, kinds = 0.0, set()
    for card in hand:
        worth += card_worth(card, card.kind in kinds) - AVERAGE_CARD
        kinds.add(card.kind)
    return worth + AVERAGE_CARD * max(0, len(hand) - HAND_SIZE)


class Odds:
    """What others may hold, by counting the cards that the viewer has not seen."""

    def __init__(self, view: View) -> None:
        self._view = view
        cards = view.deck.cards
        seen = [*view.hand, *view.discard, *(bug for bugs in view.bugs for bug in bugs)]
        self._unseen = Counter(cards[card].kind for card in view.deck.pack)
        self._unseen.subtract(cards[card].kind for card in seen)
        self._total = len(view.deck.pack) - len(seen)

    def holds(self, seat: int, kind: str) -> float:
        size = self._view.hand_sizes[seat]
        return 1 - comb(self._total - self._unseen[kind], size) / comb(self._total, size)

    def has_senior_dev(self, seat: int) -> float:
        return self.holds(seat, SENIOR_DEV)

    def strength_after(self, seat: int, stack: Sequence[str]) -> float:
        """Another's expected strength once their Tools have met Bugs of these categories."""
        outcomes = [(1.0, len(self._view.bugs[seat]))]
        for category in dict.fromkeys(stack):
            tool, count = self.holds(seat, f"{category}_tool"), stack.count(category)
            outcomes = [
                outcome
                for odds, bugs in outcomes
                for outcome in (
                    (odds * tool * _AFTER_A_TOOL, bugs),
                    (odds * (1 - tool), bugs + count),
                )
            ]
        return sum(odds * strength(bugs) for odds, bugs in outcomes)
