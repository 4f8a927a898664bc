"""Cards in text. All of it is plain, and may come from a custom deck."""

from collections.abc import Iterable
from html import escape

from engine.prod.cards import Card, Deck
from tgbot.games.prod.words.description import described
from tgbot.narration.move_tree import grouped
from tgbot.support.i18n import Translator, kept
from tgbot.support.names import unlinked

MARKS = {"bug": "🔴", "tool": "🔵", "senior_dev": "🔵", "feature": "🟢", "chaos": "🟡"}

# However wordy a deck's author is, a screen has to fit in one message.
_NAME_LENGTH = 32
_TEXT_LENGTH = 160
_DESCRIPTION_LENGTH = 700  # the bot's own, which three steps do not reach


def _clipped(text: str, length: int) -> str:
    text = unlinked(" ".join(text.split()))
    return text if len(text) <= length else f"{text[: length - 1]}…"


@kept
def name(tr: Translator, card_id: str) -> str:
    return _clipped(tr(f"card-{card_id}.name"), _NAME_LENGTH)


def written(tr: Translator, card: Card, part: str) -> str:
    """A card's name, effect or quip as its author wrote it. Empty if they did not."""
    key = f"card-{card.id}.{part}"
    return " ".join(tr(key, **card.numbers).split()) if tr.has(key) else ""


@kept
def effect(tr: Translator, card: Card) -> str:
    if text := written(tr, card, "effect"):
        return _clipped(text, _TEXT_LENGTH)
    return _clipped(described(tr, card), _DESCRIPTION_LENGTH)


def short_effect(tr: Translator, card: Card) -> str:
    return _clipped(effect(tr, card), _TEXT_LENGTH)


@kept
def quip(tr: Translator, card: Card) -> str:
    return _clipped(written(tr, card, "quip"), _TEXT_LENGTH)


def italic_quip(tr: Translator, card: Card) -> str:
    """As HTML."""
    text = quip(tr, card)
    return text and f"<i>{escape(text)}</i>"


@kept
def category(tr: Translator, category_id: str | None) -> str:
    return _clipped(tr(f"category-{category_id}"), _NAME_LENGTH)


def _title(tr: Translator, card: Card) -> str:
    if card.category:
        return tr(f"prod-name-{card.type}", category=category(tr, card.category))
    return name(tr, card.id)


@kept
def kind(tr: Translator, card: Card) -> str:
    """The card as it matters in play: a Bug or Tool by its category, any other by its name."""
    return f"{MARKS[card.type]} {_title(tr, card)}"


def face(tr: Translator, card: Card) -> str:
    if card.category:
        return f"{kind(tr, card)}: {name(tr, card.id)}"
    return kind(tr, card)


def of_kind(deck: Deck, card_kind: str) -> Card:
    return next(card for card in deck.cards.values() if card.kind == card_kind)


def of_kind_in(deck: Deck, pile: Iterable[str], card_kind: str) -> list[str]:
    return [card for card in pile if deck.cards[card].kind == card_kind]


def in_order(deck: Deck, pile: Iterable[str]) -> list[Card]:
    """The deck's order, where equal cards lie together."""
    return [deck.cards[card] for card in sorted(pile, key=list(deck.cards).index)]


def by_kind(deck: Deck, pile: Iterable[str]) -> Iterable[list[Card]]:
    return grouped(in_order(deck, pile), lambda card: card.kind).values()


def counted(label: str, count: int) -> str:
    return label if count == 1 else f"{label} ×{count}"


def listed(tr: Translator, deck: Deck, pile: Iterable[str]) -> str:
    """Cards in a sentence, where they go without their marks."""
    return in_words(tr, *map(deck.cards.__getitem__, pile))[0]


def categories(tr: Translator, deck: Deck, pile: Iterable[str]) -> str:
    return in_words(tr, *map(deck.cards.__getitem__, pile))[1]


@kept
def in_words(tr: Translator, *cards: Card) -> tuple[str, str]:
    """Their list, and the list of their categories."""
    found = (category(tr, card.category) for card in cards if card.category)
    return _tally(_title(tr, card) for card in cards), _tally(found)


def _tally(labels: Iterable[str]) -> str:
    every = list(labels)  # mostly one or two, for which a Counter is slow
    return ", ".join(counted(label, every.count(label)) for label in dict.fromkeys(every))
