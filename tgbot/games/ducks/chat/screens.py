"""Ducks behind the interface that all games' screens share."""

from collections.abc import Sequence

from engine.ducks.cards import Deck
from engine.ducks.view import View
from tgbot.chat.screens.game_screens import GameScreens
from tgbot.games.ducks.chat.hand import panel
from tgbot.games.ducks.words.faces import face
from tgbot.games.ducks.words.game_words import DucksWords, open_hand
from tgbot.narration.game_words import RenderContext
from tgbot.narration.text import lines


class DucksScreens(GameScreens[Deck, View], DucksWords):
    panel = staticmethod(panel)

    def heading(self, ctx: RenderContext[View]) -> str:
        view = ctx.view
        return ctx.tr(
            "ducks-heading",
            round=view.round,
            rounds=view.rounds,
            green=view.lifebuoy.green,
            red=view.lifebuoy.red,
        )

    def player(self, ctx: RenderContext[View], seat: int) -> str:
        tr, place, name = ctx.tr, ctx.view.places[seat], ctx.player_name(seat)
        if place.gone:
            return tr("ducks-place-gone", name=name)
        top = face(place.pile[-1]) if place.pile else tr("ducks-no-pile")
        return tr("ducks-place", top=top, name=name, cards=place.hand_size, score=place.score)

    def open_hands(self, contexts: Sequence[RenderContext[View]]) -> str:
        return lines(
            *(
                open_hand(ctx, seat, ctx.view.hand)
                for seat, ctx in enumerate(contexts)
                if ctx.view.hand
            )
        )
