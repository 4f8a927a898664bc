"""Tells Telegram where the webhook is, and how to present the bot in each language."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeVar

import structlog
from aiogram import Bot
from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import (
    DeleteWebhook,
    SetChatMenuButton,
    SetMyCommands,
    SetMyDescription,
    SetMyShortDescription,
    SetWebhook,
    TelegramMethod,
)
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    MenuButtonCommands,
    MenuButtonWebApp,
    WebAppInfo,
)

from tgbot.chat.client import CALL_ERRORS, session_of
from tgbot.chat.failures import cause_of
from tgbot.chat.handlers.parsing import UPDATE_KINDS
from tgbot.chat.methods import GetMe, GetMenuButton, GetWebhook
from tgbot.chat.screens import welcome
from tgbot.service.settings import Settings, StartError
from tgbot.store import Store, StoreAwayError
from tgbot.support.clock import MINUTE
from tgbot.support.i18n import LOCALES, translator_for

log = structlog.get_logger()

T = TypeVar("T")

ATTEMPTS = 6
MONITOR_SECONDS = 30


async def call_with_retry(bot: Bot, method: TelegramMethod[T]) -> T:
    """A call that the start needs: passing trouble is waited out, the rest is a StartError."""
    name = method.__api_method__
    attempt = 0
    while True:
        attempt += 1
        try:
            return await bot(method)
        except (TelegramUnauthorizedError, TelegramNotFound):
            raise StartError(
                "BOT_TOKEN: Telegram refuses it. Copy it again from @BotFather"
            ) from None
        except TelegramBadRequest as error:
            setting = "WEBHOOK_URL: " if isinstance(method, SetWebhook) else ""
            raise StartError(f"{setting}Telegram refuses {name}: {error.message}") from None
        except CALL_ERRORS as error:
            # Replicas that start together meet here, with a 429 or a 409.
            limited = isinstance(error, TelegramRetryAfter)
            if attempt >= ATTEMPTS and not limited:
                raise StartError(
                    f"Telegram does not answer {name}: {cause_of(error)}. "
                    "Check the network, any proxy and TELEGRAM_API_URL"
                ) from None
            await asyncio.sleep(getattr(error, "retry_after", 0.1 * 2**attempt))


async def claim_updates(bot: Bot, settings: Settings, *, take_over: bool) -> None:
    """Pending updates are never dropped."""
    if settings.webhook_url:
        # Always set, never compared: Telegram does not tell which secret it holds.
        request = SetWebhook(
            url=settings.webhook_url, secret_token=settings.secret, allowed_updates=UPDATE_KINDS
        )
        await call_with_retry(bot, request)
    elif (await call_with_retry(bot, GetWebhook())).url:
        if not take_over:
            raise StartError(
                "WEBHOOK_URL: not set, but this bot has a webhook, so it may be live elsewhere. "
                "Set it, or run `stolyk run --take-over` to poll instead"
            )
        await call_with_retry(bot, DeleteWebhook())


def _profile(default_locale: str) -> Iterator[TelegramMethod[Any]]:
    for language in (None, *LOCALES):
        tr = translator_for(language or default_locale)
        for private in (True, False):
            menu = welcome.commands(tr, private=private)
            yield SetMyCommands(
                commands=[
                    BotCommand(command=name, description=text) for name, text in menu.items()
                ],
                scope=BotCommandScopeAllPrivateChats()
                if private
                else BotCommandScopeAllGroupChats(),
                language_code=language,
            )
        yield SetMyDescription(description=tr("bot-description"), language_code=language)
        yield SetMyShortDescription(short_description=tr("bot-about"), language_code=language)


async def publish_profile(bot: Bot, store: Store, default_locale: str) -> None:
    """One replica does it for all that start within a minute. The bot works without it."""
    try:
        if await store.try_lock("present", MINUTE):
            for request in _profile(default_locale):
                await call_with_retry(bot, request)
    except (StartError, StoreAwayError) as error:
        log.warning("the command menus are not up to date", cause=str(error))


async def publish_menu_button(bot: Bot, settings: Settings) -> None:
    """With no app, only a button that this bot has set is taken away: it may be the owner's own."""
    try:
        if settings.app_url:
            label = translator_for(settings.default_locale)("app-page.title")
            button = MenuButtonWebApp(text=label, web_app=WebAppInfo(url=settings.app_url))
            await call_with_retry(bot, SetChatMenuButton(menu_button=button))
        elif (await call_with_retry(bot, GetMenuButton())).text in (
            translator_for(locale)("app-page.title") for locale in LOCALES
        ):
            await call_with_retry(bot, SetChatMenuButton(menu_button=MenuButtonCommands()))
    except StartError as error:
        log.warning("the menu button is not up to date", cause=str(error))


async def monitor_token_and_clock(bot: Bot) -> None:
    """With a revoked token or a wrong clock, the bot might never make the call that shows it."""
    session, refused, skew = session_of(bot), False, 0.0
    while True:
        if session.token_refused and not refused:
            log.error("BOT_TOKEN has been revoked: get a new one from @BotFather, and restart")
        if session.skew not in (0, skew):
            log.warning("this machine's clock differs from Telegram's", seconds_ahead=session.skew)
        refused, skew = session.token_refused, session.skew
        await asyncio.sleep(MONITOR_SECONDS)
        with suppress(*CALL_ERRORS):
            await bot(GetMe())
