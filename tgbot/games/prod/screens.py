"""Prod Down behind the interface that all games' screens share."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.game import Event
from engine.prod.cards import Deck
from engine.prod.moves import Move
from engine.prod.view import View
from tgbot.chat.screens.article import Article
from tgbot.chat.screens.game_screens import GameScreens, Panel, RenderContext
from tgbot.chat.screens.screen import lines, paragraphs
from tgbot.games.prod import board, events, hand, reference
from tgbot.i18n import Translator


class ProdScreens(GameScreens[Deck, View]):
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

    def articles(self, deck: Deck, tr: Translator) -> Sequence[Article]:
        return reference.articles(deck, tr)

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

    def lesson_for(self, view: View) -> str:
        return hand.decision_kind(view)

    def lesson(self, tr: Translator, name: str) -> str:
        return tr(f"prod-lesson-{name}")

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
