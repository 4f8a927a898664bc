"""Decks with their texts: the built-in ones and an operator's own."""

from tgbot.decks.findings import DeckError
from tgbot.decks.folder import export, load_editions

__all__ = ["DeckError", "export", "load_editions"]
