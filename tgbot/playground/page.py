"""The playground's web server."""

import asyncio
import html
import json
import mimetypes
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.resources import files

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from tgbot.playground.actions import ACTIONS, ActionError
from tgbot.playground.loopback import serve
from tgbot.playground.scene import InviteGuests, Scene
from tgbot.playground.telegram import Telegram
from tgbot.support.i18n import translator_for

_STATIC = files(__package__) / "static"
_ASSET_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-src http://127.0.0.1:*; "
    "base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_REQUEST_BYTES = 32 * 1024 * 1024  # a file goes in base64, and the bot takes up to 20 MB
_FRAME_SECONDS = 0.02  # one move repaints several chats; the page gets them together


class Playground:
    url: str  # the page

    def __init__(self, telegram: Telegram, locale: str) -> None:
        self.telegram = telegram
        telegram.profile.has_main_web_app = True
        self._scene = Scene(telegram, translator_for(locale))
        self._begun = False

    async def begin(self, invite_guests: InviteGuests | None = None) -> None:
        """Adds the bot to the group. Call it once the bot has registered its webhook."""
        self._scene.invite_guests = invite_guests
        self.telegram.add_bot(self._scene.group, by=self._scene.players[0]).send()
        self._begun = True

    def _application(self) -> web.Application:
        app = web.Application(middlewares=[_only_own_page], client_max_size=_REQUEST_BYTES)
        app.on_response_prepare.append(_add_headers)
        app.router.add_get("/", self._index)
        app.router.add_get(r"/static/{name:[a-z]+}.{kind:css|js|svg}", _asset)
        app.router.add_get("/healthz", self._health)
        app.router.add_get("/scene", self._stream_scene)
        app.router.add_get("/files/{id}", self._file)
        app.router.add_post("/deeds", self._do)
        return app

    async def _index(self, _: web.Request) -> web.Response:
        tr = self._scene.tr
        template = (_STATIC / "index.html").read_text(encoding="utf-8")
        page = re.sub(
            r"\{\{([\w-]+)\}\}",
            lambda slot: html.escape(tr(slot[1])),
            template.replace("{{locale}}", tr.locale),
        )
        return web.Response(text=page, content_type="text/html")

    async def _health(self, _: web.Request) -> web.Response:
        return web.Response(text="ok") if self._begun else web.Response(text="starting", status=503)

    async def _stream_scene(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        shown = ""

        def news() -> str | None:
            scene = json.dumps(self._scene.snapshot())
            return scene if scene != shown else None

        with suppress(ConnectionError):
            while True:
                shown = await self.telegram.until(news, within=None)
                await response.write(f"retry: 1000\ndata: {shown}\n\n".encode())
                await asyncio.sleep(_FRAME_SECONDS)
        return response

    async def _file(self, request: web.Request) -> web.Response:
        file = self.telegram.world.files.get(request.match_info["id"])
        if file is None:
            raise web.HTTPNotFound
        kind = mimetypes.guess_type(file.name)[0]
        # As an attachment, an uploaded page cannot run here; an <img> still shows a photo.
        headers = {"Content-Disposition": "attachment"}
        return web.Response(body=file.content, content_type=kind, headers=headers)

    async def _do(self, request: web.Request) -> web.Response:
        try:
            answer = await ACTIONS.validate_json(await request.read()).do(self._scene)
        except ValidationError as error:
            mistake = error.errors()[0]
            field = ".".join(map(str, mistake["loc"])) or "body"
            raise web.HTTPBadRequest(text=f"{field}: {mistake['msg']}") from None
        except ActionError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        return web.json_response(answer and answer._asdict())


async def _asset(request: web.Request) -> web.Response:
    name, kind = request.match_info["name"], request.match_info["kind"]
    asset = _STATIC / f"{name}.{kind}"
    if not asset.is_file():
        raise web.HTTPNotFound
    return web.Response(body=asset.read_bytes(), content_type=_ASSET_TYPES[kind], charset="utf-8")


@web.middleware
async def _only_own_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site can make a browser call loopback, directly or by rebinding its own name."""
    host = request.headers.get("Host", "")
    if not _OWN_HOST.fullmatch(host):
        raise web.HTTPForbidden(text="Open the playground at 127.0.0.1 or localhost")
    if request.headers.get("Origin") not in (None, f"http://{host}"):
        raise web.HTTPForbidden(text="The playground answers only its own page")
    return await handler(request)


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


@asynccontextmanager
async def open_playground(port: int, locale: str) -> AsyncIterator[Playground]:
    """Starts the stand-in and serves the page. A busy port raises OSError."""
    async with Telegram() as telegram:
        playground = Playground(telegram, locale)
        async with serve(playground._application(), port) as url:
            playground.url = f"{url}/"
            yield playground
