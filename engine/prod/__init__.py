"""Prod Down: players throw Bugs at each other, and three Bugs put a player out."""
