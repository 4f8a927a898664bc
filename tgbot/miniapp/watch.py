"""Tells the core which table a page's player has in front of them, so the chat can keep quiet."""

import secrets
from contextlib import suppress

from tgbot.miniapp.game_board import AppGames
from tgbot.nights.model import Night
from tgbot.store import UnreadableError
from tgbot.tables import presence
from tgbot.tables.actions import moves
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import Core, UnitOfWork

WATCH_SECONDS = 10  # after a page's last `here`, its chat catches up


class Watch:
    def __init__(self, core: Core, games: AppGames, user: int) -> None:
        self._core, self._games, self._user = core, games, user
        self._id = secrets.token_hex(6)
        self._table_id = ""
        self._was_reading = False
        self.in_front = True
        self.unconfirmed: tuple[int, float] | None = None  # a timed decision, and when it went

    async def turn_to(self, table_id: str) -> None:
        """A window behind another is still drawn, but it is the chat that calls its player."""
        table_id = table_id if self.in_front else ""

        async def work(uow: UnitOfWork) -> str:
            if self._table_id not in ("", table_id):
                await presence.watch_ended(uow, self._table_id, self._user, self._id)
            table = await uow.find_table(table_id) if table_id else None
            if table_id and not table and await uow.tx.get(Night, table_id):
                presence.watch_kept(uow, table_id, self._user, self._id, uow.now + WATCH_SECONDS)
                return table_id
            if not (table and self._games[table.game].board and self._plays_at(table)):
                return ""
            self.begin(uow, table)
            await self._make_present(uow, table)
            return table.id

        with suppress(UnreadableError):  # the frame says so
            self._table_id = await self._core.transact(work)

    def begin(self, uow: UnitOfWork, table: Table) -> None:
        if self.in_front:
            presence.watch_begun(uow, table, self._user, self._id, uow.now + WATCH_SECONDS)

    def _plays_at(self, table: Table) -> bool:
        waiting = table.play.latecomers if table.play else ()
        return self._user in table.people or any(each.user == self._user for each in waiting)

    async def _make_present(self, uow: UnitOfWork, table: Table) -> None:
        """Someone whom the bot may not write to is at the table for as long as they are here."""
        person, seat = await uow.person(self._user), table.people.get(self._user)
        if await presence.person_reached(uow, person, person.heard_at) and seat and seat.away:
            await moves.come_back(uow, Actor(self._user), table)

    async def keep(self, table_id: str) -> None:
        """Only a request confirms a prompt, since a sleeping phone's socket still takes frames."""
        if self._table_id not in ("", table_id):
            await self.turn_to("")
        if not self._table_id:
            return
        uow = UnitOfWork(self._core)
        presence.watch_kept(uow, self._table_id, self._user, self._id, uow.now + WATCH_SECONDS)
        if self.unconfirmed:
            presence.prompt_shown(uow, self._table_id, self._user, *self.unconfirmed)
            self.unconfirmed = None
        await uow.tx.commit()

    async def note_reading(self, *, reading: bool) -> None:
        async def work(uow: UnitOfWork) -> None:
            if table := await uow.find_table(self._table_id):
                presence.result_open(uow, table, uow.now + WATCH_SECONDS * reading)

        if self._table_id and (reading or self._was_reading):
            await self._core.transact(work)
        self._was_reading = reading
