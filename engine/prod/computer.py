"""The computer player. It makes the move that leaves it the largest share of the table's strength.

The tips of /rules follow from that: Senior Dev is worth more than one early Bug, Tools that are
gone cannot clear an attack, a last Bug takes the most strength away, and Reputation makes a rival
count for more.
"""

from collections.abc import Sequence
from math import exp

from engine.chance import Chance
from engine.prod.cards import CATEGORIES, SENIOR_DEV, STACK_SIZE, Card
from engine.prod.judgement import (
    AVERAGE_CARD,
    SENIOR_DEV_WORTH,
    Odds,
    card_worth,
    hand_worth,
    strength,
)
from engine.prod.moves import Move
from engine.prod.state import Attack, involved, next_after
from engine.prod.view import View

_THROW_IN_ODDS = 0.7
_HAND_TO_STOP_AT = 10  # cards that draw and act again could otherwise go round for ever

# Worths, on the scale of `card_worth`.
_FULL_REPUTATION = 1.0
_FREEZE = 0.10
_LOST_TURN = 0.10
_ONE_CARD = 0.05
_REVIEW = 0.12
_EXTRA_ACTION = 0.2
_SKIP = 0.02
_HASTE = 0.02


def computer_move(view: View) -> Move:
    safe = [move for move in view.moves if not view.puts_me_out(move)]
    if len(safe) <= 1:
        return (safe or view.moves)[0]
    # Of equal moves, the lot picks one, so that no seat is always the first to be hit.
    first = Chance(view.lot).below(len(safe))
    odds = Odds(view)
    judge = _Outlook.share if view.me in view.playing else _Outlook.setback
    return max(safe[first:] + safe[:first], key=lambda move: judge(_Outlook(view, odds, move)))


class _Outlook:
    """The table as it is likely to be after one move."""

    def __init__(self, view: View, odds: Odds, move: Move) -> None:
        self.view, self.odds, self.me = view, odds, view.me
        self.hand = [view.deck.cards[card] for card in view.hand]
        self.strengths = [strength(bugs) for bugs in view.bugs_after(move)]
        self.edges = [0.0] * len(view.bugs)  # worth gained, other than by cards in the own hand
        for kind in move.kinds:
            self._spend(kind)
        if view.attack:
            self._answer(view.attack, move)
        elif view.review:
            seen = [view.deck.cards[card] for card in view.reviewed]
            alike = [card for card in seen if card.kind == move.what]
            self.edges[view.review.target] -= card_worth(alike[0], repeat=len(alike) > 1)
        elif move.verb == "play":
            self._play(view.deck.cards[move.what], move)
        elif move.target is not None:
            self._attack(move.target, [move.what] * move.bugs)
        else:
            self.edges[self.me] -= _SKIP

    def share(self) -> float:
        view = self.view
        own = self.strengths[self.me] * exp(self.edges[self.me] + hand_worth(self.hand))
        rivals = sum(
            self.strengths[seat]
            * exp(self.edges[seat] + _FULL_REPUTATION * view.reputation[seat] / view.goal)
            for seat in sorted(view.playing - {self.me})
        )
        return own and own / (own + rivals)

    def setback(self) -> float:
        """For one who is out: how likely the round is to go to those with the least Reputation."""
        view = self.view
        total = sum(self.strengths[seat] for seat in sorted(view.playing))
        lead = sum(self.strengths[seat] * view.reputation[seat] for seat in sorted(view.playing))
        # Among equals, any Bug brings the next deal nearer.
        return -lead / (total or 1) - _HASTE * total

    def _spend(self, kind: str) -> bool:
        card = next((card for card in self.hand if card.kind == kind), None)
        if card:
            self.hand.remove(card)
        return card is not None

    def _attack(self, target: int, stack: list[str]) -> None:
        stacks = [(1.0, stack)]
        if len(stack) < STACK_SIZE and len(involved(self.view.playing, self.view.bugs)) > 2:
            each = _THROW_IN_ODDS / len(CATEGORIES)
            stacks = [(1 - _THROW_IN_ODDS, stack), *((each, [*stack, c]) for c in CATEGORIES)]
        self._land(target, stacks)

    def _land(self, target: int, stacks: Sequence[tuple[float, list[str]]]) -> None:
        """One of these stacks meets another player, who may pass it on with Senior Dev."""
        passed_on = self.odds.holds(target, SENIOR_DEV)
        behind = next_after(self.view.playing, target)
        for seat, likely in ((target, 1 - passed_on), (behind, passed_on)):
            after = sum(odds * self._strength_after(seat, stack) for odds, stack in stacks)
            self.strengths[seat] += likely * (after - self.strengths[seat])
        self.edges[target] -= passed_on * SENIOR_DEV_WORTH

    def _strength_after(self, seat: int, stack: list[str]) -> float:
        if seat != self.me:
            return self.odds.strength_after(seat, stack)
        kinds = {card.kind for card in self.hand}
        uncleared = sum(f"{category}_tool" not in kinds for category in stack)
        return self._own_strength(uncleared)

    def _answer(self, attack: Attack, move: Move) -> None:
        stack = [str(self.view.deck.cards[bug].category) for bug in attack.stack]
        match move.verb:
            case "throw":
                self._land(attack.target, [(1.0, [*stack, move.what])])
            case "pass":
                self._land(attack.target, [(1.0, stack)])
            case "senior":
                self._land(next_after(self.view.playing, self.me), [(1.0, stack)])
            case "tool":
                self._defend([bug for bug in stack if bug != move.what], accepted=0)
            case "accept":
                self._defend(stack[1:], accepted=1)

    def _defend(self, rest: list[str], accepted: int) -> None:
        accepted += sum(not self._spend(f"{category}_tool") for category in rest)
        self.strengths[self.me] = self._own_strength(accepted)

    def _own_strength(self, more_bugs: int) -> float:
        return strength(self.view.kept(self.me, len(self.view.bugs[self.me]) + more_bugs))

    def _play(self, card: Card, move: Move) -> None:
        if card.extra_action and len(self.hand) < _HAND_TO_STOP_AT:
            self.edges[self.me] += _EXTRA_ACTION
        for seat in self.view.affected_by(move):
            if seat == self.me:
                self._affect_me(card, move.pick)
            else:
                self._affect_rival(card, move.pick, seat)

    def _affect_me(self, card: Card, pick: str) -> None:
        gain = 0.0
        match card.effect:
            case "audit":
                self._spend(f"{pick}_tool")
            case "draw":
                gain = _ONE_CARD * card.amount if len(self.hand) < _HAND_TO_STOP_AT else -1.0
            case "discard_cards" if self.hand:
                gain = -hand_worth(self.hand) * min(1, card.amount / len(self.hand))
            case "redraw" | "pass_hands":
                self.hand = []
            case "lose_turn":
                gain = -_LOST_TURN
            case "freeze":
                gain = _FREEZE * (1 + len(self.view.bugs[self.me])) / 2
            case "salvage":
                self.hand.append(next(c for c in self.view.deck.cards.values() if c.kind == pick))
        self.edges[self.me] += gain

    def _affect_rival(self, card: Card, pick: str, seat: int) -> None:
        size, loss = self.view.hand_sizes[seat], 0.0
        match card.effect:
            case "audit":
                self.strengths[seat] = self.odds.strength_after(seat, [pick])
            case "draw":
                loss = -_ONE_CARD * card.amount
            case "discard_cards":
                loss = _ONE_CARD * min(card.amount, size)
            case "steal":
                loss = _ONE_CARD * min(card.amount, size)
                self.edges[self.me] += AVERAGE_CARD * (min(card.amount, size) - 1)
            case "redraw":
                loss = _ONE_CARD * (size - card.amount)
            case "review":
                loss = _REVIEW
            case "lose_turn":
                loss = _LOST_TURN
        self.edges[seat] -= loss
