"""Cards in text. All of it is plain, and may come from a custom deck."""

from collections.abc import Iterable

from engine.prod.cards import Card, Deck
from tgbot.i18n import Translator

MARKS = {"bug": "🔴", "tool": "🔵", "senior_dev": "🔵", "feature": "🟢", "chaos": "🟡"}

# However wordy a deck's author is, a screen has to fit in one message.
_NAME_LENGTH = 32
_TEXT_LENGTH = 160


def _clipped(text: str, length: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else f"{text[: length - 1]}…"


def name(tr: Translator, card_id: str) -> str:
    return _clipped(tr(f"card-{card_id}.name"), _NAME_LENGTH)


def effect(tr: Translator, card: Card) -> str:
    return _clipped(tr(f"card-{card.id}.effect", **card.numbers), _TEXT_LENGTH)


def quip(tr: Translator, card: Card) -> str:
    return _clipped(tr(f"card-{card.id}.quip"), _TEXT_LENGTH)


def category(tr: Translator, category_id: str | None) -> str:
    return _clipped(tr(f"category-{category_id}"), _NAME_LENGTH)


def kind(tr: Translator, card: Card) -> str:
    """The card as it matters in play: a Bug or Tool by its category, any other by its name."""
    if card.category:
        return tr(f"prod-face-{card.type}", category=category(tr, card.category))
    return f"{MARKS[card.type]} {name(tr, card.id)}"


def face(tr: Translator, card: Card) -> str:
    if card.category:
        return f"{kind(tr, card)}: {name(tr, card.id)}"
    return kind(tr, card)


def of_kind(deck: Deck, card_kind: str) -> Card:
    return next(card for card in deck.cards.values() if card.kind == card_kind)


def by_kind(deck: Deck, pile: Iterable[str]) -> list[list[Card]]:
    """Equal cards together, in the deck's order."""
    held = list(pile)
    groups: dict[str, list[Card]] = {}
    for card in deck.cards.values():
        if card.id in held:
            groups.setdefault(card.kind, []).extend([card] * held.count(card.id))
    return list(groups.values())


def group(tr: Translator, cards: list[Card]) -> str:
    """Equal cards in one line."""
    if len(cards) == 1:
        return face(tr, cards[0])
    return f"{kind(tr, cards[0])} ×{len(cards)}"
