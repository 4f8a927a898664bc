"""Prod Down: players throw Bugs at each other, and three Bugs put a player out."""

from engine.prod.game import ProdDown

GAME = ProdDown()

__all__ = ["GAME"]
