"""A move in words: who does what, and what comes of it for whom."""

from collections.abc import Sequence
from html import escape

from engine.game import Event
from engine.prod.cards import FATAL_BUGS
from engine.prod.view import View
from engine.prod.vocabulary import CATEGORIES
from tgbot.games.prod.words import faces
from tgbot.narration.game_words import Line, RenderContext

_UNTOLD = {"deal", "round_over", "leave"}  # the shared screens tell of these
# Told only to others: the viewer has a secret event that names the cards.
_FOR_OTHERS = {"theft", "extra_cards"}
# Players whom a card treats alike share a line.
_SHARED = {
    "get_bugs",
    "discard_bugs",
    "discard",
    "redraw",
    "extra_cards",
    "lose_turn",
    "freeze",
    "gain_reputation",
    "lose_reputation",
    "out",
}
_DECIDING = {"feature", "chaos", "goes_on", "accept"}
_OPENING = {"skip", "attack", "feature", "chaos"}  # any other move answers one of these
_BETWEEN_TURNS = {"turn_lost", "deadline", "deadline_bug", "reprieve"}  # no move causes these


def tell(ctx: RenderContext[View], events: Sequence[Event]) -> list[Line]:
    alike: dict[object, list[Event]] = {}
    for at, event in enumerate(events):
        mine = ctx.seat is not None and ctx.seat in (event.seat, event.target)
        if event.kind in _UNTOLD or (mine and event.kind in _FOR_OTHERS):
            continue
        if event.kind == "deadline_bug" and not mine:  # the deadline's own line says "everyone"
            continue
        key: object = at
        if event.kind in _SHARED and event.seat != ctx.seat:
            # A later step may do the same to them again, which is a line of its own.
            times = sum(event[:2] == earlier[:2] for earlier in events[:at])
            key = event.kind, times, _outcome(ctx, event)
        alike.setdefault(key, []).append(event)
    told = [_line(ctx, group, events[0]) for group in alike.values()]
    if told and events[0].kind not in _OPENING:
        told[0] = told[0]._replace(answers=True)
    return told


def deciding_card(events: Sequence[Event]) -> str | None:
    """The deadline's last fatal Bug, or else the card with which a move begins."""
    late = [event.seat for event in events if event.kind == "out" and event.target is None]
    if late:
        return next(e.cards[0] for e in events if e.kind == "deadline_bug" and e.seat == late[-1])
    return next((e.cards[0] for e in events if e.kind in _DECIDING), None)


def _outcome(ctx: RenderContext[View], event: Event) -> object:
    if event.kind == "discard":
        return _cards(ctx, event)
    if event.kind == "out":
        return event.target is None
    return len(event.cards) or event.amount


def _cards(ctx: RenderContext[View], event: Event) -> str:
    return escape(faces.listed(ctx.tr, ctx.view.deck, event.cards))


def _line(ctx: RenderContext[View], group: list[Event], move: Event) -> Line:
    event, key = group[0], f"prod-event-{group[0].kind}"
    count, out = len(event.cards) or event.amount, event.kind == "out"
    if out and event.target is None:
        return _out_by_deadline(ctx, group)
    if len(group) > 1:
        text = ctx.tr(
            f"{key}.several", names=_names(ctx, group), count=count, cards=_cards(ctx, event)
        )
        return Line(text, lasting=out)
    if out:
        return _out(ctx, event, move)._replace(lasting=True)
    if event.kind in ("feature", "chaos"):
        return _played(ctx, event)
    cards = map(ctx.view.deck.cards.__getitem__, event.cards)
    listed, categories = faces.in_words(ctx.tr, *cards)
    line = ctx.line(
        key,
        event.seat,
        event.target,
        cards=escape(listed),
        categories=escape(categories),
        card=escape(faces.name(ctx.tr, event.cards[0])) if event.cards else "",
        count=count,
        amount=event.amount,
        fatal=FATAL_BUGS,
    )
    if event.kind == "standstill":  # which is why the viewer has a new hand
        return line._replace(mine=ctx.seat in ctx.view.playing)
    # An attacker draws when the defender has answered, however they answer.
    after_attack = event.kind == "draw" and move.kind in ("tool", "accept", "spared")
    return line._replace(alone=True) if after_attack or event.kind in _BETWEEN_TURNS else line


def _out_by_deadline(ctx: RenderContext[View], group: list[Event]) -> Line:
    key = "prod-event-out_by_deadline"
    line = ctx.line(key, group[0].seat)
    if len(group) > 1:
        line = Line(ctx.tr(f"{key}.several", names=_names(ctx, group)))
    return line._replace(lasting=True, alone=True)


def _names(ctx: RenderContext[View], group: list[Event]) -> str:
    return ", ".join(ctx.names[each.seat] for each in group if each.seat is not None)


def _out(ctx: RenderContext[View], event: Event, move: Event) -> Line:
    if move.kind != "accept":  # the line above it names the card and its player
        return ctx.line("prod-event-out", event.seat)
    bug = escape(faces.name(ctx.tr, move.cards[0]))
    line = ctx.line("prod-event-out_by_attack", event.seat, event.target, card=bug)
    return line._replace(alone=True)


def _played(ctx: RenderContext[View], event: Event) -> Line:
    card = ctx.view.deck.cards[event.cards[0]]
    key, category = "prod-event-play", ""
    if card.names_category:
        key, category = "prod-event-play_naming", faces.category(ctx.tr, CATEGORIES[event.amount])
    # Its target is named by what happens to them.
    return ctx.line(
        key,
        event.seat,
        mark=faces.MARKS[card.type],
        card=escape(faces.name(ctx.tr, card.id)),
        category=escape(category),
    )
