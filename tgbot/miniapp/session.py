"""One signed-in page: it answers requests, and sends a frame whenever its table changes."""

import asyncio
import secrets
from contextlib import suppress

import structlog

from tgbot.miniapp import requests
from tgbot.miniapp.actions import Reply, act
from tgbot.miniapp.game_board import AppGames
from tgbot.miniapp.launch import Launch
from tgbot.miniapp.painter import Painter
from tgbot.miniapp.reads import SharedReads
from tgbot.miniapp.socket import SILENT_SECONDS, Close, ClosingError, Socket
from tgbot.store import StoreAwayError, UnreadableError
from tgbot.support.i18n import translator_for
from tgbot.support.throttle import Throttle
from tgbot.tables import presence
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import Core, UnitOfWork, report_unreadable

log = structlog.get_logger()

WATCH_SECONDS = 10  # after a page's last `here`, its chat catches up


class Session:
    def __init__(
        self,
        core: Core,
        reads: SharedReads,
        games: AppGames,
        throttle: Throttle,
        socket: Socket,
        launch: Launch,
    ) -> None:
        self._core = core
        self._reads = reads
        self._throttle = throttle
        self._socket = socket
        self._launch = launch
        self._user = launch.actor.id
        self._id = secrets.token_hex(6)
        self._games = games
        self._painter = Painter(games, launch, launch.locale or core.default_locale)
        self._in_front = True
        self._watched = ""  # a table
        self._unconfirmed: tuple[int, float] | None = None  # a timed decision, and when it went
        self._painting = asyncio.Lock()
        self.changed = asyncio.Event()

    async def run(self, table_id: str) -> None:
        """Ends only by an exception."""
        await self._open(table_id)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._follow())
            while True:
                await self._answer(await self._socket.receive(SILENT_SECONDS))

    async def leave(self) -> None:
        with suppress(StoreAwayError):  # then the watch runs out by itself
            await self._watch("")

    async def _follow(self) -> None:
        while await self.changed.wait():
            await self._paint()

    async def _answer(self, request: requests.Request) -> None:
        self._launch.require_fresh(self._core.clock())
        if isinstance(request, requests.Hello):
            raise ClosingError(Close.NOT_UNDERSTOOD)
        if isinstance(request, requests.Here):
            await self._set_in_front(request.in_front)
            await self._keep_watch()
            await self._socket.send({"type": "here"})
        elif isinstance(request, requests.Open):
            await self._open(request.table)
        elif isinstance(request, requests.Look):
            async with self._painting:
                uow = await self._reads.of(*self._painter.keys)
                if frame := await self._painter.look(uow, request.name):
                    await self._socket.send(frame)
        else:
            await self._act(request)

    async def _act(self, action: requests.Action) -> None:
        async def work(uow: UnitOfWork) -> Reply:
            reply = await act(uow, self._launch, action)
            if (
                reply.opens and self._in_front
            ):  # in the same write, so that no hand is sent to the chat
                self._begin_watch(uow, reply.opens)
            return reply

        reply, refusal = Reply(), None
        try:
            if not self._throttle.allows(self._user):
                raise Refusal("too-fast")
            reply = await self._core.transact(work)
            if isinstance(action, requests.MakeMove):
                self._socket.forgive()  # USER_RATE_LIMIT alone sets the pace of a game
        except Refusal as error:
            refusal = error
        except UnreadableError as error:
            report_unreadable(error)
            refusal = Refusal("unreadable")
        except StoreAwayError:
            raise
        except Exception:
            log.exception("a request failed", kind=action.type)
            refusal = Refusal("crash")
        # The frame goes first, so that the page never unlocks buttons that are out of date.
        await (self._open(reply.opens.id) if reply.opens else self._paint())
        tr = translator_for(self._painter.locale)
        text = reply.toast and tr(reply.toast)
        if refusal:
            text = tr(f"refusal-{refusal.reason}", **refusal.details)
        await self._socket.send(
            {"type": "done", "refused": bool(refusal), "text": text, "hint": reply.hint}
        )

    async def _open(self, table_id: str) -> None:
        async with self._painting:
            self._painter.turn_to(table_id)
            self._unconfirmed = None
        await self._watch_own()
        await self._paint()
        await self._keep_watch()  # or opening a table again and again would stop its timer

    async def _paint(self) -> None:
        async with self._painting:
            self.changed.clear()
            painter, timed = self._painter, self._painter.timed_decision
            try:
                frame = await painter.frame(await self._reads.of(*painter.keys))
            except UnreadableError as error:
                if not painter.table_id:
                    raise
                report_unreadable(error)
                painter.turn_to("", "refusal-unreadable")
                frame = await painter.frame(await self._reads.of(*painter.keys))
            if frame:
                await self._socket.send(frame)
            if painter.timed_decision not in (None, timed):
                assert painter.timed_decision is not None
                self._unconfirmed = painter.timed_decision, self._core.clock()
            if painter.ended_at is not None:
                await self._offer_next_game(painter.ended_at)

    async def _offer_next_game(self, since: float) -> None:
        """On a desktop, the next game's 📱 only raises this window."""
        uow = await self._reads.of(*self._painter.keys)
        tables = await uow.tables(await uow.person(self._user))
        if later := [table.id for table in tables if table.play and table.play.dealt_at >= since]:
            await self._socket.send({"type": "next", "table": later[-1]})

    async def _set_in_front(self, in_front: bool) -> None:
        """A window behind another is still drawn, but it is the chat that calls its player."""
        if in_front == self._in_front:
            return
        self._in_front = in_front
        if self._unconfirmed:  # nobody has seen it until now
            self._unconfirmed = self._unconfirmed[0], self._core.clock()
        await self._watch_own()

    async def _watch_own(self) -> None:
        with suppress(UnreadableError):  # the frame says so
            await self._watch(self._painter.table_id if self._in_front else "")

    async def _watch(self, table_id: str) -> None:
        async def work(uow: UnitOfWork) -> str:
            if self._watched not in ("", table_id):
                presence.watch_ended(uow, self._watched, self._user, self._id)
            table = await uow.find_table(table_id) if table_id else None
            if not (table and self._user in table.people and self._games[table.game].board):
                return ""
            self._begin_watch(uow, table)
            return table.id

        self._watched = await self._core.transact(work)

    def _begin_watch(self, uow: UnitOfWork, table: Table) -> None:
        presence.watch_begun(uow, table, self._user, self._id, uow.now + WATCH_SECONDS)

    async def _keep_watch(self) -> None:
        """Only a request confirms a prompt, since a sleeping phone's socket still takes frames."""
        if self._watched not in ("", self._painter.table_id):
            await self._watch("")
        if not self._watched:
            return
        uow = UnitOfWork(self._core)
        presence.watch_kept(uow, self._watched, self._user, self._id, uow.now + WATCH_SECONDS)
        if self._unconfirmed:
            presence.prompt_shown(uow, self._watched, self._user, *self._unconfirmed)
            self._unconfirmed = None
        await uow.tx.commit()
