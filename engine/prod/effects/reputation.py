"""Effects on Reputation (S9, S10)."""

from typing import ClassVar

from engine.game import Event
from engine.prod.area import PlayArea, ReadOnlyArea
from engine.prod.effects.action import Action
from engine.prod.effects.estimates import BugCounts
from engine.prod.vocabulary import Target


class _ChangeReputation(Action):
    by: ClassVar[int]

    def finds(self, area: ReadOnlyArea, target: int) -> bool:
        return area.reputation[target] + self.by >= 0

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        for target in targets:
            if self.finds(area, target):
                area.reputation[target] += self.by
                area.note(Event(self.name, target))

    def forecast(self, forecast: BugCounts, targets: list[int], named: str) -> None:
        for target in targets:
            forecast.change_reputation(target, self.by)


class GainReputation(_ChangeReputation):
    name, icon = "gain_reputation", "trophy"
    by, may_end_game = 1, True

    def worth(self, who: Target) -> float:
        return 0.5 if who == "self" else super().worth(who)


class LoseReputation(_ChangeReputation):
    name, icon = "lose_reputation", "numeric-negative-1"
    by = -1

    def worth(self, who: Target) -> float:
        return super().worth(who) if who in ("self", "everyone") else 0.2
