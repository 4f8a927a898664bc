"""Decks with their texts: the built-in ones and an operator's own."""
