"""The screens of Prod Down."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.game import Event
from engine.prod import GAME
from engine.prod.moves import Move
from engine.prod.view import View
from tgbot.chat.screens.game_screens import GameScreens, Panel, RenderContext
from tgbot.chat.screens.games.prod import board, events, hand
from tgbot.chat.screens.screen import lines, paragraphs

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

    def heading(self, ctx: RenderContext[View]) -> str:
        return ctx.tr("prod-heading", round=ctx.view.round, goal=ctx.view.goal)

    def board(self, ctx: RenderContext[View]) -> str:
        return board.board(ctx)

    def hand(self, ctx: RenderContext[View], menu: str) -> Panel:
        return hand.hand(ctx, menu)

    def event(self, ctx: RenderContext[View], event: Event) -> str:
        return events.event_line(ctx, event)

    def round_result(self, ctx: RenderContext[View]) -> str:
        return board.round_result(ctx)

    def lesson(self, ctx: RenderContext[View]) -> tuple[str, str] | None:
        kind = hand.decision_kind(ctx.view)
        return (kind, ctx.tr(f"prod-lesson-{kind}")) if ctx.view.moves else None

    def hint(self, ctx: RenderContext[View], move: Move) -> str:
        return events.hint(ctx, move)

    def open_hands(self, contexts: Sequence[RenderContext[View]]) -> str:
        return paragraphs(
            *(
                lines(ctx.names[ctx.view.me], hand.card_lines(ctx, ctx.view.hand))
                for ctx in contexts
                if ctx.view.hand
            )
        )


SCREENS = ProdScreens()
