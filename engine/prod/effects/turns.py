"""Effects on what a player may do, or have done to them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.game import Event
from engine.prod.effects.action import Action
from engine.prod.vocabulary import Need, Target

if TYPE_CHECKING:
    from engine.prod.computer import Outlook
    from engine.prod.state import State
    from engine.prod.table import Table

_LOST_TURN = 0.10
_FREEZE = 0.10


class LoseTurn(Action):
    name, icon = "lose_turn", "account-group"

    def finds(self, state: State, target: int) -> bool:
        return target not in state.in_meeting

    def need(self, who: Target) -> Need:
        return "any-effect" if who == "self" else "free-rival"

    def resolve(self, table: Table, targets: list[int], named: str) -> None:
        table.in_meeting |= set(targets)
        table.events += [Event("lose_turn", target) for target in targets]

    def own_gain(self, outlook: Outlook, pick: str) -> float:
        return -_LOST_TURN

    def rival_loss(self, outlook: Outlook, seat: int, pick: str) -> float:
        return _LOST_TURN


class Freeze(Action):
    name, icon = "freeze", "snowflake"
    usual_target = "self"

    def resolve(self, table: Table, targets: list[int], named: str) -> None:
        table.frozen |= set(targets)
        table.events += [Event("freeze", target) for target in targets]

    def own_gain(self, outlook: Outlook, pick: str) -> float:
        return _FREEZE * (1 + len(outlook.view.bugs[outlook.me])) / 2

    def rival_loss(self, outlook: Outlook, seat: int, pick: str) -> float:
        return -_FREEZE / 2
