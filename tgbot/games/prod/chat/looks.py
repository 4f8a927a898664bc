"""What a player may look up at any time: their own cards in full, and all that lies open."""

from html import escape

from engine.prod.cards import Card
from engine.prod.view import View
from tgbot.games.prod.words import faces
from tgbot.games.prod.words.table import tools_gone
from tgbot.narration.game_words import RenderContext
from tgbot.narration.text import lines


def looks(view: View) -> list[str]:
    return [*["cards"] * bool(view.hand or view.reviewed), "pile"]


def look(ctx: RenderContext[View], name: str) -> list[str]:
    if name == "cards":
        return _cards(ctx)
    # Sent buttons still ask for the table Bugs by themselves.
    return [*_table_bugs(ctx), *_pile(ctx)] if name in ("pile", "bugs") else []


def _cards(ctx: RenderContext[View]) -> list[str]:
    """Effects first, each once. Jokes follow, so that they push no effect off the first page."""
    view, tr = ctx.view, ctx.tr
    pile = view.reviewed or view.hand  # nobody should have to pick a card that they cannot read
    held = [card for card in view.deck.cards.values() if card.id in pile]
    by_effect: dict[str, list[str]] = {}
    for cards in faces.by_kind(view.deck, pile):
        title = escape(faces.counted(faces.kind(tr, cards[0]), len(cards)))
        by_effect.setdefault(faces.effect(tr, cards[0]), []).append(f"<b>{title}</b>")
    effects = [lines(*titles, escape(effect)) for effect, titles in by_effect.items()]
    jokes = [
        f"\n{_face(ctx, card)}\n{quip}" for card in held if (quip := faces.italic_quip(tr, card))
    ]
    return [*effects, *jokes]


def _table_bugs(ctx: RenderContext[View]) -> list[str]:
    cards = ctx.view.deck.cards
    players = [
        lines(name, *(_face(ctx, cards[bug]) for bug in bugs))
        for name, bugs in zip(ctx.names, ctx.view.bugs, strict=True)
        if bugs
    ]
    return [ctx.tr("prod-bugs-title"), *players] if players else []


def _pile(ctx: RenderContext[View]) -> list[str]:
    view, tr = ctx.view, ctx.tr
    gone = "\n" + lines(tr("prod-pile-tools"), *tools_gone(ctx))
    if not view.discard:
        return [gone, "\n" + tr("prod-pile-empty")]
    newest, *older = (_face(ctx, view.deck.cards[card]) for card in reversed(view.discard))
    return [gone, "\n" + lines(tr("prod-pile-title", count=len(view.discard)), newest), *older]


def _face(ctx: RenderContext[View], card: Card) -> str:
    return escape(faces.face(ctx.tr, card))
