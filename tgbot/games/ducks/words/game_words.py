"""Ducks behind the interface that both front ends read."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.ducks.cards import QUACK_LIMIT, Cards, Deck, total
from engine.ducks.feats import Feat
from engine.ducks.moves import CENTRE, parse_move
from engine.ducks.state import Ending
from engine.ducks.view import View
from engine.game import Event
from engine.guide import Cue
from tgbot.games.ducks.words import events, reference
from tgbot.games.ducks.words.faces import face, faces
from tgbot.games.ducks.words.move_tree import move_tree
from tgbot.games.ducks.words.reasons import reason
from tgbot.narration.game_words import GameWords, RenderContext
from tgbot.narration.text import lines
from tgbot.support.i18n import Translator


class DucksWords(GameWords[Deck, View]):
    emoji = "🦆"
    figures = (Feat.RIGHT_QUACK, Feat.WRONG_QUACK, Feat.LAST_CARD, Feat.RUN)
    primer = ("play", "plays", "quack", "lifebuoys")
    guided_lessons = ("turn", "quack")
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
    reason = staticmethod(reason)
    tell = staticmethod(events.tell)

    def status(self, ctx: RenderContext[View]) -> str:
        return ctx.line("ducks-turn", ctx.view.turn).text

    def verdict(self, ctx: RenderContext[View]) -> str:
        end = ctx.view.last_round
        assert end
        key = "ducks-round-unwon" if end.winner is None else "ducks-round-won"
        return ctx.line(key, end.winner, round=end.number).text

    def showdown(self, ctx: RenderContext[View]) -> str:
        assert ctx.view.last_round
        return lines(
            *(open_hand(ctx, seat, hand) for seat, hand, _ in ctx.view.last_round.hands if hand)
        )

    def card_name(self, deck: Deck, card: str, tr: Translator) -> str:
        return face(card)

    def scores(self, view: View) -> Sequence[int]:
        return [place.score for place in view.places]

    def result_card(self, view: View, events: Sequence[Event]) -> str | None:
        """The name of the picture of the last round's lifebuoy, on the side that it fell."""
        end = view.last_round
        if end is None or end.ending is Ending.TURN_LIMIT:
            return None
        return f"lifebuoy-{'red' if end.winner is None else 'green'}-{end.number}"

    def lesson_for(self, view: View) -> str:
        # Also while the viewer waits: a round can end before their first turn.
        return "quack" if view.moves and total(view.hand) <= QUACK_LIMIT else "turn"

    def lesson(self, tr: Translator, name: str) -> str:
        return tr(f"ducks-lesson-{name}", limit=QUACK_LIMIT)

    def guidance(self, ctx: RenderContext[View], cue: Cue) -> str:
        view, (cards, source) = ctx.view, parse_move(cue.code)
        pile = () if source is None or source == CENTRE else view.places[source].pile
        return ctx.tr(
            f"ducks-guide-{cue.lesson}",
            cards=faces(cards),
            taken=faces(pile[-1:]),
            sum=total(view.hand),
            limit=QUACK_LIMIT,
        )


def open_hand(ctx: RenderContext[View], seat: int, hand: Cards) -> str:
    return ctx.tr("ducks-open-hand", name=ctx.names[seat], cards=faces(hand), sum=total(hand))
