"""Effects on what a player may do, or have done to them."""

from engine.game import Event
from engine.prod.area import PlayArea, ReadOnlyArea
from engine.prod.effects.action import Action
from engine.prod.effects.estimates import Appraisal
from engine.prod.vocabulary import Need, Target

_LOST_TURN = 0.10
_FREEZE = 0.10


class LoseTurn(Action):
    name, icon = "lose_turn", "account-group"

    def finds(self, area: ReadOnlyArea, target: int) -> bool:
        return target not in area.in_meeting

    def need(self, who: Target) -> Need:
        return "any-effect" if who == "self" else "free-rival"

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        area.in_meeting |= set(targets)
        area.events += [Event("lose_turn", target) for target in targets]

    def own_gain(self, outlook: Appraisal, pick: str) -> float:
        return -_LOST_TURN

    def rival_loss(self, outlook: Appraisal, seat: int, pick: str) -> float:
        return _LOST_TURN


class Freeze(Action):
    name, icon = "freeze", "snowflake"
    usual_target = "self"

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        area.frozen |= set(targets)
        area.events += [Event("freeze", target) for target in targets]

    def own_gain(self, outlook: Appraisal, pick: str) -> float:
        return _FREEZE * (1 + outlook.own_bugs()) / 2

    def rival_loss(self, outlook: Appraisal, seat: int, pick: str) -> float:
        return -_FREEZE / 2
