"""Ducks outside the engine: its screens, its articles in /rules and its pictures."""

from importlib.resources import files

from engine import ducks
from tgbot.games.ducks import pictures
from tgbot.games.ducks.screens import DucksScreens
from tgbot.games.spec import GameSpec

SPEC = GameSpec(
    game=ducks.GAME,
    deck_file=files(ducks) / "deck.toml",
    screens=DucksScreens(),
    picture=pictures.picture,
)
