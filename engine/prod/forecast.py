"""What a Feature or Chaos will do to table Bugs and Reputation, as far as its player can tell.

A Bug to get is taken to be there. Otherwise each count that can come about has some chance here.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from typing import NamedTuple, Protocol

from engine.prod.area import Pile
from engine.prod.cards import Deck
from engine.prod.effects import Action
from engine.prod.effects.estimates import Distribution
from engine.prod.moves import Move
from engine.prod.seating import Seats
from engine.prod.steps import Condition, Step
from engine.prod.vocabulary import Filter

_UNSURE = 0.5


class Known(Protocol):
    """The part of a `View` that a forecast starts from."""

    @property
    def deck(self) -> Deck: ...
    @property
    def me(self) -> int: ...
    @property
    def hand(self) -> Pile: ...
    @property
    def bugs(self) -> tuple[Pile, ...]: ...
    @property
    def playing(self) -> Seats: ...
    @property
    def reputation(self) -> tuple[int, ...]: ...
    def kept(self, seat: int, bugs: int) -> int: ...


class Served(NamedTuple):
    action: Action
    seat: int
    chance: float


class Forecast:
    def __init__(
        self, view: Known, move: Move, odds: Callable[[int, Filter], float] | None = None
    ) -> None:
        """`odds` gives the chance that another's hand has such a card."""
        self._view, self._move, self._odds, self.me = view, move, odds, view.me
        self.bugs: list[Distribution] = [{len(own): 1.0} for own in view.bugs]
        self.reputation: dict[int, Distribution] = {}  # by seat, where the card may change it
        self.spared: frozenset[int] = frozenset()  # whom probation is sure to spare a Bug
        self.served: list[Served] = []
        # Whose cards are no longer those in the view.
        self._new_tables: frozenset[int] = frozenset()
        self._new_hands: frozenset[int] = frozenset()
        for step in view.deck.cards[move.what].steps:
            self._take_step(step)

    def holds(self, seat: int, only: Filter) -> float:
        view = self._view
        if seat in self._new_hands:
            return _UNSURE
        if seat != self.me:
            # Never quite sure, so that the same counts can come about with odds as without.
            return min(max(self._odds(seat, only), 0.01), 0.99) if self._odds else _UNSURE
        rest = list(view.hand)
        rest.remove(self._move.what)
        return float(any(only.fits(view.deck.cards[card]) for card in rest))

    def add(self, seat: int, more: Distribution) -> None:
        held = self.bugs[seat].items()
        self._set(seat, _summed((a + b, p * q) for a, p in held for b, q in more.items()))

    def take(self, seat: int, most: int | None, only: Filter) -> Distribution:
        """Returns how many are taken."""
        cases = [
            (count, fit if most is None else min(fit, most), chance)
            for count, fit, chance in self._fitting(seat, only)
        ]
        self._set(seat, _summed((count - taken, chance) for count, taken, chance in cases))
        return _summed((taken, chance) for _, taken, chance in cases)

    def pass_round(self, seats: list[int]) -> None:
        passed = [self.bugs[seat] for seat in seats]
        for seat, bugs in zip([*seats[1:], seats[0]], passed, strict=True):
            self._set(seat, bugs)

    def change_reputation(self, seat: int, by: int) -> None:
        cases = ((max(0, has + by), chance) for has, chance in self._reputation_of(seat).items())
        self.reputation = self.reputation | {seat: _summed(cases)}  # a branch shares the old one

    def _reputation_of(self, seat: int) -> Distribution:
        return self.reputation.get(seat) or {self._view.reputation[seat]: 1.0}

    def _set(self, seat: int, bugs: Distribution) -> None:
        kept = self._view.kept
        if kept(seat, min(bugs)) < min(bugs):
            self.spared |= {seat}
        self.bugs[seat] = _summed((kept(seat, count), chance) for count, chance in bugs.items())
        self._new_tables |= {seat}

    def _fitting(self, seat: int, only: Filter) -> Iterable[tuple[int, int, float]]:
        """Each count of a seat's Bugs, how many of them may fit, and the chance of that."""
        view = self._view
        for count, chance in self.bugs[seat].items():
            if only.category is None:
                yield count, count, chance
            elif seat in self._new_tables:
                yield from ((count, fit, chance / (count + 1)) for fit in range(count + 1))
            else:
                yield count, sum(only.fits(view.deck.cards[bug]) for bug in view.bugs[seat]), chance

    def _take_step(self, step: Step) -> None:
        view, least, aimed = self._view, list(map(min, self.bugs)), 1.0
        reputation = [min(self.reputation.get(at, [has])) for at, has in enumerate(view.reputation)]
        targets = step.targets(self.me, self._move.target, view.playing, reputation, least)
        figures = self.reputation.values() if step.who == "leaders" else self.bugs
        if (step.goes_by_bugs or step.who == "leaders") and any(len(each) > 1 for each in figures):
            targets = step.candidates(self.me, view.playing)
            aimed = 1 / len(targets)
        if step.then and not step.condition and aimed == 1:
            self._serve(step.then, targets, 1.0)
            return
        for seat, met in [(seat, self._meets(seat, step.condition)) for seat in targets]:
            branches = [(step.then, aimed * met), (step.otherwise, aimed * (1 - met))]
            self._branch(seat, [*branches, (None, 1 - aimed)])

    def _meets(self, seat: int, condition: Condition | None) -> float:
        if condition is None:
            return 1.0
        if condition.where == "hand":
            return self.holds(seat, condition.only)
        cases = self._fitting(seat, condition.only)
        met = _summed((fit >= condition.least, chance) for _, fit, chance in cases)
        return met.get(True, 0.0) if False in met else 1.0

    def _branch(self, seat: int, branches: list[tuple[Action | None, float]]) -> None:
        futures = []
        for action, chance in branches:
            if chance > 0:
                future = copy(self)
                future.bugs = self.bugs.copy()
                if action:
                    future._serve(action, [seat], chance)
                futures.append((future, chance))
        for each in {seat, self.me}:  # an action on one target changes nobody else's Bugs
            self.bugs[each] = _summed(
                (count, chance * odds)
                for future, chance in futures
                for count, odds in future.bugs[each].items()
            )
        if any(seat in future.reputation for future, _ in futures):
            cases = ((f._reputation_of(seat).items(), chance) for f, chance in futures)
            mixed = _summed((has, chance * odds) for own, chance in cases for has, odds in own)
            self.reputation = self.reputation | {seat: mixed}
        self.spared = frozenset.intersection(*(future.spared for future, _ in futures))
        self._new_tables = frozenset.union(*(future._new_tables for future, _ in futures))
        self._new_hands = frozenset.union(*(future._new_hands for future, _ in futures))

    def _serve(self, action: Action, seats: list[int], chance: float) -> None:
        action.forecast(self, seats, self._move.pick)
        self.served += [Served(action, seat, chance) for seat in seats]
        if action.changes_hands:
            self._new_hands |= {*seats, self.me} if action.two_sided else set(seats)


def _summed(cases: Iterable[tuple[int, float]]) -> Distribution:
    sums: defaultdict[int, float] = defaultdict(float)
    for count, chance in cases:
        if chance > 0:
            sums[count] += chance
    return sums
