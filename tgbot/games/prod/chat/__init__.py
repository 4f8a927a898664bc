"""Prod Down in the chat."""
