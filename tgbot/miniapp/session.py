"""One signed-in page: it answers requests, and sends a frame whenever its screen changes."""

import asyncio
import re
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import structlog
from pydantic_core import to_json

from tgbot.miniapp import night_commands, requests, topics
from tgbot.miniapp.actions import Reply, act, actor_at
from tgbot.miniapp.context import AppTableContext, context_of, night_context
from tgbot.miniapp.frames import MenuItem
from tgbot.miniapp.launch import Launch
from tgbot.miniapp.lobby import LinkTo
from tgbot.miniapp.menu import menu
from tgbot.miniapp.painter import Frame, Painter
from tgbot.miniapp.reads import table_or_its_end
from tgbot.miniapp.rooms import Room, Rooms
from tgbot.miniapp.sequel import sequel
from tgbot.miniapp.socket import SILENT_SECONDS, Close, ClosingError, Socket
from tgbot.miniapp.watch import Watch
from tgbot.nights.model import Night
from tgbot.store import StoreAwayError, UnreadableError
from tgbot.support.i18n import translator_for
from tgbot.support.throttle import Throttle
from tgbot.tables import presence
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork, report_unreadable

log = structlog.get_logger()

_ADDRESS = re.compile(r"(?P<table>.*?)(_(?P<secret>[0-9a-f]{24}))?")


class Shared(NamedTuple):
    """By all the sessions of a process."""

    rooms: Rooms
    taps: Throttle
    reactions: Throttle
    link_to: LinkTo


class Session:
    def __init__(self, shared: Shared, socket: Socket, launch: Launch) -> None:
        self._shared, self._rooms, self._core = shared, shared.rooms, shared.rooms.core
        self._socket, self._launch, self._user = socket, launch, launch.actor.id
        locale = launch.locale or self._core.default_locale
        self._painter = Painter(self._rooms.games, launch, locale, shared.link_to)
        self._watch = Watch(self._core, self._rooms.games, self._user)
        self._link_secret = ""
        self._room: Room | None = None
        self._topics: set[str] = set()
        self._sequel: object = None  # the last that was sent
        self._painting = asyncio.Lock()
        self._changed = asyncio.Event()

    async def run(self, address: str) -> None:
        """Ends only by an exception."""
        if zone := self._launch.zone:
            with suppress(UnreadableError):  # the first frame says so
                await self._core.transact(lambda uow: presence.zone_reported(uow, self._user, zone))
        self._listen()
        await self._open(address)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._follow())
            while True:
                await self._answer(await self._socket.receive(SILENT_SECONDS))

    async def leave(self) -> None:
        for topic in self._topics:
            self._rooms.signals.unlisten(topic, self._wake)
        await self._leave_room()
        with suppress(StoreAwayError):  # then the watch runs out by itself
            await self._watch.turn_to("")

    def _wake(self, _: bytes = b"") -> None:
        self._changed.set()

    async def _follow(self) -> None:
        while await self._changed.wait():
            await self._paint()

    async def _answer(self, request: requests.Request) -> None:
        self._launch.require_fresh(self._core.clock())
        match request:
            case requests.Hello():
                raise ClosingError(Close.NOT_UNDERSTOOD)
            case requests.Here():
                await self._here(request)
            case requests.Open():
                await self._open(request.table)
            case requests.Look():
                async with self._painting:
                    uow = await self._rooms.reads.of(*self._painter.keys)
                    if frame := await self._painter.look(uow, request.name):
                        await self._socket.send(frame)
            case requests.OpenMenu():
                await self._socket.send({"type": "menu", "items": await self._menu()})
            case requests.React():
                await self._react(request.what)
            case _:
                await self._act(request)

    async def _here(self, here: requests.Here) -> None:
        watch, painter = self._watch, self._painter
        if here.in_front != watch.in_front:
            watch.in_front = here.in_front
            if watch.unconfirmed:  # nobody has seen it until now
                watch.unconfirmed = watch.unconfirmed[0], self._core.clock()
            await watch.turn_to(painter.table_id)
        await watch.keep(painter.table_id)
        await watch.note_reading(reading=here.reading)
        if self._room and painter.place is None:
            await self._room.keep_spectators()
        if painter.has_ended:  # not every change at the next table is signalled here
            await self._paint()
        await self._socket.send({"type": "here"})

    async def _context(self, uow: UnitOfWork, table: Table) -> AppTableContext:
        return await context_of(uow, self._rooms.games, table, self._user, self._painter.locale)

    async def _menu(self) -> list[MenuItem]:
        async def work(uow: UnitOfWork) -> list[MenuItem]:
            painter = self._painter
            if painter.shows_night and (night := await uow.tx.get(Night, painter.table_id)):
                actor = await night_commands.actor_at(uow, self._launch.actor, night)
                ctx = night_context(self._rooms.games, night, self._user, painter.locale)
                return await night_commands.menu(uow, actor, night, ctx)
            table = await uow.table(painter.table_id)
            actor = await actor_at(uow, self._launch, table, self._link_secret)
            return await menu(uow, actor, table, await self._context(uow, table))

        with suppress(Refusal, UnreadableError):
            if self._shared.taps.allows(self._user):  # since it may ask Telegram
                return await self._core.transact(work)
        return []

    async def _react(self, what: int) -> None:
        if self._room and self._shared.reactions.allows(self._user):
            uow = UnitOfWork(self._core)
            frame = {"type": "reaction", "place": self._painter.place, "what": what}
            uow.tx.signal(topics.of_talk(self._room.table_id), to_json(frame))
            await uow.tx.commit()

    async def _act(self, action: requests.Action) -> None:
        async def work(uow: UnitOfWork) -> Reply:
            reply = await act(
                uow, self._launch, action, self._link_secret, partial(self._context, uow)
            )
            if reply.opens:  # in the same write, so that no hand is sent to the chat
                self._watch.begin(uow, reply.opens)
            return reply

        reply, refusal = Reply(), None
        try:
            if not self._shared.taps.allows(self._user):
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
        if reply.opens or reply.leaves:
            await self._open(reply.opens.id if reply.opens else "")
        else:
            await self._paint()
        if isinstance(action, requests.TakeOffer):  # they may now be in line for a seat
            await self._watch.turn_to(self._painter.table_id)
        tr = translator_for(self._painter.locale)
        text = tr(reply.toast) if reply.toast else reply.reason
        if refusal:
            text = tr(f"refusal-{refusal.reason}", **refusal.details)
        await self._socket.send(
            {"type": "done", "refused": bool(refusal), "text": text, "hint": reply.hint}
        )

    async def _open(self, address: str) -> None:
        named = _ADDRESS.fullmatch(address)
        assert named
        table_id, self._link_secret = named["table"], named["secret"] or ""
        admitted_by = await self._admission(table_id) if table_id else None
        async with self._painting:
            await self._leave_room()
            self._painter.turn_to(table_id, admitted_by=admitted_by)
            self._watch.unconfirmed = self._sequel = None
        await self._watch.turn_to(table_id)
        await self._paint()
        await self._watch.keep(self._painter.table_id)  # or reopening would stop its timer

    async def _admission(self, table_id: str) -> str | None:
        """For someone with no seat who may watch: the secret of the table's link as it is now."""

        async def work(uow: UnitOfWork) -> str | None:
            table, _ = await table_or_its_end(uow, table_id)
            if not table and (night := await uow.tx.get(Night, table_id)):
                await night_commands.actor_at(uow, self._launch.actor, night)
                return ""
            if not table or self._user in table.people:
                return None
            await actor_at(uow, self._launch, table, self._link_secret)
            return table.venue.link_secret

        with suppress(Refusal, UnreadableError):
            if self._shared.taps.allows(self._user):  # since it may ask Telegram
                return await self._core.transact(work)
        return None

    async def _paint(self) -> None:
        async with self._painting:
            self._changed.clear()
            painter, timed = self._painter, self._painter.game.timed_decision
            frame = await self._next_frame()
            is_new_room = bool(painter.table) and not self._room
            if not await self._keep_room():
                painter.turn_to("", "app-crowded")
                frame = await self._next_frame()
            if frame:
                await self._socket.send(frame)
            if self._room and painter.needs_feed:
                await self._room.feed(self._socket, painter.locale, self._wake)
            elif self._room and is_new_room and (count := await self._room.spectators.count()):
                await self._socket.send({"type": "spectators", "count": count})
            if (decision := painter.game.timed_decision) is not None and decision != timed:
                self._watch.unconfirmed = decision, self._core.clock()
            if painter.table and painter.has_ended:
                after = await sequel(await self._rooms.reads.of(), painter.table, self._user)
                if after != self._sequel:
                    await self._socket.send(after)
                self._sequel = after
            self._listen()

    async def _next_frame(self) -> Frame | None:
        painter, reads = self._painter, self._rooms.reads
        try:
            return await painter.frame(await reads.of(*painter.keys))
        except UnreadableError as error:
            if not painter.table_id:
                raise
            report_unreadable(error)
            painter.turn_to("", "refusal-unreadable")
            return await painter.frame(await reads.of(*painter.keys))

    async def _keep_room(self) -> bool:
        """Be in the room of the table that is shown. False if it has no place for a spectator."""
        table, is_seated = self._painter.table, self._painter.place is not None
        if not table or table.venue.is_practice:
            await self._leave_room()
        elif not self._room:
            self._room = self._rooms.enter(table.id, self._socket)
            if not (is_seated or await self._room.add_spectator(self._socket, self._user)):
                await self._leave_room()
                return False
        elif is_seated and self._room.pages[self._socket]:
            await self._room.drop_spectator(self._socket)
            await self._watch.turn_to(table.id)
        return True

    async def _leave_room(self) -> None:
        if room := self._room:
            self._room = None
            await room.leave(self._socket)

    def _listen(self) -> None:
        painter, wanted = self._painter, {topics.of_person(self._user)}
        if (table := painter.table) and table.play and table.play.rematch:
            wanted.add(topics.of_rematch(table.play.rematch))
        elif painter.shows_night or (table and painter.place is None and not painter.needs_feed):
            wanted.add(topics.of_table(painter.table_id))
        for topic in wanted - self._topics:
            self._rooms.signals.listen(topic, self._wake)
        for topic in self._topics - wanted:
            self._rooms.signals.unlisten(topic, self._wake)
        self._topics = wanted
