"""Events and moves in words."""

from html import escape

from engine.game import Event
from engine.prod.cards import CATEGORIES, FATAL_BUGS, Card
from engine.prod.moves import Move
from engine.prod.view import View
from tgbot.chat.screens.game_screens import RenderContext
from tgbot.games.prod import faces


def event_line(ctx: RenderContext[View], event: Event) -> str:
    tr, key = ctx.tr, f"prod-event-{event.kind}"
    name = "" if event.seat is None else ctx.names[event.seat]
    target = "" if event.target is None else ctx.names[event.target]
    cards = [ctx.view.deck.cards[card] for card in event.cards]
    match event.kind:
        case "feature" | "chaos":
            return _played(ctx, cards[0], name, target, audited=CATEGORIES[event.amount])
        case "attack" | "throw_in" | "tool" | "accept":
            return tr(
                key,
                name=name,
                target=target,
                card=escape(faces.name(tr, cards[0].id)),
                category=escape(faces.category(tr, cards[0].category)),
                count=event.amount or len(cards),
                fatal=FATAL_BUGS,
            )
        case "round_over" if event.seat is None:
            return tr("prod-event-round_drawn", round=event.amount)
    shown = ", ".join(escape(faces.kind(tr, card)) for card in cards)
    return tr(key, name=name, target=target, cards=shown, round=event.amount)


def _played(ctx: RenderContext[View], card: Card, name: str, target: str, audited: str) -> str:
    tr, own = ctx.tr, card.target == "self"
    outcome = tr(
        f"prod-effect-{card.effect}",
        name=name,
        who=name if own else target or tr(f"prod-who-{card.target}"),
        count=card.amount,
        category=escape(faces.category(tr, audited)) if card.effect == "audit" else "",
    )
    return tr(
        "prod-event-play-own" if own else "prod-event-play",
        mark=faces.MARKS[card.type],
        name=name,
        card=escape(faces.name(tr, card.id)),
        outcome=outcome,
    )


def hint(ctx: RenderContext[View], move: Move) -> str:
    tr, deck = ctx.tr, ctx.view.deck
    target = "" if move.target is None else ctx.labels[move.target]
    match move.verb:
        case "attack" | "throw" | "tool":
            what = faces.category(tr, move.what)
        case "drop":
            what = faces.kind(tr, faces.of_kind(deck, move.what))
        case "play":
            card = tr("prod-hint-play", what=faces.name(tr, move.what))
            return " → ".join(filter(None, [card, target, pick_label(ctx, move)]))
        case _:
            what = ""
    return tr(f"prod-hint-{move.verb}", what=what, target=target, count=move.bugs)


def pick_label(ctx: RenderContext[View], move: Move) -> str:
    """The category that a card names, or the kind of card that it takes."""
    if move.pick in CATEGORIES:
        return faces.category(ctx.tr, move.pick)
    return move.pick and faces.kind(ctx.tr, faces.of_kind(ctx.view.deck, move.pick))
