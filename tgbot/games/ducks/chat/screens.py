"""Ducks behind the interface that all games' screens share."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.ducks.cards import QUACK_LIMIT, Deck, total
from engine.ducks.feats import Feat
from engine.ducks.view import View
from engine.game import Event
from tgbot.chat.screens.game_screens import GameScreens
from tgbot.chat.screens.screen import lines
from tgbot.games.ducks.chat.hand import hand
from tgbot.games.ducks.words import board, events, reference
from tgbot.games.ducks.words.faces import face
from tgbot.narration.article import Article
from tgbot.narration.game_words import RenderContext
from tgbot.support.i18n import Translator


class DucksScreens(GameScreens[Deck, View]):
    emoji = "🦆"
    figures = (Feat.RIGHT_QUACK, Feat.WRONG_QUACK, Feat.LAST_CARD, Feat.RUN)
    primer = ("play", "plays", "quack", "lifebuoys")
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

    def card_name(self, deck: Deck, card: str, tr: Translator) -> str:
        return face(card)

    def heading(self, ctx: RenderContext[View]) -> str:
        view = ctx.view
        return ctx.tr(
            "ducks-heading",
            round=view.round,
            rounds=view.rounds,
            green=view.lifebuoy.green,
            red=view.lifebuoy.red,
        )

    player = staticmethod(board.player)
    status = staticmethod(board.status)
    verdict = staticmethod(board.verdict)
    showdown = staticmethod(board.showdown)
    tell = staticmethod(events.tell)
    hand = staticmethod(hand)

    def scores(self, view: View) -> Sequence[int]:
        return [place.score for place in view.places]

    def result_picture(self, view: View, events: Sequence[Event]) -> str | None:
        return board.lifebuoy_taken(view)

    def lesson_for(self, view: View) -> str:
        # Also while the viewer waits: a round can end before their first turn.
        return "quack" if view.moves and total(view.hand) <= QUACK_LIMIT else "turn"

    def lesson(self, tr: Translator, name: str) -> str:
        return tr(f"ducks-lesson-{name}", limit=QUACK_LIMIT)

    def open_hands(self, contexts: Sequence[RenderContext[View]]) -> str:
        return lines(
            *(
                board.open_hand(ctx, seat, ctx.view.hand)
                for seat, ctx in enumerate(contexts)
                if ctx.view.hand
            )
        )
