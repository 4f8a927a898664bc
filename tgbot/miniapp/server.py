"""The Mini App's routes, and the sockets that this process serves."""

import asyncio
from urllib.parse import urlsplit

import structlog
from aiohttp import web

from tgbot.miniapp.assets import Assets
from tgbot.miniapp.game_board import AppGames
from tgbot.miniapp.launch import Launch, sign_in
from tgbot.miniapp.reads import SharedReads
from tgbot.miniapp.requests import Hello
from tgbot.miniapp.session import Session
from tgbot.miniapp.socket import HELLO_SECONDS, Close, ClosingError, Socket
from tgbot.store import StoreAwayError
from tgbot.store.signals import Subscriber
from tgbot.support import metrics, open_files
from tgbot.support.clock import MINUTE
from tgbot.support.throttle import Throttle
from tgbot.tables.unit_of_work import Core

log = structlog.get_logger()

MOST_SOCKETS = 5  # for one person
SHARE_OF_FILES = 0.75  # the rest are for the webhook, calls to Telegram and the page's files


class MiniApp:
    def __init__(
        self, url: str, token: str, core: Core, games: AppGames, throttle: Throttle
    ) -> None:
        self._base = urlsplit(url).path.rstrip("/")
        self._token = token
        self._core = core
        self._reads = SharedReads(core)
        self._games = games
        self._throttle = throttle
        self.assets = Assets(url, games, core.default_locale, throttle.is_on)
        self._sockets: set[Socket] = set()
        self._room = int(open_files.limit() * SHARE_OF_FILES)
        self._next_warning = 0.0
        self._sessions: dict[str, set[Session]] = {}  # by user, as a signal names them
        self._signals = Subscriber(core.store, self._heard)

    def add_to(self, server: web.Application) -> None:
        for path in {self._base or "/", f"{self._base}/"}:
            server.router.add_get(path, self.assets.page)
        server.router.add_get(f"{self._base}/socket", self._serve)
        server.router.add_get(self._base + "/{release:[0-9a-f]+}/{path:.+}", self.assets.file)
        server.on_shutdown.append(self._close_sockets)
        server.on_cleanup.append(lambda _: self._signals.close())

    async def _close_sockets(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close(Close.TRY_AGAIN) for socket in self._sockets))

    def _heard(self, user: str) -> None:
        for session in self._sessions.get(user, ()):
            session.changed.set()

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        socket, code = Socket(request, self._core.clock), Close.TRY_AGAIN
        await socket.open()
        if len(self._sockets) >= self._room:
            await self._turn_away(socket)
            return socket.response
        self._sockets.add(socket)
        metrics.APP_SOCKETS.inc()
        try:
            await self._attend(socket, *await self._greet(socket))
        except* ClosingError as errors:
            code = next(e.code for e in errors.exceptions if isinstance(e, ClosingError))
        except* StoreAwayError:
            pass  # the workers report it
        except* Exception:
            log.exception("a socket failed")
        finally:
            self._sockets.discard(socket)
            metrics.APP_SOCKETS.dec()
            await socket.close(code)
        return socket.response

    async def _turn_away(self, socket: Socket) -> None:
        if (now := self._core.clock()) >= self._next_warning:
            self._next_warning = now + MINUTE
            log.warning(
                "the Mini App is full: raise the hard limit on open files, or add a replica",
                sockets=self._room,
                open_files=open_files.limit(),
            )
        await socket.close(Close.FULL)

    async def _greet(self, socket: Socket) -> tuple[Launch, str]:
        hello = await socket.receive(HELLO_SECONDS)
        if not isinstance(hello, Hello):
            raise ClosingError(Close.FORGED)
        if hello.release != self.assets.release:
            raise ClosingError(Close.OUTDATED)
        return sign_in(self._token, hello.launch, self._core.clock()), hello.table

    async def _attend(self, socket: Socket, launch: Launch, table_id: str) -> None:
        user = str(launch.actor.id)
        own = self._sessions.setdefault(user, set())
        if len(own) >= MOST_SOCKETS:
            raise ClosingError(Close.TOO_MANY)
        session = Session(self._core, self._reads, self._games, self._throttle, socket, launch)
        own.add(session)
        self._signals.add(user)
        try:
            await session.run(table_id)
        finally:
            own.discard(session)
            if not own:
                del self._sessions[user]
                self._signals.remove(user)
            await session.leave()
