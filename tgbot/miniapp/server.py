"""The Mini App's routes, and the sockets that this process serves."""

import asyncio
from collections import Counter
from urllib.parse import urlsplit

import structlog
from aiohttp import web

from tgbot.miniapp.assets import FOR_GOOD, Assets
from tgbot.miniapp.game_board import AppGames
from tgbot.miniapp.launch import Launch, sign_in
from tgbot.miniapp.lobby import LinkTo
from tgbot.miniapp.reads import SharedReads
from tgbot.miniapp.requests import Hello
from tgbot.miniapp.rooms import Rooms
from tgbot.miniapp.session import Session, Shared
from tgbot.miniapp.socket import HELLO_SECONDS, Close, ClosingError, Socket
from tgbot.miniapp.topics import Topics
from tgbot.store import StoreAwayError
from tgbot.support import metrics, open_files
from tgbot.support.clock import MINUTE
from tgbot.support.throttle import Throttle
from tgbot.support.timezones import zone_named
from tgbot.tables.unit_of_work import Core

log = structlog.get_logger()

MOST_SOCKETS = 5  # for one person
REACTIONS_A_SECOND = 0.5  # from one person, in bursts of 5
SHARE_OF_FILES = 0.75  # the rest are for the webhook, calls to Telegram and the page's files


class MiniApp:
    def __init__(
        self, url: str, token: str, core: Core, games: AppGames, throttle: Throttle, link_to: LinkTo
    ) -> None:
        self._base = urlsplit(url).path.rstrip("/")
        self._token = token
        self._core = core
        self._signals = Topics(core.store)
        rooms = Rooms(core, SharedReads(core), games, self._signals)
        self._shared = Shared(rooms, throttle, Throttle(REACTIONS_A_SECOND, core.clock), link_to)
        self.assets = Assets(url, games, core.default_locale, throttle.is_on)
        self._sockets: set[Socket] = set()
        self._room = int(open_files.limit() * SHARE_OF_FILES)
        self._next_warning = 0.0
        self._sessions: Counter[int] = Counter()  # by user

    def add_to(self, server: web.Application) -> None:
        for path in {self._base or "/", f"{self._base}/"}:
            server.router.add_get(path, self.assets.page)
        server.router.add_get(f"{self._base}/socket", self._serve)
        server.router.add_get(self._base + "/art/{hash:[0-9a-f]{16}}.webp", self._art)
        server.router.add_get(self._base + "/{release:[0-9a-f]+}/{path:.+}", self.assets.file)
        server.on_shutdown.append(self._close_sockets)
        server.on_cleanup.append(lambda _: self._signals.close())

    async def _art(self, request: web.Request) -> web.Response:
        """To anyone who has its hash, which only those who are shown its card are told."""
        name = request.match_info["hash"]
        try:
            image = (await self._core.decks.art.images([name])).get(name)
        except StoreAwayError:
            raise web.HTTPServiceUnavailable from None
        if not image:
            raise web.HTTPNotFound
        headers = {"Cache-Control": FOR_GOOD, "X-Content-Type-Options": "nosniff"}
        return web.Response(body=image, content_type="image/webp", headers=headers)

    async def _close_sockets(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close(Close.TRY_AGAIN) for socket in self._sockets))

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
        launch = sign_in(self._token, hello.launch, self._core.clock())
        return launch._replace(zone=zone_named(hello.zone)), hello.table

    async def _attend(self, socket: Socket, launch: Launch, address: str) -> None:
        user = launch.actor.id
        if self._sessions[user] >= MOST_SOCKETS:
            raise ClosingError(Close.TOO_MANY)
        session = Session(self._shared, socket, launch)
        self._sessions[user] += 1
        try:
            await session.run(address)
        finally:
            self._sessions[user] -= 1
            if not self._sessions[user]:
                del self._sessions[user]
            await session.leave()
