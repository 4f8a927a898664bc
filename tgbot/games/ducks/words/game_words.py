"""Ducks behind the interface that both front ends read."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.ducks.cards import QUACK_LIMIT, Deck, total
from engine.ducks.feats import Feat
from engine.ducks.view import View
from engine.game import Event
from tgbot.games.ducks.words import events, reference, table
from tgbot.games.ducks.words.faces import face
from tgbot.games.ducks.words.move_tree import move_tree
from tgbot.narration.game_words import GameWords
from tgbot.support.i18n import Translator


class DucksWords(GameWords[Deck, View]):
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

    articles = staticmethod(reference.articles)
    move_tree = staticmethod(move_tree)
    status = staticmethod(table.status)
    verdict = staticmethod(table.verdict)
    showdown = staticmethod(table.showdown)
    tell = staticmethod(events.tell)

    def card_name(self, deck: Deck, card: str, tr: Translator) -> str:
        return face(card)

    def scores(self, view: View) -> Sequence[int]:
        return [place.score for place in view.places]

    def result_card(self, view: View, events: Sequence[Event]) -> str | None:
        return table.lifebuoy_taken(view)

    def lesson_for(self, view: View) -> str:
        # Also while the viewer waits: a round can end before their first turn.
        return "quack" if view.moves and total(view.hand) <= QUACK_LIMIT else "turn"

    def lesson(self, tr: Translator, name: str) -> str:
        return tr(f"ducks-lesson-{name}", limit=QUACK_LIMIT)
