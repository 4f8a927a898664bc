"""The computer player. It makes the move that leaves it the largest share of the table's strength.

The tips of /rules follow from that: Senior Dev is worth more than one early Bug, Tools that are
gone cannot clear an attack, a last Bug takes the most strength away, and Reputation makes a rival
count for more.
"""

from collections.abc import Mapping, Sequence
from math import exp

from engine.chance import Chance
from engine.prod.cards import SENIOR_DEV, STACK_SIZE, Card
from engine.prod.effects.estimates import Distribution
from engine.prod.forecast import Forecast, Served
from engine.prod.judgement import (
    AVERAGE_CARD,
    SENIOR_DEV_WORTH,
    Odds,
    card_worth,
    hand_worth,
    strength,
)
from engine.prod.moves import Move
from engine.prod.seating import next_after
from engine.prod.state import Attack, PendingPick, involved
from engine.prod.view import View
from engine.prod.vocabulary import CATEGORIES

_THROW_IN_ODDS = 0.7
_HAND_TO_STOP_AT = 10  # cards that draw and act again could otherwise go round for ever

# Worths, on the scale of `card_worth`.
_FULL_REPUTATION = 1.0
_WIN = 10.0
_EXTRA_ACTION = 0.2
_SKIP = 0.02
_HASTE = 0.02


def computer_move(view: View) -> Move:
    safe = view.sensible_moves
    if len(safe) <= 1:
        return (safe or view.moves)[0]
    # Of equal moves, the lot picks one, so that no seat is always the first to be hit.
    first = Chance(view.lot).below(len(safe))
    odds = Odds(view)
    judge = Outlook.share if view.me in view.playing else Outlook.setback
    return max(safe[first:] + safe[:first], key=lambda move: judge(Outlook(view, odds, move)))


class Outlook:
    """The table as it is likely to be after one move."""

    def __init__(self, view: View, odds: Odds, move: Move) -> None:
        self.view, self.odds, self.me = view, odds, view.me
        self.hand = [view.deck.cards[card] for card in view.hand]
        forecast = Forecast(view, move, odds.holds_such) if move.verb == "play" else None
        self._bugs = forecast.bugs if forecast else [{bugs: 1.0} for bugs in view.bugs_after(move)]
        self.strengths = [
            sum(chance * strength(bugs) for bugs, chance in own.items()) for own in self._bugs
        ]
        self.edges = [0.0] * len(view.bugs)  # worth gained, other than by cards in the own hand
        self._has_got = False
        for kind in move.kinds:
            self.spend(kind)
        if view.attack:
            self._answer(view.attack, move)
        elif view.review:
            self._pick(view.review, move)
        elif forecast:
            self._play(view.deck.cards[move.what], move.pick, forecast.served)
            self._count_reputation(forecast.reputation)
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

    def spend(self, kind: str) -> bool:
        card = next((card for card in self.hand if card.kind == kind), None)
        if card:
            self.hand.remove(card)
        return card is not None

    def receive(self, kind: str) -> None:
        self.hand.append(next(card for card in self.view.deck.cards.values() if card.kind == kind))

    def lose_hand(self) -> None:
        self.hand.clear()

    def hand_size(self, seat: int) -> int:
        return self.view.hand_sizes[seat]

    def own_bugs(self) -> int:
        return len(self.view.bugs[self.me])

    @property
    def has_plenty(self) -> bool:
        return len(self.hand) >= _HAND_TO_STOP_AT

    def gain_by_losing(self, cards: int) -> float:
        """Of losing them by lot, which is good for a hand below the average."""
        return -hand_worth(self.hand) * min(1, cards / len(self.hand)) if self.hand else 0.0

    def gain_by_getting(self, cards: int) -> float:
        """The first only fills the place of the card that is played."""
        first, self._has_got = not self._has_got, True
        return AVERAGE_CARD * (cards - first)

    def test_for_tool(self, seat: int, category: str) -> None:
        self.strengths[seat] = self.odds.strength_after(seat, min(self._bugs[seat]), [category])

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
            return self.odds.strength_after(seat, len(self.view.bugs[seat]), stack)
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
        accepted += sum(not self.spend(f"{category}_tool") for category in rest)
        self.strengths[self.me] = self._own_strength(accepted)

    def _own_strength(self, more_bugs: int) -> float:
        return strength(self.view.kept(self.me, self.own_bugs() + more_bugs))

    def _play(self, card: Card, pick: str, served: Sequence[Served]) -> None:
        if card.extra_action and not self.has_plenty:
            self.edges[self.me] += _EXTRA_ACTION
        for action, seat, chance in served:
            if seat == self.me:
                self.edges[seat] += chance * action.own_gain(self, pick)
            else:
                self.edges[seat] -= chance * action.rival_loss(self, seat, pick)
                self.edges[self.me] += chance * action.spoils(self, seat)

    def _count_reputation(self, changed: Mapping[int, Distribution]) -> None:
        goal = self.view.goal
        for seat, after in changed.items():
            for has, chance in after.items():
                gained = _FULL_REPUTATION * (has - self.view.reputation[seat]) / goal
                self.edges[seat] += chance * (gained + _WIN * (has >= goal))

    def _pick(self, review: PendingPick, move: Move) -> None:
        view, target = self.view, review.target
        alike = [c for c in map(view.deck.cards.__getitem__, view.reviewed) if c.kind == move.what]
        from_hand = review.action(view.deck).source == "hand"
        if target == self.me:
            (self.spend if from_hand else self.receive)(move.what)
        elif from_hand:
            self.edges[target] -= card_worth(alike[0], repeat=len(alike) > 1)
            if move.verb == "take":
                self.receive(move.what)
        else:
            self.edges[target] += card_worth(alike[0])
