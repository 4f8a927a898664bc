"""Prod Down for a real table: its cards, Reputation tokens and a sheet of rules."""

from engine.prod.cards import Deck
from tgbot.decks.edition import Edition
from tgbot.games.prod.workshop.survey import totals
from tgbot.support.i18n import translator_for
from tgbot.workshop.spec import PrintKit

_TOKENS = 24  # eight players can all reach three at once


def print_kit(edition: Edition, locale: str) -> PrintKit:
    deck: Deck = edition.deck
    tr = translator_for(locale)
    rules = tr.attributes("prod-print-rules")
    return PrintKit(
        title=tr("prod-title"),
        cards=[f"face-{card.id}" for card in deck.cards.values() for _ in range(card.copies)],
        back="back",
        tokens=["token"] * _TOKENS,
        rules=[*rules.values(), f"<i>{totals(deck, tr)}\n{tr('print-how')}</i>"],
    )
