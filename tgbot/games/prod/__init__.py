"""Prod Down outside the engine: its screens, board, articles in /rules and pictures."""

from importlib.resources import files

from engine import prod
from tgbot.games.prod import outliner, pictures, workshop
from tgbot.games.prod.app import ProdBoard
from tgbot.games.prod.screens import ProdScreens
from tgbot.games.spec import GameSpec

SPEC = GameSpec(
    game=prod.GAME,
    deck_file=files(prod) / "deck.toml",
    screens=ProdScreens(),
    picture=pictures.picture,
    outliner=outliner,
    board=ProdBoard(),
    workshop=workshop,
)
