"""What an author has made, for them to check."""

from collections import Counter, defaultdict
from typing import get_args

from engine.prod import GAME
from engine.prod.cards import Card, Deck
from engine.prod.vocabulary import CardType
from tgbot.decks.edition import Edition
from tgbot.games.prod.words import faces
from tgbot.games.prod.words.description import described, numbers_differ
from tgbot.games.prod.workshop.original import all_wording, original_deck
from tgbot.support.i18n import Translator, translator_for
from tgbot.workshop.spec import OwnCard

_MOST_NAMED = 3


def own_cards(edition: Edition, locale: str) -> list[OwnCard]:
    """Features and Chaos first. A card that only has other copies is not among them."""
    deck: Deck = edition.deck
    tr, built_in, own = edition.translator(locale), Edition(GAME, original_deck()), []
    deeds = defaultdict[str, set[str]](set)  # by text, what the cards that bear it do
    for each in (edition, built_in):
        for card in each.deck.cards.values():
            text = faces.written(each.translator(locale), card, "effect")
            deeds[text].add(described(translator_for(locale), card))
    for card in sorted(deck.cards.values(), key=lambda card: not card.steps):
        original = original_deck().cards.get(card.id)
        plays_alike = original and original._replace(copies=card.copies) == card
        reads_alike = plays_alike and all_wording(edition, card) == all_wording(built_in, card)
        if reads_alike and card.id not in edition.art:
            continue
        text = faces.written(tr, card, "effect")
        name = faces.written(tr, card, "name")
        does = described(tr, card)
        doubt = "" if text in ("", does) else _doubt(card, text, shared=len(deeds[text]) > 1)
        own.append(OwnCard(name, card.copies, text, does, doubt, f"face-{card.id}"))
    return own


def _doubt(card: Card, text: str, *, shared: bool) -> str:
    """Why an author's text may say what its card does not do."""
    if not card.steps:
        return "prod-deck-text-idle"
    if numbers_differ(text, card):
        return "deck-numbers-differ"
    return "deck-text-shared" if shared else ""


def left_out(old: Edition, new: Edition, locale: str) -> list[str]:
    gone = [card for card in old.deck.cards.values() if card.id not in new.deck.cards]
    if not gone:
        return []
    tr, named = old.translator(locale), sorted(gone, key=lambda card: not card.steps)[:_MOST_NAMED]
    names = ", ".join(faces.written(tr, card, "name") for card in named)
    count = sum(card.copies for card in gone)
    return [tr("deck-left-out", count=count, cards=names + "…" * (len(gone) > _MOST_NAMED))]


def totals(deck: Deck, tr: Translator) -> str:
    copies = Counter(deck.cards[card].type for card in deck.pack)
    by_type = {name: copies[name] for name in get_args(CardType)}
    return tr("prod-deck-totals", total=len(deck.pack), **by_type)
