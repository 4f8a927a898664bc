"""`stolyk run`: the bot, or without a token the playground."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any

import structlog
import typer
from pydantic import SecretStr

from tgbot.service.logs import masked, set_up_logs
from tgbot.service.service import running
from tgbot.service.settings import Settings, StartError, load_settings
from tgbot.service.storage import own_store
from tgbot.support import open_files
from tgbot.support.i18n import translator_for

log = structlog.get_logger()


def run(take_over: bool) -> None:
    try:
        settings = load_settings()
        set_up_logs(settings)
        open_files.raise_limit()
        run_loop(_serve(settings, take_over) if settings.bot_token else _play(settings))
    except StartError as error:
        typer.echo(masked(str(error)), err=True)
        raise typer.Exit(1) from None


def run_loop(main: Coroutine[Any, Any, None]) -> None:
    factory: Callable[[], asyncio.AbstractEventLoop] | None = None
    if sys.platform != "win32":
        import uvloop

        factory = uvloop.new_event_loop
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=factory) as runner:
        runner.run(main)


async def _until_stopped() -> None:
    stopped = asyncio.Event()
    # Windows has no such handlers; there Ctrl+C cancels the task, which drains as well.
    with suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    await stopped.wait()


async def _serve(settings: Settings, take_over: bool) -> None:
    if settings.app_url_warning:
        log.warning(settings.app_url_warning)
    async with (
        own_store(settings) as store,
        running(settings, store, take_over=take_over) as service,
    ):
        mode = "webhook" if settings.webhook_url else "polling"
        log.info("serving", bot=service.username, mode=mode, host=settings.host, port=settings.port)
        await _until_stopped()
        log.info("stopping")


async def _play(settings: Settings) -> None:
    from tgbot.cli.guests import Guests
    from tgbot.playground import open_playground

    async with AsyncExitStack() as stack:
        try:
            playground = await stack.enter_async_context(
                open_playground(settings.port, settings.default_locale)
            )
        except OSError as error:
            raise StartError(f"PORT: cannot listen on {settings.port}: {error.strerror}") from None
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        # Whatever .env says, the playground has a Telegram and a store of its own.
        own = {
            "bot_token": SecretStr(playground.telegram.token),
            "telegram_api_url": playground.telegram.url,
            "webhook_url": f"http://127.0.0.1:{port}/telegram",
            "app_url": f"http://127.0.0.1:{port}/app",
            "host": "127.0.0.1",
            "port": port,
            "redis_url": None,
            "allowed_groups": frozenset(),
            "telegram_test": False,
            "no_proxy": "*",
        }
        service = await stack.enter_async_context(running(settings.model_copy(update=own)))
        guests = Guests(service.core, playground.telegram, translator_for(settings.default_locale))
        stack.callback(asyncio.create_task(guests.run()).cancel)
        await playground.begin(guests.invite)
        typer.echo(f"No BOT_TOKEN, so this is the playground: {playground.url}")
        typer.echo("Its games and stats end with this process. Ctrl+C stops it.")
        await _until_stopped()
