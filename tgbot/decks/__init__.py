"""Decks with their texts: the built-in ones and an operator's own."""

from tgbot.decks.folder import export, load_editions
from tgbot.decks.mistakes import DeckError

__all__ = ["DeckError", "export", "load_editions"]
