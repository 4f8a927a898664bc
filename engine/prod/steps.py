"""A card's steps: who, on what condition, what happens, and what happens otherwise."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.prod.effects import Action
from engine.prod.seating import Seats, clockwise
from engine.prod.vocabulary import ANY, Filter, Target


class Condition(NamedTuple):
    """A target has at least so many such cards, in hand or as table Bugs."""

    where: Literal["hand", "table"]
    only: Filter = ANY
    least: int = 1


class Step(NamedTuple):
    who: Target
    then: Action | None
    condition: Condition | None = None
    otherwise: Action | None = None

    @property
    def actions(self) -> list[Action]:
        return [action for action in (self.then, self.otherwise) if action]

    @property
    def two_sided(self) -> bool:
        return any(action.two_sided for action in self.actions)

    @property
    def goes_by_bugs(self) -> bool:
        return self.who in ("most_bugs", "fewest_bugs")

    def candidates(self, seat: int, playing: Seats) -> list[int]:
        return clockwise(playing - {seat} if self.two_sided else playing, seat)

    def targets(
        self,
        seat: int,
        chosen: int | None,
        playing: Seats,
        reputation: Sequence[int],
        bugs: Sequence[int],
    ) -> list[int]:
        """In the order in which they are served (R6, S2)."""
        if self.who == "self":
            return [seat]
        if self.who == "chosen":
            return [chosen] if chosen in playing else []
        if self.who == "everyone":
            return clockwise(playing, seat)
        if self.who in ("others", "next", "previous"):
            others = clockwise(playing - {seat}, seat)
            return {"next": others[:1], "previous": others[-1:]}.get(self.who, others)
        seats, figures = self.candidates(seat, playing), bugs if self.goes_by_bugs else reputation
        best = (min if self.who == "fewest_bugs" else max)(figures[each] for each in seats)
        level = [each for each in seats if figures[each] == best]
        return level[:1] if self.two_sided else level
