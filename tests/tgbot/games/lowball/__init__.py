"""Lowball, a third game that exists only here: it shows what it takes to add one."""

from importlib.resources import files

from tests.tgbot.games.lowball.rules import Lowball
from tests.tgbot.games.lowball.screens import LowballScreens
from tgbot.games.spec import GameSpec

SPEC = GameSpec(Lowball(), files(__name__) / "deck.toml", LowballScreens())
