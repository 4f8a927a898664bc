"""Prod Down behind the interface that all games' screens share."""

from collections.abc import Sequence

from engine.game import Event
from engine.prod.cards import FATAL_BUGS, Deck
from engine.prod.view import View
from tgbot.chat.screens.game_screens import GameScreens
from tgbot.games.prod.chat import hand, looks
from tgbot.games.prod.chat.buttons import PROBATION
from tgbot.games.prod.chat.menus import menus
from tgbot.games.prod.words.game_words import ProdWords
from tgbot.narration.game_words import RenderContext
from tgbot.narration.text import lines, paragraphs


class ProdScreens(GameScreens[Deck, View], ProdWords):
    menus = staticmethod(menus)
    panel = staticmethod(hand.panel)
    look = staticmethod(looks.look)
    looks = staticmethod(looks.looks)

    def heading(self, ctx: RenderContext[View]) -> str:
        view = ctx.view
        return ctx.tr("prod-heading", round=view.round, goal=view.goal, deck=view.draw_pile_size)

    def player(self, ctx: RenderContext[View], seat: int) -> str:
        view, tr = ctx.view, ctx.tr
        name, stars = ctx.player_name(seat), f"⭐{view.reputation[seat]}"
        if seat not in view.playing and view.bugs[seat]:
            return tr("prod-player-legacy", name=name, stars=stars, count=len(view.bugs[seat]))
        if seat not in view.playing:
            return tr(
                f"prod-player-{'gone' if seat in view.gone else 'out'}", name=name, stars=stars
            )
        # Figures come first, so that they line up whatever the names.
        line = f"🃏{view.hand_sizes[seat]} 🐞{len(view.bugs[seat])}/{FATAL_BUGS} {stars} {name}"
        if view.on_probation(seat):
            line += f" {PROBATION}"
        if seat in view.frozen:
            line += " " + tr("prod-player-frozen")
        if seat in view.in_meeting:
            line += " " + tr("prod-player-in-meeting")
        return line

    def legend(self, ctx: RenderContext[View]) -> str:
        return (
            ctx.tr("prod-legend-probation") if ctx.view.crunch and ctx.view.crunch.probation else ""
        )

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
