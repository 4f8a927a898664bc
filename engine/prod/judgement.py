"""How the computer player sizes up a table, from one view.

Each player has a strength: 1 with no table Bugs, less with each Bug, 0 when out. A card in hand
has a worth, the logarithm of what it adds to its holder's strength.
"""

from collections import Counter
from collections.abc import Sequence
from math import comb

from engine.prod.cards import FATAL_BUGS, HAND_SIZE, Card
from engine.prod.view import View
from engine.prod.vocabulary import Filter

AVERAGE_CARD = 0.11
SENIOR_DEV_WORTH = 0.6

_STRENGTHS = (1.0, 0.78, 0.5)  # by table Bugs
_AFTER_A_TOOL = 0.93  # what is left of a strength when a Tool is spent


def strength(bugs: int) -> float:
    return _STRENGTHS[bugs] if bugs < FATAL_BUGS else 0.0


def card_worth(card: Card, repeat: bool = False) -> float:
    """What it is worth to keep a card; `repeat` if the hand has another of its kind."""
    match card.type:
        case "senior_dev":
            return SENIOR_DEV_WORTH
        case "tool":
            return 0.02 if repeat else 0.14
        case "bug":
            return 0.1 if repeat else 0.07
    return max(action.worth(step.who) for step in card.steps for action in step.actions)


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
        self._unseen = Counter(view.deck.copies_by_kind)
        for card in seen:
            self._unseen[cards[card].kind] -= 1
        self._total = len(view.deck.pack) - len(seen)
        self._strengths: dict[tuple[object, ...], float] = {}  # many moves ask the same

    def holds(self, seat: int, kind: str) -> float:
        return self._holds_one_of(seat, self._unseen[kind])

    def holds_such(self, seat: int, only: Filter) -> float:
        kinds = {card.kind for card in self._view.deck.cards.values() if only.fits(card)}
        return self._holds_one_of(seat, sum(self._unseen[kind] for kind in kinds))

    def _holds_one_of(self, seat: int, copies: int) -> float:
        size = self._view.hand_sizes[seat]
        return 1 - comb(self._total - copies, size) / comb(self._total, size)

    def strength_after(self, seat: int, bugs: int, stack: Sequence[str]) -> float:
        """Another's expected strength once their Tools have met Bugs of these categories."""
        if (key := (seat, bugs, *stack)) not in self._strengths:
            self._strengths[key] = self._strength_after(seat, bugs, stack)
        return self._strengths[key]

    def _strength_after(self, seat: int, bugs: int, stack: Sequence[str]) -> float:
        outcomes = [(1.0, bugs)]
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
        return sum(odds * strength(self._view.kept(seat, bugs)) for odds, bugs in outcomes)
