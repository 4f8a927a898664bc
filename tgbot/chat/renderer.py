"""From a stored table or night to what its screens may be drawn from."""

from dataclasses import dataclass

from tgbot.chat.screens.app_links import AppLinks
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.game_screens import Games
from tgbot.chat.screens.night_context import NightContext
from tgbot.nights import view as night_view
from tgbot.nights.model import Night
from tgbot.support.i18n import translator_for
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
        app, tr = self._app_for(table.game), edition.translator(locale)
        return TableContext(view, edition, tr, self.games, self.bot, app, self.turn_seconds)

    def night_context(self, night: Night, reader: Person | None, now: float) -> NightContext:
        """For a person's own chat, or with no `reader` for the group."""
        return NightContext(
            night_view.view_of(night, reader.id if reader else None),
            self.games[night.game].screens,
            translator_for(locale_for(reader, place=night.locale, default=night.locale)),
            bot=self.bot,
            app=self._app_for(night.game),
            is_private=reader is not None,
            zone=(reader and reader.zone) or night.zone,
            now=now,
        )

    def _app_for(self, game: str) -> AppLinks | None:
        return self.app if self.app and game in self.app.games else None
