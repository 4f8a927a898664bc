"""The HTTP face of the bot: the webhook and /healthz."""

import hmac
import time
from collections.abc import Callable
from urllib.parse import unquote, urlsplit

import structlog
from aiohttp import web

from tgbot.chat.handlers.processor import UpdateProcessor
from tgbot.service.settings import Settings
from tgbot.store import Store, StoreAwayError
from tgbot.store.health import try_write
from tgbot.support import metrics
from tgbot.support.json_depth import load_json
from tgbot.support.throttle import Throttle

log = structlog.get_logger()

MOST_BYTES = 1024 * 1024
TRIAL_SECONDS = 20
SILENT_SECONDS = 10  # for a connection to ask something; aiohttp's own default is an hour
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


def _unavailable(why: str) -> web.Response:
    return web.Response(status=503, text=why, headers={"Retry-After": "1"})


def new_application() -> web.Application:
    return web.Application(
        client_max_size=MOST_BYTES + 1, handler_args={"keepalive_timeout": SILENT_SECONDS}
    )


def application(
    settings: Settings, store: Store, processor: UpdateProcessor, ailment: Callable[[], str | None]
) -> web.Application:
    secret, logged = settings.secret.encode(), ""
    trials = Throttle(1 / TRIAL_SECONDS, time.monotonic)

    def not_stored(error: StoreAwayError) -> web.Response:
        nonlocal logged
        if logged != error.ailment:
            logged = error.ailment
            log.warning(f"updates cannot be stored: {logged}", cause=str(error))
        return _unavailable(error.ailment)

    async def health(_: web.Request) -> web.Response:
        nonlocal logged
        if why := ailment():
            return _unavailable(why)
        try:
            # A proxy asks every second, and the pulse has most often just shown the answer.
            if logged or store.write_fault or not store.has_pulse or trials.allows(0):
                await try_write(store, time.time())
        except StoreAwayError as error:
            return not_stored(error)
        logged = ""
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
        except StoreAwayError as error:
            metrics.UPDATES.labels("deferred").inc()
            return not_stored(error)
        if answer is None:
            return web.Response()
        return web.json_response(
            {"method": answer.__api_method__, **answer.model_dump(exclude_none=True)}
        )

    app = new_application()
    app.router.add_get("/healthz", health)
    if settings.webhook_url:
        app.router.add_post(unquote(urlsplit(settings.webhook_url).path) or "/", webhook)
    return app
