"""What an author has made, for them to check."""

from collections import Counter
from typing import get_args

from engine.prod import GAME
from engine.prod.cards import Deck
from engine.prod.vocabulary import CardType
from tgbot.decks.edition import Edition
from tgbot.games.prod.words import faces
from tgbot.games.prod.words.description import described, numbers_differ
from tgbot.games.prod.workshop.original import all_wording, original_deck
from tgbot.support.i18n import Translator
from tgbot.workshop.spec import OwnCard


def own_cards(edition: Edition, locale: str) -> list[OwnCard]:
    """Features and Chaos first. A card that only has other copies is not among them."""
    deck: Deck = edition.deck
    tr, built_in, own = edition.translator(locale), Edition(GAME, original_deck()), []
    for card in sorted(deck.cards.values(), key=lambda card: not card.steps):
        original = original_deck().cards.get(card.id)
        plays_alike = original and original._replace(copies=card.copies) == card
        if plays_alike and all_wording(edition, card) == all_wording(built_in, card):
            continue
        text = faces.written(tr, card, "effect")
        differ = bool(text and card.steps) and numbers_differ(text, card)
        name = faces.written(tr, card, "name")
        does = described(tr, card)
        own.append(OwnCard(name, card.copies, text, does, differ, f"face-{card.id}"))
    return own


def totals(deck: Deck, tr: Translator) -> str:
    copies = Counter(deck.cards[card].type for card in deck.pack)
    by_type = {name: copies[name] for name in get_args(CardType)}
    return tr("prod-deck-totals", total=len(deck.pack), **by_type)
