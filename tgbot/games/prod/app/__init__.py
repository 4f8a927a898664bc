"""Prod Down in the Mini App."""

from tgbot.games.prod.app.board import ProdBoard as ProdBoard
