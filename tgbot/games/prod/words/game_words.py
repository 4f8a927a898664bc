"""Prod Down behind the interface that both front ends read."""

from collections.abc import Sequence
from html import escape
from types import MappingProxyType

from engine.game import Event
from engine.guide import Cue
from engine.prod.cards import Deck
from engine.prod.moves import PASS, parse_move
from engine.prod.view import View
from tgbot.games.prod.words import faces, reference, table
from tgbot.games.prod.words.events import deciding_card, tell
from tgbot.games.prod.words.move_tree import move_tree
from tgbot.games.prod.words.reasons import reason
from tgbot.narration.game_words import GameWords, RenderContext
from tgbot.support.i18n import Translator


class ProdWords(GameWords[Deck, View]):
    emoji = "🐞"
    figures = ("throw_in", "senior_dev", "fix", "knockout", "chaos", "own_goal")
    primer = ("play", "attack", "details", "crunch")
    guided_lessons = ("turn", "throw_in", "defence")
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

    articles = staticmethod(reference.articles)
    move_tree = staticmethod(move_tree)
    reason = staticmethod(reason)
    banner = staticmethod(table.banner)
    status = staticmethod(table.status)
    verdict = staticmethod(table.verdict)
    tell = staticmethod(tell)

    def card_name(self, deck: Deck, card: str, tr: Translator) -> str:
        return faces.listed(tr, deck, [faces.of_kind(deck, card).id])

    def scores(self, view: View) -> Sequence[int]:
        return view.reputation

    def is_played_out(self, view: View) -> bool:
        return max(view.reputation) >= view.goal

    def result_card(self, view: View, events: Sequence[Event]) -> str | None:
        return deciding_card(events)

    def lesson_for(self, view: View) -> str | None:
        if view.moves in ((), (PASS,)):
            return None
        if view.review:  # its lesson is about discarding a rival's card
            drops = view.review.target != view.seat and view.moves[0].verb == "drop"
            return "choice" if drops else None
        if view.attack:
            return "throw_in" if view.attack.window else "defence"
        return "turn"

    def lesson(self, tr: Translator, name: str) -> str:
        return tr(f"prod-lesson-{name}")

    def guidance(self, ctx: RenderContext[View], cue: Cue) -> str:
        deck, kinds = ctx.view.deck, parse_move(cue.code).kinds
        card = self.card_name(deck, kinds[0], ctx.tr) if kinds else ""
        return ctx.tr(f"prod-guide-{cue.lesson}", card=escape(card))
