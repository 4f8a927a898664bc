"""The screens of Prod Down."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.game import Event
from engine.prod import GAME
from engine.prod.moves import Move
from engine.prod.view import View
from tgbot.screens.games.prod import board, events, hand
from tgbot.screens.screen import lines, paragraphs
from tgbot.screens.stage import GameScreens, Panel, Stage

__all__ = ["SCREENS"]


class ProdScreens(GameScreens[View]):
    game = GAME
    emoji = "🐞"
    figures = ("throw_in", "senior_dev", "fix", "knockout", "chaos", "own_goal")
    awards = MappingProxyType(
        {
            "own_goal": 1,
            "senior_dev": 2,
            "knockout": 3,
            "throw_in": 3,
            "chaos": 3,
            "fix": 3,
            "accept": 4,
        }
    )

    def heading(self, stage: Stage[View]) -> str:
        return stage.words("prod-heading", round=stage.view.round, goal=stage.view.goal)

    def board(self, stage: Stage[View]) -> str:
        return board.board(stage)

    def hand(self, stage: Stage[View], menu: str) -> Panel:
        return hand.hand(stage, menu)

    def event(self, stage: Stage[View], event: Event) -> str:
        return events.event_line(stage, event)

    def round_result(self, stage: Stage[View]) -> str:
        return board.round_result(stage)

    def lesson(self, stage: Stage[View]) -> tuple[str, str] | None:
        kind = hand.decision_kind(stage.view)
        return (kind, stage.words(f"prod-lesson-{kind}")) if stage.view.moves else None

    def hint(self, stage: Stage[View], move: Move) -> str:
        return events.hint(stage, move)

    def open_hands(self, stages: Sequence[Stage[View]]) -> str:
        return paragraphs(
            *(
                lines(stage.names[stage.view.me], hand.card_lines(stage, stage.view.hand))
                for stage in stages
                if stage.view.hand
            )
        )


SCREENS = ProdScreens()
