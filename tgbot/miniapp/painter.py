"""Knows which screen one page is on, and draws it when it has changed."""

from collections.abc import Mapping

from tgbot.miniapp import home_painter, night, scene
from tgbot.miniapp.context import context_of, night_context
from tgbot.miniapp.game_board import AppGames
from tgbot.miniapp.launch import Launch
from tgbot.miniapp.lobby import LinkTo, lobby
from tgbot.miniapp.reads import table_or_its_end
from tgbot.miniapp.table_painter import TablePainter
from tgbot.nights.model import Night
from tgbot.support.i18n import translator_for
from tgbot.tables.model.language import locale_for
from tgbot.tables.model.person import Person
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork

Frame = Mapping[str, object]


class Painter:
    def __init__(self, games: AppGames, launch: Launch, locale: str, link_to: LinkTo) -> None:
        self._games, self._launch, self._link_to = games, launch, link_to
        self._user = launch.actor.id
        self.locale = locale  # of the last frame
        self.turn_to("")

    def turn_to(self, table_id: str, note: str = "", admitted_by: str | None = None) -> None:
        """With no table, to the first page, under the text of this key.

        A spectator is `admitted_by` the secret of the table's link, which is empty if it has none.
        """
        self.table_id, self._note, self._admitted_by = table_id, note, admitted_by
        self.table: Table | None = None  # as the last frame showed it
        self.shows_night = False  # of that id
        self.has_ended = False
        self.needs_feed = False  # it is a game, and they have no seat
        self.game = TablePainter(self._games, self._user)
        self._shown: Frame | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        """Of the documents that a frame is usually drawn from."""
        return (
            Person.key(self._user),
            Table.key(self.table_id),
            *[Night.key(self.table_id)] * self.shows_night,
        )

    @property
    def place(self) -> int | None:
        return self.table.place_of(self._user) if self.table else None

    async def frame(self, uow: UnitOfWork) -> Frame | None:
        """None if the page shows all that it should, or gets its frames from a `Feed`."""
        if self.has_ended:
            return None
        person = await uow.person(self._user)
        if self.table_id:
            table, ending = await table_or_its_end(uow, self.table_id)
            if table and self._may_see(table):
                self.table, self.has_ended = table, bool(ending)
                self._speak(person, table.shared_locale, table.locale)
                return await self._table(uow, table, ending.closed if ending else None)
            if not table and (evening := await self._night(uow)):
                self.shows_night = True
                locale = self._speak(person, evening.locale, evening.locale)
                ctx = night_context(self._games, evening, self._user, locale)
                frame = self._if_new("night", night.page(ctx, uow.now))
                return frame and {**frame, "now": uow.now}
            # One answer for a table that is another's and for one that never was.
            self.turn_to("", "app-no-seat")
        tr = translator_for(self._speak(person, None, uow.core.default_locale))
        return self._if_new(
            "home", await home_painter.page(uow, person, self._games, tr, self._note)
        )

    async def look(self, uow: UnitOfWork, name: str) -> Frame | None:
        if not self.table_id:
            tr = translator_for(self.locale)
            sections = await home_painter.look(uow, self._user, self._games, tr, name)
            return {"type": "sheet", "name": name, "sections": sections, "faces": {}}
        table, _ = await table_or_its_end(uow, self.table_id)
        if not (table and self._may_see(table) and table.play and self._games[table.game].board):
            return None
        return await self.game.look(uow, table, self.locale, name)

    async def _night(self, uow: UnitOfWork) -> Night | None:
        found = await uow.tx.get(Night, self.table_id)
        if found and found.guest(self._user):
            self._admitted_by = ""  # and so they stay if they drop out
        return found if self._admitted_by is not None else None

    def _may_see(self, table: Table) -> bool:
        if self._user in table.people:
            self._admitted_by = None  # whoever loses their seat is no spectator yet
            return True
        return self._admitted_by == table.venue.link_secret

    async def _table(self, uow: UnitOfWork, table: Table, closed: str | None) -> Frame | None:
        is_drawn = bool(not closed and self._games[table.game].board)
        self.needs_feed = is_drawn and bool(table.play) and self.place is None
        if is_drawn and table.play:
            return None if self.needs_feed else await self.game.frame(uow, table, self.locale)
        ctx = await context_of(uow, self._games, table, self._user, self.locale)
        if not is_drawn:
            return self._if_new("notice", scene.notice(ctx, closed))
        return self._if_new("lobby", lobby(ctx, self._games, uow.core.turn_seconds, self._link_to))

    def _speak(self, person: Person, shared: str | None, default: str) -> str:
        self.locale = locale_for(
            person, place=shared, telegram=self._launch.locale, default=default
        )
        return self.locale

    def _if_new(self, kind: str, page: Frame) -> Frame | None:
        before, self._shown = self._shown, page
        return None if before == page else {"type": kind, kind: page}
