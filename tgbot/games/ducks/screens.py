"""Ducks behind the interface that all games' screens share."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.ducks.cards import QUACK_LIMIT, Deck, total
from engine.ducks.feats import Feat
from engine.ducks.moves import CENTRE, QUACK, Move
from engine.ducks.view import View
from engine.game import Event
from tgbot.chat.screens.article import Article
from tgbot.chat.screens.game_screens import GameScreens, Panel, RenderContext
from tgbot.chat.screens.screen import lines
from tgbot.games.ducks import reference, table
from tgbot.games.ducks.faces import face, faces
from tgbot.games.ducks.hand import hand
from tgbot.i18n import Translator


class DucksScreens(GameScreens[Deck, View]):
    emoji = "🦆"
    figures = (Feat.RIGHT_QUACK, Feat.WRONG_QUACK, Feat.LAST_CARD, Feat.RUN)
    awards = MappingProxyType(
        {
            Feat.RIGHT_QUACK: 3,
            Feat.WRONG_QUACK: 2,
            Feat.BIG_PLAY: 2,
            Feat.BOLD_QUACK: 1,
            Feat.LAST_CARD: 1,
            Feat.RUN: 3,
            Feat.PINCH: 10,
        }
    )

    def articles(self, deck: Deck, tr: Translator) -> Sequence[Article]:
        return reference.articles(deck, tr)

    def heading(self, ctx: RenderContext[View]) -> str:
        view = ctx.view
        return ctx.tr(
            "ducks-heading",
            round=view.round,
            rounds=view.rounds,
            green=view.lifebuoy.green,
            red=view.lifebuoy.red,
        )

    def board(self, ctx: RenderContext[View]) -> str:
        return table.board(ctx)

    def hand(self, ctx: RenderContext[View], menu: str) -> Panel:
        return hand(ctx, menu)

    def event(self, ctx: RenderContext[View], event: Event) -> str | None:
        return table.event_line(ctx, event) if event.visible_to(ctx.view.seat) else None

    def round_result(self, ctx: RenderContext[View]) -> str:
        return table.round_result(ctx)

    def lesson_for(self, view: View) -> str:
        return "quack" if total(view.hand) <= QUACK_LIMIT else "turn"

    def lesson(self, tr: Translator, name: str) -> str:
        return tr(f"ducks-lesson-{name}", limit=QUACK_LIMIT)

    def hint(self, ctx: RenderContext[View], move: Move) -> str:
        tr, cards = ctx.tr, faces(move.cards)
        if move == QUACK:
            return tr("ducks-hint-quack")
        if move.source is None:
            return tr("ducks-hint-last-card")
        if move.source == CENTRE:
            return tr("ducks-hint-play", cards=cards)
        top = face(ctx.view.places[move.source].pile[-1])
        return tr("ducks-hint-swap", cards=cards, taken=top)

    def open_hands(self, contexts: Sequence[RenderContext[View]]) -> str:
        return lines(
            *(
                table.open_hand(ctx, seat, ctx.view.hand)
                for seat, ctx in enumerate(contexts)
                if ctx.view.hand
            )
        )
