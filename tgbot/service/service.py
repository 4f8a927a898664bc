"""Wires the parts together, starts them, and stops them in order."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import structlog
from aiogram import Bot
from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from tgbot.chat.client import session_of
from tgbot.chat.delivery.pacing import Pacing
from tgbot.chat.delivery.worker import DeliveryWorker
from tgbot.chat.front_end import ChatFrontEnd
from tgbot.chat.handlers.processor import UpdateProcessor
from tgbot.chat.methods import GetMe
from tgbot.chat.renderer import Renderer
from tgbot.chat.roles import ask_role
from tgbot.chat.screens.app_links import AppLinks
from tgbot.chat.workshop.jobs import WorkshopJobs
from tgbot.decks import DeckError, load_editions
from tgbot.decks.art_folder import with_art
from tgbot.games import GAMES
from tgbot.games.spec import AnySpec
from tgbot.miniapp.front_end import AppFrontEnd
from tgbot.miniapp.server import MiniApp
from tgbot.nights.organizer import NightOrganizer
from tgbot.nights.venue import NightRules
from tgbot.service.polling import Poller
from tgbot.service.registration import (
    call_with_retry,
    claim_updates,
    monitor_token_and_clock,
    publish_menu_button,
    publish_profile,
)
from tgbot.service.settings import Settings, StartError
from tgbot.service.sheet_process import in_subprocess
from tgbot.service.storage import connected
from tgbot.service.web import application, new_application
from tgbot.store import Store, StoreAwayError, signals
from tgbot.store.health import is_login_refused
from tgbot.support.clock import Clock
from tgbot.support.throttle import Throttle
from tgbot.support.worker import Worker
from tgbot.tables.deck_registry import DeckRegistry
from tgbot.tables.model.actor import Role
from tgbot.tables.timer_worker import TimerWorker
from tgbot.tables.unit_of_work import Core, Membership
from tgbot.tables.venues import VENUES

log = structlog.get_logger()

UPDATE_SECONDS = 5  # for the updates in hand at a stop


@dataclass
class Service:
    settings: Settings
    bot: Bot
    username: str
    core: Core
    processor: UpdateProcessor
    delivery: DeliveryWorker
    timers: TimerWorker
    sheets: WorkshopJobs
    mini_app: MiniApp | None
    ready: bool = False

    def ailment(self) -> str | None:
        if session_of(self.bot).token_refused:
            return "Telegram refuses BOT_TOKEN: it has been revoked"
        return None if self.ready else "starting or stopping"


def _pacing(settings: Settings) -> Pacing:
    return Pacing(settings.private_chat_interval, settings.group_chat_interval)


async def _unasked(group: int, user: int) -> Role:
    return Role.UNKNOWN


def core_of(
    settings: Settings,
    store: Store,
    membership: Membership = _unasked,
    clock: Clock = time.time,
    games: Mapping[str, AnySpec] = GAMES,
) -> Core:
    try:
        editions = load_editions(games.values(), settings.deck_dir)
    except DeckError as error:
        first = str(error).splitlines()[0]
        raise StartError(f"DECK_DIR: {first} (`stolyk deck check` lists every mistake)") from None
    editions, faults = with_art(games.values(), editions, settings.deck_dir)
    for fault in faults:
        log.warning("a picture in DECK_DIR is left out", cause=str(fault))
    chat = ChatFrontEnd(_pacing(settings).merge_seconds)
    return Core(
        store=store,
        decks=DeckRegistry(store, editions, clock, settings.art_store_mb * 1024**2),
        front_ends=[chat, AppFrontEnd()] if settings.app_url else [chat],
        venues=VENUES | {"night": NightRules},
        organizers=[NightOrganizer()],
        membership=membership,
        clock=clock,
        default_locale=settings.default_locale,
        default_timezone=settings.timezone,
        turn_seconds=settings.turn_seconds,
        throw_in_seconds=settings.throw_in_seconds,
        computer_delay=settings.computer_delay,
        deck_uploads=settings.deck_uploads,
        allowed_groups=settings.allowed_groups,
    )


@asynccontextmanager
async def assembled(
    settings: Settings,
    clock: Clock = time.time,
    games: Mapping[str, AnySpec] = GAMES,
    store: Store | None = None,
) -> AsyncIterator[Service]:
    """The bot with its workers not yet started. With no store and no Redis, it keeps nothing."""
    async with AsyncExitStack() as stack:
        store = store or await stack.enter_async_context(connected(settings.redis, settings.bot_id))
        bot = await stack.enter_async_context(settings.connect(clock))
        core = core_of(settings, store, partial(ask_role, bot), clock, games)
        me = await call_with_retry(bot, GetMe())
        throttle, mini_app, links = Throttle(settings.user_rate_limit, clock), None, None
        if settings.app_url:
            shown = [id for id, spec in games.items() if spec.board]
            links = AppLinks(settings.app_url, bool(me.has_main_web_app), shown)
            link_to = partial(links.to_share, me.username)
            mini_app = MiniApp(settings.app_url, settings.token, core, games, throttle, link_to)
        renderer = Renderer(games, core.decks, me.username, links, core.turn_seconds)
        sheets = WorkshopJobs(core, bot, in_subprocess)
        stack.push_async_callback(sheets.close)
        yield Service(
            settings=settings,
            bot=bot,
            username=me.username,
            core=core,
            processor=UpdateProcessor(core, bot, renderer, throttle, sheets),
            delivery=DeliveryWorker(core, bot, renderer, _pacing(settings)),
            timers=TimerWorker(core),
            sheets=sheets,
            mini_app=mini_app,
        )


@asynccontextmanager
async def listening(service: Service) -> AsyncIterator[None]:
    settings = service.settings
    public = application(settings, service.core.store, service.processor, service.ailment)
    if service.mini_app:
        service.mini_app.add_to(public)
    apps = {("PORT", settings.port): public}
    if settings.metrics_port:
        metrics = apps["METRICS_PORT", settings.metrics_port] = new_application()
        metrics.router.add_get("/metrics", make_aiohttp_handler())
    async with AsyncExitStack() as stack:
        for (name, port), app in apps.items():
            runner = web.AppRunner(app, access_log=None, shutdown_timeout=UPDATE_SECONDS)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            try:
                await web.TCPSite(runner, settings.host, port).start()
            except OSError as error:
                where = f"{settings.host}:{port}"
                raise StartError(
                    f"HOST, {name}: cannot listen on {where}: {error.strerror}"
                ) from None
        yield


@asynccontextmanager
async def running(
    settings: Settings, store: Store | None = None, *, take_over: bool = False
) -> AsyncIterator[Service]:
    """The whole bot. On the way out it drains, and leaves the webhook registered."""
    async with AsyncExitStack() as stack:
        service = await stack.enter_async_context(assembled(settings, store=store))
        store = service.core.store
        try:
            await store.ping()
        except StoreAwayError as error:
            if is_login_refused(error):
                raise StartError("REDIS_URL: Redis refuses its user or password") from None
            log.warning("REDIS_URL: no answer yet; updates wait for it", cause=str(error))

        # Overdue timers go first, or a group would spend its paced call on an old state.
        with suppress(TimeoutError, StoreAwayError):
            async with asyncio.timeout(1):
                await service.timers.catch_up()

        # Stopped in reverse: no new updates, then no new moves, then the last repaints.
        stack.push_async_callback(_last_repaints, service.delivery)
        for worker in (service.delivery, service.timers):
            stack.push_async_callback(asyncio.wait, [asyncio.create_task(worker.run())])
            stack.callback(worker.stop)
        stack.push_async_callback(_woken_by_signals(store, service.delivery, service.timers).close)
        await stack.enter_async_context(listening(service))
        await claim_updates(service.bot, settings, take_over=take_over)

        chores = [publish_profile(service.bot, store, settings.default_locale)]
        chores += [publish_menu_button(service.bot, settings), monitor_token_and_clock(service.bot)]
        if not settings.webhook_url:
            chores.append(Poller(service.bot, service.processor).run())
        for task in map(asyncio.create_task, chores):
            stack.push_async_callback(asyncio.wait, [task])
            stack.callback(task.cancel)

        # No tap should wait while the collector walks all that the start has made.
        gc.freeze()
        gc.set_threshold(20_000)
        service.ready = True
        try:
            yield service
        finally:
            service.ready = False


def _woken_by_signals(store: Store, *workers: Worker) -> signals.Subscriber:
    def heard(topic: str, _payload: bytes) -> None:
        for worker in workers if topic == signals.WORK else ():
            worker.poll_soon()

    subscriber = signals.Subscriber(store, heard)
    subscriber.add(signals.WORK)
    subscriber.add(signals.PULSE)
    return subscriber


async def _last_repaints(delivery: DeliveryWorker) -> None:
    try:
        async with asyncio.timeout(2):
            await delivery.catch_up()
    except (TimeoutError, StoreAwayError):
        log.info("some repaints are left for the next process")
