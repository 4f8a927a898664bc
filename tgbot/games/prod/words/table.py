"""What lies open on the table."""

from collections import Counter
from html import escape

from engine.prod.cards import DEADLINE_LAP
from engine.prod.view import View
from tgbot.games.prod.words import faces
from tgbot.narration.game_words import RenderContext
from tgbot.narration.text import rows_of


def banner(ctx: RenderContext[View], *, short: bool = False) -> str:
    if not (crunch := ctx.view.crunch):
        return ""
    laps = DEADLINE_LAP - crunch.laps
    if short:
        return f"⏰{max(laps, 0)}"
    return ctx.tr("prod-laps-left", count=laps) if laps > 0 else ctx.tr("prod-overdue")


def status(ctx: RenderContext[View]) -> str:
    view = ctx.view
    if attack := view.attack:
        key = "prod-now-throw_in" if attack.window else "prod-now-defence"
        return ctx.line(key, attack.target, stack=stack(ctx)).text
    if view.review:
        if view.review.target == view.turn or view.review.action(view.deck).source != "hand":
            return ctx.line("prod-now-pick", view.turn).text
        return ctx.line("prod-now-choice", view.turn, view.review.target).text
    return ctx.line("prod-now-extra" if view.extra_action else "prod-now-turn", view.turn).text


def stack(ctx: RenderContext[View]) -> str:
    assert ctx.view.attack
    return escape(faces.categories(ctx.tr, ctx.view.deck, ctx.view.attack.stack))


def verdict(ctx: RenderContext[View]) -> str:
    result = ctx.view.last_round
    assert result
    key = "prod-round-drawn" if result.winner is None else "prod-round-won"
    return ctx.line(key, result.winner, round=result.number).text


def tools_gone(ctx: RenderContext[View]) -> list[str]:
    view, tr, cards = ctx.view, ctx.tr, ctx.view.deck.cards
    gone = Counter(cards[card].kind for card in view.discard)
    figures = []
    for copies in faces.by_kind(view.deck, view.deck.pack):
        card = copies[0]
        if card.type in ("tool", "senior_dev"):
            title = faces.category(tr, card.category) if card.category else faces.name(tr, card.id)
            figures.append(f"{escape(title)} {gone[card.kind]}/{len(copies)}")
    return [" · ".join(pair) for pair in rows_of(2, figures)]
