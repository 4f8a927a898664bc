"""The HTTP face of the bot: the webhook and /healthz."""

import hmac
from collections.abc import Callable
from urllib.parse import unquote, urlsplit

from aiohttp import web

from tgbot import metrics
from tgbot.chat.handlers.processor import UpdateProcessor
from tgbot.json_depth import load_json
from tgbot.service.settings import Settings
from tgbot.store import Store, StoreAwayError

MOST_BYTES = 1024 * 1024
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


def _unavailable(why: str) -> web.Response:
    return web.Response(status=503, text=why, headers={"Retry-After": "1"})


def application(
    settings: Settings, store: Store, processor: UpdateProcessor, ailment: Callable[[], str | None]
) -> web.Application:
    secret = settings.secret.encode()

    async def health(_: web.Request) -> web.Response:
        if why := ailment():
            return _unavailable(why)
        try:
            await store.ping()
        except StoreAwayError:
            return _unavailable("Redis is away")
        return web.Response(text="ok")

    async def webhook(request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, secret):
            return web.Response(status=401, text="wrong secret")
        if (request.content_length or 0) > MOST_BYTES:
            return web.Response(status=413, text="the body is over 1 MB")
        try:
            update = load_json(await request.read())
        except ValueError as error:
            return web.Response(status=400, text=f"not JSON: {error}")
        except ConnectionError:
            return web.Response(status=400, text="the body was cut short")
        if not (isinstance(update, dict) and "update_id" in update):
            return web.Response(status=400, text="an update is a JSON object with an update_id")
        try:
            answer = await processor.receive(update)
        except StoreAwayError:
            metrics.UPDATES.labels("deferred").inc()
            return _unavailable("Redis is away")
        if answer is None:
            return web.Response()
        return web.json_response(
            {"method": answer.__api_method__, **answer.model_dump(exclude_none=True)}
        )

    app = web.Application(client_max_size=MOST_BYTES + 1)
    app.router.add_get("/healthz", health)
    if settings.webhook_url:
        app.router.add_post(unquote(urlsplit(settings.webhook_url).path) or "/", webhook)
    return app
