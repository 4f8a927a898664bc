"""The built-in deck, which an author's is compared with."""

import tomllib
from functools import cache
from importlib.resources import files

from engine import prod
from engine.prod.cards import Card, Deck
from tgbot.decks.edition import Edition
from tgbot.games.prod.words import faces
from tgbot.support.i18n import LOCALES, Translator

PARTS = ("name", "effect", "quip")


@cache
def original_deck() -> Deck:
    return Deck.model_validate(tomllib.loads((files(prod) / "deck.toml").read_text("utf-8")))


def plays_as_original(card: Card) -> bool:
    """Whether the built-in text of its effect holds, which follows a changed count by itself."""
    original = original_deck().listed.get(card.id)
    return original is not None and _play(original) == _play(card)


def _play(card: Card) -> object:
    return card.effect, card.target, card.extra_action


def wording(tr: Translator, card: Card) -> dict[str, str]:
    return {part: faces.written(tr, card, part) for part in PARTS}


def all_wording(edition: Edition, card: Card) -> list[dict[str, str]]:
    return [wording(edition.translator(locale), card) for locale in LOCALES]
