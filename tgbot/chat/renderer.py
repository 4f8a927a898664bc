"""From a stored table to what its screens may be drawn from."""

from dataclasses import dataclass

from tgbot.chat.screens.app_links import AppLinks
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.game_screens import Games
from tgbot.tables.deck_registry import DeckRegistry
from tgbot.tables.model.language import locale_for
from tgbot.tables.model.person import Person
from tgbot.tables.model.table import Table
from tgbot.tables.view import view_of


@dataclass(frozen=True)
class Renderer:
    games: Games
    decks: DeckRegistry
    bot: str  # its username
    app: AppLinks | None = None
    turn_seconds: float = 0  # the operator's default

    async def context(
        self, table: Table, reader: Person | None, *, history: bool = False
    ) -> TableContext:
        """For a person at the table, or with no `reader` for its group."""
        locale = locale_for(reader, place=table.shared_locale, default=table.locale)
        return await self.context_in(locale, table, reader.id if reader else None, history=history)

    async def context_in(
        self, locale: str, table: Table, user: int | None, *, history: bool = False
    ) -> TableContext:
        edition = await self.decks.of(table)
        view = view_of(table, edition, user, history=history)
        app = self.app if self.app and table.game in self.app.games else None
        tr = edition.translator(locale)
        return TableContext(view, edition, tr, self.games, self.bot, app, self.turn_seconds)
