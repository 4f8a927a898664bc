"""Prod Down behind the interface that all games' screens share."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.game import Event
from engine.prod.cards import Deck
from engine.prod.moves import PASS
from engine.prod.view import View
from tgbot.chat.screens.game_screens import GameScreens, Panel
from tgbot.chat.screens.screen import lines, paragraphs
from tgbot.games.prod.chat import hand, looks
from tgbot.games.prod.words import board, faces, reference
from tgbot.games.prod.words.events import deciding_card, tell
from tgbot.narration.article import Article
from tgbot.narration.game_words import RenderContext
from tgbot.support.i18n import Translator


class ProdScreens(GameScreens[Deck, View]):
    emoji = "🐞"
    figures = ("throw_in", "senior_dev", "fix", "knockout", "chaos", "own_goal")
    primer = ("play", "attack", "details", "crunch")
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
        view = ctx.view
        return ctx.tr("prod-heading", round=view.round, goal=view.goal, deck=view.draw_pile_size)

    player = staticmethod(board.player)
    banner = staticmethod(board.banner)
    legend = staticmethod(board.legend)
    status = staticmethod(board.status)
    verdict = staticmethod(board.verdict)
    tell = staticmethod(tell)
    look = staticmethod(looks.look)
    looks = staticmethod(looks.looks)

    def hand(self, ctx: RenderContext[View], menu: str) -> Panel:
        return hand.hand(ctx, menu)

    def card_name(self, deck: Deck, card: str, tr: Translator) -> str:
        return faces.listed(tr, deck, [faces.of_kind(deck, card).id])

    def scores(self, view: View) -> Sequence[int]:
        return view.reputation

    def result_picture(self, view: View, events: Sequence[Event]) -> str | None:
        card = deciding_card(events)
        return card and f"card-{card}"

    def lesson_for(self, view: View) -> str | None:
        # The lesson of a choice is about discarding a rival's card.
        if view.review and (
            view.review.target == view.seat or not any(m.verb == "drop" for m in view.moves)
        ):
            return None
        return None if view.moves in ((), (PASS,)) else hand.decision_kind(view)

    def lesson(self, tr: Translator, name: str) -> str:
        return tr(f"prod-lesson-{name}")

    def open_hands(self, contexts: Sequence[RenderContext[View]]) -> str:
        return paragraphs(
            *(
                lines(ctx.names[ctx.view.me], hand.card_lines(ctx, ctx.view.hand))
                for ctx in contexts
                if ctx.view.hand
            )
        )
