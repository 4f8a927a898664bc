"""One viewer's table, with all that it takes to draw it on the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from tgbot.miniapp.avatars import portraits
from tgbot.miniapp.frames import Face, Portrait
from tgbot.miniapp.game_board import AppGame, AppGames, GameBoard, face_of
from tgbot.narration.context import Narration
from tgbot.narration.game_words import GameWords
from tgbot.narration.night import NightNarration
from tgbot.nights import view as night_view
from tgbot.nights.model import Night
from tgbot.support.i18n import translator_for
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.view import view_of


@dataclass
class AppTableContext(Narration):
    spec: AppGame

    @property
    def words(self) -> GameWords[Any, Any]:
        return self.spec.screens

    @property
    def board(self) -> GameBoard[Any, Any]:
        assert self.spec.board
        return self.spec.board

    @property
    def portraits(self) -> Sequence[Portrait]:
        """By place."""
        return portraits(tuple(self.table.seats), self.tr.locale)

    def face(self, card: str) -> Face:
        draw = partial(face_of, self.board, self.edition, card, self.tr)
        return self.edition.cached(("face", self.tr.locale, card), draw)


def night_context(games: AppGames, night: Night, user: int, locale: str) -> NightNarration:
    view = night_view.view_of(night, user)
    return NightNarration(view, games[night.game].screens, translator_for(locale))


async def context_of(
    uow: UnitOfWork,
    games: AppGames,
    table: Table,
    user: int | None,
    locale: str,
    *,
    history: bool = False,
    since: int | None = None,
) -> AppTableContext:
    edition = await uow.core.decks.of(table)
    view = view_of(table, edition, user, history=history, since=since)
    return AppTableContext(view, edition, edition.translator(locale), games[table.game])
