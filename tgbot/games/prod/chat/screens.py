"""Prod Down behind the interface that all games' screens share."""

from collections.abc import Sequence

from engine.game import Event
from engine.prod.cards import Deck
from engine.prod.view import View
from tgbot.chat.screens.game_screens import GameScreens
from tgbot.games.prod.chat import hand, looks, seats
from tgbot.games.prod.chat.menus import menus
from tgbot.games.prod.words.game_words import ProdWords
from tgbot.narration.game_words import RenderContext
from tgbot.narration.text import lines, paragraphs


class ProdScreens(GameScreens[Deck, View], ProdWords):
    player = staticmethod(seats.player)
    legend = staticmethod(seats.legend)
    menus = staticmethod(menus)
    panel = staticmethod(hand.panel)
    look = staticmethod(looks.look)
    looks = staticmethod(looks.looks)

    def heading(self, ctx: RenderContext[View]) -> str:
        view = ctx.view
        return ctx.tr("prod-heading", round=view.round, goal=view.goal, deck=view.draw_pile_size)

    def result_picture(self, view: View, events: Sequence[Event]) -> str | None:
        card = self.result_card(view, events)
        return card and f"card-{card}"

    def open_hands(self, contexts: Sequence[RenderContext[View]]) -> str:
        return paragraphs(
            *(
                lines(ctx.names[ctx.view.me], hand.card_lines(ctx, ctx.view.hand))
                for ctx in contexts
                if ctx.view.hand
            )
        )
