"""Ducks outside the engine: its screens, board, articles in /rules and pictures."""

from importlib.resources import files

from engine import ducks
from tgbot.games.ducks.app.board import DucksBoard
from tgbot.games.ducks.chat.screens import DucksScreens
from tgbot.games.ducks.pictures import cards
from tgbot.games.spec import GameSpec

SPEC = GameSpec(
    game=ducks.GAME,
    deck_file=files(ducks) / "deck.toml",
    screens=DucksScreens(),
    picture=cards.picture,
    board=DucksBoard(),
)
