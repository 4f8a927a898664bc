"""A working copy of a state, which the rules change in place while they make one move."""

from collections.abc import Sequence
from typing import Any

from engine.chance import Chance
from engine.game import Event
from engine.prod.area import Pile, PlayArea
from engine.prod.cards import FATAL_BUGS, HAND_SIZE
from engine.prod.state import State


class WorkingState(PlayArea):
    def __init__(self, state: State) -> None:
        self.deck = state.deck
        self.cards = state.deck.cards
        self.chance = Chance(state.seed, state.lots)
        self.goal = state.goal
        self.reputation = list(state.reputation)
        self.hands = list(map(list, state.hands))
        self.bugs = list(map(list, state.bugs))
        self.draw_pile = list(state.draw_pile)
        self.discard = list(state.discard)
        self.decision = state.decision
        self.round = state.round
        self.starter = state.starter
        self.turn = state.turn
        self.extra_action = state.extra_action
        self.playing = state.playing
        self.gone = state.gone
        self.frozen = state.frozen
        self.in_meeting = state.in_meeting
        self.skipped = state.skipped
        self.passed = state.passed
        self.attack = state.attack
        self.review = state.review
        self.last_round = state.last_round
        self.winner = state.winner
        self.crunch = state.crunch
        self.last_call = state.last_call
        self.outlasted = list(state.outlasted)
        self.outlasted_now = list(state.outlasted_now)
        self.actions = state.actions
        self.events = []

    def snapshot(self) -> State:
        fields: dict[str, Any] = dict(vars(self), seed=self.chance.seed, lots=self.chance.count)
        for name in ("hands", "bugs"):
            fields[name] = tuple(map(tuple, fields[name]))
        for name in ("reputation", "draw_pile", "discard", "outlasted", "outlasted_now"):
            fields[name] = tuple(fields[name])
        return State._make(map(fields.__getitem__, State._fields))

    def ask(self) -> None:
        """Open a new question, which makes answers to the old one stale."""
        self.decision += 1

    def land(self, bugs: Sequence[str], seat: int, told_as: str = "") -> Pile:
        """Probation discards a third (C1)."""
        room = len(bugs)
        if self.crunch and seat in self.crunch.probation:
            room = FATAL_BUGS - 1 - len(self.bugs[seat])
        landed, spared = tuple(bugs[:room]), tuple(bugs[room:])
        self.bugs[seat] += landed
        self.discard += spared
        if landed and told_as:
            self.note(Event(told_as, seat, cards=landed, amount=len(self.bugs[seat])))
        if spared:
            self.note(Event("spared", seat, cards=spared))
        return landed

    def top_up(self, seat: int, most: int = HAND_SIZE, told_as: str = "draw") -> None:
        """Draw, but only while the hand is not full (P12)."""
        if drawn := self.draw(seat, min(most, HAND_SIZE - len(self.hands[seat]))):
            self.note(Event(told_as, seat, cards=drawn, seen_by=(seat,)))
