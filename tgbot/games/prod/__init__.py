"""Prod Down outside the engine: its screens, board, articles in /rules and pictures."""

from importlib.resources import files

from engine import prod
from tgbot.games.prod import workshop
from tgbot.games.prod.app.board import ProdBoard
from tgbot.games.prod.chat.screens import ProdScreens
from tgbot.games.prod.pictures import cards
from tgbot.games.prod.workshop import outliner
from tgbot.games.spec import GameSpec

SPEC = GameSpec(
    game=prod.GAME,
    deck_file=files(prod) / "deck.toml",
    screens=ProdScreens(),
    picture=cards.picture,
    outliner=outliner,
    board=ProdBoard(),
    workshop=workshop.load,
)
