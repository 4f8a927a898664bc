"""Prod Down for its authors: the deck as a spreadsheet, and a look at what they have made."""

from tgbot.games.prod.workshop.deck_file import deck_toml
from tgbot.games.prod.workshop.export import sheet
from tgbot.games.prod.workshop.reading import read
from tgbot.games.prod.workshop.survey import own_cards, totals

__all__ = ["deck_toml", "own_cards", "read", "sheet", "totals"]
