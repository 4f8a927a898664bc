"""Which card an author means, by its id or by its name in any language."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from tgbot.decks.edition import Edition
from tgbot.support.i18n import LOCALES
from tgbot.support.spelling import levelled


def card_named(edition: Edition, cards: Collection[str], text: str) -> str | None:
    return _by_name(edition, cards).get(_folded(text))


def closest(edition: Edition, cards: Collection[str], text: str) -> str | None:
    names = _by_name(edition, cards)
    return next((names[name] for name in get_close_matches(_folded(text), names, 1, 0.7)), None)


def name_of(edition: Edition, card: str, locale: str) -> str:
    """Plain text."""
    return edition.translator(locale)(f"card-{card}.name")


def _by_name(edition: Edition, cards: Collection[str]) -> dict[str, str]:
    return edition.cached("card names", lambda: _listed(edition, cards))


def _listed(edition: Edition, cards: Collection[str]) -> dict[str, str]:
    """Of namesakes the first wins, and the others go by their ids."""
    names = [(name_of(edition, card, locale), card) for locale in LOCALES for card in cards]
    return {
        _folded(name): card for name, card in [*reversed(names), *zip(cards, cards, strict=True)]
    }


def _folded(text: str) -> str:
    return re.sub(r"[\W_]", "", levelled(text)) or text.strip()
