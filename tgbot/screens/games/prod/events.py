"""Events and moves in words."""

from html import escape

from engine.game import Event
from engine.prod.cards import CATEGORIES, FATAL_BUGS, Card
from engine.prod.moves import Move
from engine.prod.view import View
from tgbot.screens.games.prod import faces
from tgbot.screens.stage import Stage


def event_line(stage: Stage[View], event: Event) -> str:
    words, key = stage.words, f"prod-event-{event.kind}"
    name = "" if event.seat is None else stage.names[event.seat]
    target = "" if event.target is None else stage.names[event.target]
    cards = [stage.view.deck.cards[card] for card in event.cards]
    match event.kind:
        case "feature" | "chaos":
            return _played(stage, cards[0], name, target, audited=CATEGORIES[event.amount])
        case "attack" | "throw_in" | "tool" | "accept":
            return words(
                key,
                name=name,
                target=target,
                card=escape(faces.name(words, cards[0].id)),
                category=escape(faces.category(words, cards[0].category)),
                count=event.amount or len(cards),
                fatal=FATAL_BUGS,
            )
        case "round_over" if event.seat is None:
            return words("prod-event-round_drawn", round=event.amount)
    shown = ", ".join(escape(faces.kind(words, card)) for card in cards)
    return words(key, name=name, target=target, cards=shown, round=event.amount)


def _played(stage: Stage[View], card: Card, name: str, target: str, audited: str) -> str:
    words, own = stage.words, card.target == "self"
    outcome = words(
        f"prod-effect-{card.effect}",
        name=name,
        who=name if own else target or words(f"prod-who-{card.target}"),
        count=card.amount,
        category=escape(faces.category(words, audited)) if card.effect == "audit" else "",
    )
    return words(
        "prod-event-play-own" if own else "prod-event-play",
        mark=faces.MARKS[card.type],
        name=name,
        card=escape(faces.name(words, card.id)),
        outcome=outcome,
    )


def hint(stage: Stage[View], move: Move) -> str:
    words, deck = stage.words, stage.view.deck
    target = "" if move.target is None else stage.labels[move.target]
    match move.verb:
        case "attack" | "throw" | "tool":
            what = faces.category(words, move.what)
        case "drop":
            what = faces.kind(words, faces.of_kind(deck, move.what))
        case "play":
            card = words("prod-hint-play", what=faces.name(words, move.what))
            return " → ".join(filter(None, [card, target, pick_label(stage, move)]))
        case _:
            what = ""
    return words(f"prod-hint-{move.verb}", what=what, target=target, count=move.bugs)


def pick_label(stage: Stage[View], move: Move) -> str:
    """The category that a card names, or the kind of card that it takes."""
    if move.pick in CATEGORIES:
        return faces.category(stage.words, move.pick)
    return move.pick and faces.kind(stage.words, faces.of_kind(stage.view.deck, move.pick))
