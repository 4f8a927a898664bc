"""Ducks: shed your cards, or quack when you think that your hand is the lowest."""
