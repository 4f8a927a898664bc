"""The table and the hand of Ducks."""

from tgbot.screens.games.ducks.screens import DucksScreens

SCREENS = DucksScreens()

__all__ = ["SCREENS"]
