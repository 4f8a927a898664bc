"""The built-in deck, which an author's is compared with."""

import tomllib
from functools import cache
from importlib.resources import files

from engine import prod
from engine.prod.cards import Card, Deck
from engine.prod.entries import MAX_COUNT, CardEntry
from tgbot.decks.edition import Edition
from tgbot.games.prod.words import faces
from tgbot.support.i18n import LOCALES, Translator, translator_for

PARTS = ("name", "effect", "quip")


@cache
def original_deck() -> Deck:
    return Deck.model_validate(tomllib.loads((files(prod) / "deck.toml").read_text("utf-8")))


def plays_as_original(card: Card) -> bool:
    """Whether the built-in text of its effect holds, which follows a changed count by itself."""
    original = original_deck().listed.get(card.id)
    return original is not None and play_of(original) == play_of(card)


def play_of(card: Card | CardEntry) -> object:
    """All that a built-in text says, but for the count. No built-in card has more than one step."""
    return card.effect, card.target, card.extra_action


def is_outworn(text: str, card: Card) -> bool:
    """Whether this is the text of a built-in card, and of none that plays as this one does."""
    owners = _effect_texts().get(text, [])
    same = (play_of(each) == play_of(card) and each.amount == card.amount for each in owners)
    return bool(owners) and not (card.effect and any(same))


@cache
def _effect_texts() -> dict[str, list[Card]]:
    """Of the built-in cards, in any language and with any count."""
    texts: dict[str, list[Card]] = {}
    for card in original_deck().cards.values():
        for amount in range(1, MAX_COUNT + 1) if card.amount else [0]:
            for tr in map(translator_for, LOCALES):
                counted = card._replace(amount=amount)
                texts.setdefault(faces.written(tr, counted, "effect"), []).append(counted)
    return texts


def as_worded_today(text: str, locale: str) -> str:
    """A built-in text from the sheet of an earlier release. Any other stays as it is."""
    card, _, part = _former_texts().get(locale, {}).get(text, "").partition(".")
    return (
        faces.written(translator_for(locale), original_deck().cards[card], part) if card else text
    )


@cache
def _former_texts() -> dict[str, dict[str, str]]:
    return tomllib.loads((files(__package__) / "former_texts.toml").read_text("utf-8"))


def wording(tr: Translator, card: Card) -> dict[str, str]:
    return {part: faces.written(tr, card, part) for part in PARTS}


def all_wording(edition: Edition, card: Card) -> list[dict[str, str]]:
    return [wording(edition.translator(locale), card) for locale in LOCALES]
