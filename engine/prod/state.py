"""The whole truth about a game at one moment."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.prod.area import Pile
from engine.prod.cards import Card, Deck
from engine.prod.effects.action import Picking
from engine.prod.seating import NOBODY, Seats


class Attack(NamedTuple):
    sender: int  # the attacker, or whoever last passed the stack on with Senior Dev
    target: int
    stack: Pile
    window: bool = False  # others may still throw in
    answered: bool = False  # the target has played a Tool or accepted a Bug


class PendingPick(NamedTuple):
    """A card in play whose player is picking a card for one of its steps."""

    card: str
    target: int  # of that step
    step: int = 0
    otherwise: bool = False  # the target has failed the step's condition
    chosen: int | None = None  # for the steps to come

    def action(self, deck: Deck) -> Picking:
        step = deck.cards[self.card].steps[self.step]
        action = step.otherwise if self.otherwise else step.then
        assert action and action.picking
        return action.picking


class RoundEnd(NamedTuple):
    number: int
    winner: int | None
    last_out: tuple[int, ...]


class Crunch(NamedTuple):
    """What the variant adds to a round. Legacy Bugs are the table Bugs of those who are out."""

    probation: Seats = NOBODY
    laps: int = 0  # that have ended


class State(NamedTuple):
    deck: Deck
    seed: str
    goal: int  # the Reputation that wins
    reputation: tuple[int, ...]
    hands: tuple[Pile, ...]
    bugs: tuple[Pile, ...]  # table Bugs
    draw_pile: Pile = ()
    discard: Pile = ()
    lots: int = 0  # drawn from the seed so far
    decision: int = 0
    round: int = 0
    starter: int = 0
    turn: int = 0
    extra_action: bool = False
    playing: Seats = NOBODY  # still in this round
    gone: Seats = NOBODY
    frozen: Seats = NOBODY
    in_meeting: Seats = NOBODY
    skipped: Seats = NOBODY  # in a row, with a full hand (R8)
    passed: Seats = NOBODY  # in the open window; a secret
    attack: Attack | None = None
    review: PendingPick | None = None
    last_round: RoundEnd | None = None
    winner: int | None = None  # the first of them, if they share the win
    crunch: Crunch | None = None
    last_call: bool = False  # this round ends the game
    outlasted: tuple[int, ...] = ()  # by seat, rivals over all rounds
    outlasted_now: tuple[int, ...] = ()  # in this round
    actions: int = 0  # extra ones, in this turn

    @property
    def cards(self) -> Mapping[str, Card]:
        return self.deck.cards


def involved(playing: Seats, bugs: Sequence[Sequence[str]]) -> Seats:
    """Those who are still in, and those who have legacy Bugs to throw in (C2)."""
    return playing | {seat for seat, own in enumerate(bugs) if own}
