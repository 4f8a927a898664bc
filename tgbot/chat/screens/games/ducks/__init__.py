"""The table and the hand of Ducks."""

from tgbot.chat.screens.games.ducks.screens import DucksScreens

SCREENS = DucksScreens()

__all__ = ["SCREENS"]
