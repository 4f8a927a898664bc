"""Ducks: shed your cards, or quack when you think that your hand is the lowest."""

from engine.ducks.game import Ducks

GAME = Ducks()

__all__ = ["GAME"]
