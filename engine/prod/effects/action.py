"""All that the rules, the screens and the computer players ask of an effect."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Literal

from engine.prod.area import PlayArea, ReadOnlyArea
from engine.prod.effects.estimates import Appraisal, BugCounts
from engine.prod.vocabulary import ANY, TARGETS, Filter, Need, Target

RIVALS = tuple(target for target in TARGETS if target not in ("self", "everyone"))
ONE_RIVAL = tuple(target for target in RIVALS if target != "others")

ONE_CARD = 0.05  # on the scale of `judgement.card_worth`, as is every worth here


@dataclass(frozen=True)
class Action(ABC):
    """An effect with its numbers: what happens to each target of a step."""

    name: ClassVar[str]
    icon: ClassVar[str]  # in Material Design Icons
    targets: ClassVar[tuple[Target, ...]] = TARGETS
    usual_target: ClassVar[Target | None] = None  # and the only one in a card with no `steps`
    counted: ClassVar[bool] = False
    filtered: ClassVar[Literal["bugs", "cards"] | None] = None  # what `only` may narrow down
    pickable: ClassVar[bool] = False  # the card's player may choose in place of the lot
    two_sided: ClassVar[bool] = False  # it is between the card's player and a rival
    goes_round: ClassVar[bool] = False  # it takes the whole table, and so no condition
    names_category: ClassVar[bool] = False  # which its player does in playing the card
    changes_hands: ClassVar[bool] = False
    may_end_game: ClassVar[bool] = False  # in the middle of a round

    count: int = 0
    only: Filter = ANY
    picked: bool = False

    @property
    def picking(self) -> Picking | None:
        """Itself, if the card's player picks a card when the step has a single target."""
        return None

    def finds(self, area: ReadOnlyArea, target: int) -> bool:
        """False if it is sure to do nothing, by what lies open (R7)."""
        return True

    def need(self, who: Target) -> Need:
        """What is lacking when it finds nothing."""
        return "any-effect"

    @abstractmethod
    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        """Do it, with an event for each change. The lot makes any pick."""

    def forecast(self, forecast: BugCounts, targets: list[int], named: str) -> None:  # noqa: B027
        """Do to the counts of table Bugs and Reputation what `resolve` will."""

    def worth(self, who: Target) -> float:
        """Of a card in hand that has it."""
        return 0.04

    def own_gain(self, outlook: Appraisal, pick: str) -> float:
        """When its player is its target, apart from what `forecast` counts."""
        return 0.0

    def rival_loss(self, outlook: Appraisal, seat: int, pick: str) -> float:
        return 0.0

    def spoils(self, outlook: Appraisal, seat: int) -> float:
        """What its player gains by a rival's loss."""
        return 0.0


class Picking(Action):
    """An effect in which one card can be picked from among several."""

    source: ClassVar[Literal["hand", "discard", "deck"]]
    verb: ClassVar[Literal["drop", "take"]]

    @property
    def picking(self) -> Picking | None:
        return self if self.picked or not self.pickable else None

    @abstractmethod
    def offered(self, area: ReadOnlyArea, target: int) -> list[str]:
        """The cards to pick from."""

    def prepare(self, area: PlayArea, target: int) -> None:
        """Whatever comes before the pick."""

    @abstractmethod
    def settle(self, area: PlayArea, target: int, kind: str) -> None:
        """Do it with the card that was picked."""

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        for target in targets:
            if cards := self.offered(area, target):
                self.settle(area, target, area.cards[area.chance.pick(cards)].kind)


def taken_up(piles: list[list[str]], seats: list[int]) -> list[tuple[int, int, list[str]]]:
    """Empties these seats' piles, and returns each with its owner and the next of the seats."""
    taken = list(zip(seats, [*seats[1:], seats[0]], [piles[seat] for seat in seats], strict=True))
    for seat in seats:
        piles[seat] = []
    return taken
