"""Draws the frames of one page, and remembers what it has been sent."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tgbot.miniapp import scene
from tgbot.miniapp.frames import DrawnMove, Face, Scene, Scoreboard
from tgbot.miniapp.game_board import AppGames
from tgbot.miniapp.home import home
from tgbot.miniapp.launch import Launch
from tgbot.miniapp.scene import AppTableContext
from tgbot.support.i18n import translator_for
from tgbot.support.offload import weighing
from tgbot.tables.model.ended_table import EndedTable
from tgbot.tables.model.language import locale_for
from tgbot.tables.model.person import Person
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.view import TableView, view_of

Frame = Mapping[str, object]


class Painter:
    def __init__(self, games: AppGames, launch: Launch, locale: str) -> None:
        self._games = games
        self._launch = launch
        self._user = launch.actor.id
        self.locale = locale  # of the last frame
        self._faces: set[str] = set()
        self._faces_of = ("", "")  # a deck and a language
        self.turn_to("")

    def turn_to(self, table_id: str, note: str = "") -> None:
        """With no table, to the list of them, under the text of this key."""
        self.table_id, self._note = table_id, note
        self.timed_decision: int | None = None  # that the last frame showed
        self._log_end: int | None = None
        self._shown: Frame | None = None
        self._drawn_from: tuple[TableView, str] | None = None
        self.ended_at: float | None = None  # of a table that is over

    @property
    def keys(self) -> tuple[str, str]:
        """Of the documents that a frame is usually drawn from."""
        return Person.key(self._user), Table.key(self.table_id)

    async def frame(self, uow: UnitOfWork) -> Frame | None:
        """None if the page shows all that it should. Even an empty frame could betray a pass."""
        if self.ended_at is not None:
            return None
        if self.table_id:
            table, ending = await self._own_table(uow)
            if table:
                self.ended_at = table.active_at if ending else None
                return await self._table(uow, table, ending)
            # One answer for a table that is another's and for one that never was.
            self.turn_to("", "app-no-seat")
        person = await uow.person(self._user)
        tr = translator_for(self._locale(person, None, uow.core.default_locale))
        tables = [await self._context(uow, table, tr.locale) for table in await uow.tables(person)]
        page = home(person, tables, self._games, uow.core.decks.current, tr, self._note)
        return {"type": "home", "home": page} if self._is_new(page) else None

    async def look(self, uow: UnitOfWork, name: str) -> Frame | None:
        table, _ = await self._own_table(uow)
        if not (table and table.play and self._games[table.game].board):
            return None
        ctx = await self._context(uow, table, self.locale, history=name == "history")
        sections = scene.look(ctx, name)
        faces = self._new_faces(ctx, (card for each in sections for card in each.get("cards", ())))
        return {"type": "sheet", "name": name, "sections": sections, "faces": faces}

    async def _own_table(self, uow: UnitOfWork) -> tuple[Table | None, EndedTable | None]:
        table, ending = await uow.find_table(self.table_id), None
        if not table and (ending := await uow.tx.get(EndedTable, self.table_id)):
            table = ending.unpacked(self.table_id)
        return (table, ending) if table and self._user in table.people else (None, None)

    async def _table(
        self, uow: UnitOfWork, table: Table, ending: EndedTable | None
    ) -> Frame | None:
        locale = self._locale(await uow.person(self._user), table.shared_locale, table.locale)
        ctx = await self._context(uow, table, locale, since=self._log_end)
        closed = ending.closed if ending else None
        if closed or not (table.play and ctx.spec.board):
            notice = scene.notice(ctx, closed)
            return {"type": "notice", "notice": notice} if self._is_new(notice) else None
        live, self._log_end = self._log_end is not None, table.play.log.end
        if (ctx.table, locale) == self._drawn_from:  # as when a player's own move signals them
            return None
        self._drawn_from = ctx.table._replace(play=ctx.play._replace(news=[], lead_up=[])), locale
        tree = ctx.words.move_tree(ctx.play.view)
        now = await weighing(tree.moves, lambda: scene.scene(ctx, tree))
        happenings = scene.happenings(ctx, live=live)
        if not (self._is_new(now) or happenings):
            return None
        self.timed_decision = now["decision"] if now["timer"] else None
        result = scene.result(ctx)
        return {
            "type": "table",
            "scene": now,
            "happenings": happenings,
            "result": result,
            "faces": self._new_faces(ctx, _cards_in(now, happenings, result)),
            "now": uow.now,
        }

    def _locale(self, person: Person, shared: str | None, default: str) -> str:
        self.locale = locale_for(
            person, place=shared, telegram=self._launch.locale, default=default
        )
        return self.locale

    async def _context(
        self,
        uow: UnitOfWork,
        table: Table,
        locale: str,
        *,
        history: bool = False,
        since: int | None = None,
    ) -> AppTableContext:
        edition = await uow.core.decks.of(table)
        view = view_of(table, edition, self._user, history=history, since=since)
        return AppTableContext(view, edition, edition.translator(locale), self._games[table.game])

    def _is_new(self, page: Frame) -> bool:
        before, self._shown = self._shown, page
        return before != page

    def _new_faces(self, ctx: AppTableContext, cards: Iterable[str | None]) -> dict[str, Face]:
        if self._faces_of != (ctx.table.deck, ctx.tr.locale):
            self._faces, self._faces_of = set(), (ctx.table.deck, ctx.tr.locale)
        new = sorted(set(filter(None, cards)) - self._faces)
        self._faces.update(new)
        return {card: ctx.face(card) for card in new}


def _cards_in(
    now: Scene, happenings: Sequence[DrawnMove], result: Scoreboard | None
) -> list[str | None]:
    steps = now["steps"].values()
    holders: list[Any] = [*now["seats"], *now["piles"], *(result["standings"] if result else ())]
    holders += [choice for step in steps for choice in step["choices"]]
    holders += [flight for each in happenings for flight in each["flights"]]
    return [
        *[card for holder in holders for card in holder.get("cards", ())],
        *[held["card"] for held in now["hand"]],
        *[step.get("shows") for step in steps],
        result["card"] if result else None,
    ]
