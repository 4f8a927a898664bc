"""Ducks in the chat."""
