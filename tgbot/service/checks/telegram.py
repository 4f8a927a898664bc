"""The token, the right to join groups, and the webhook as Telegram sees it."""

from collections.abc import AsyncIterator, Iterator
from datetime import UTC, datetime

from aiogram.exceptions import TelegramNotFound, TelegramRetryAfter, TelegramUnauthorizedError

from tgbot.chat.client import CALL_ERRORS, session_of
from tgbot.chat.failures import cause_of
from tgbot.chat.methods import GetMe, GetMenuButton, GetWebhook, Me, Webhook
from tgbot.service.checks.app import check_app
from tgbot.service.checks.finding import Finding, fault, fine, note
from tgbot.service.checks.trial import try_chat
from tgbot.service.settings import Settings, StartError

_LONG_BACKLOG = 100

# By what Telegram's error contains, in lower case.
_DELIVERY_FIXES = {
    "401": "Give every replica the same WEBHOOK_SECRET, and restart them.",
    "404": "Have the proxy pass the path of WEBHOOK_URL on unchanged.",
    "502": "Start the bot, and point the proxy at its HOST and PORT.",
    "503": "The bot is down or cannot reach Redis: read its log.",
    "ssl": "Give the domain a valid certificate: read the proxy's log.",
    "resolve": "Point the domain's DNS record at this server.",
}
_ANY_DELIVERY_FIX = "Check that the bot and the proxy run, and that the firewall lets Telegram in."


async def check_telegram(settings: Settings, chat: int | None) -> AsyncIterator[Finding]:
    if not settings.bot_token:
        yield fault(
            "BOT_TOKEN: not set, so `stolyk run` opens the playground",
            "Send /newbot to @BotFather, and put the token in .env.",
        )
        return
    try:
        async with settings.connect() as bot:
            me, webhook = await bot(GetMe()), await bot(GetWebhook())
            for finding in _set_up(settings, me, webhook, session_of(bot).skew):
                yield finding
            if settings.app_url_warning:
                yield note(settings.app_url_warning, "Serve the app over https.")
            if settings.app_url:
                async for finding in check_app(settings.app_url, me, await bot(GetMenuButton())):
                    yield finding
            if chat is not None:
                async for finding in try_chat(bot, chat, settings):
                    yield finding
    except StartError as error:
        yield fault(str(error), "Correct it in .env or the environment.")
    except CALL_ERRORS as error:
        yield _unanswered(error)


def _set_up(settings: Settings, me: Me, webhook: Webhook, skew: float) -> Iterator[Finding]:
    where = " in the test environment" if settings.telegram_test else ""
    yield fine(f"BOT_TOKEN: belongs to @{me.username}{where}")
    if skew:
        way = "ahead of" if skew > 0 else "behind"
        yield note(f"Clock: {abs(skew):.0f} s {way} Telegram's", "Turn on NTP on this machine.")
    if me.can_join_groups is not False:
        yield fine("Groups: the bot may join them")
    else:
        yield fault(
            "Groups: the bot may not join them",
            "Send /setjoingroups to @BotFather, and choose Enable.",
        )
    yield _address(settings.webhook_url, webhook.url)
    yield from _delivery(webhook)


def _unanswered(error: Exception) -> Finding:
    if isinstance(error, TelegramUnauthorizedError | TelegramNotFound):
        return fault("BOT_TOKEN: Telegram refuses it", "Send /token to @BotFather, and copy it.")
    if isinstance(error, TelegramRetryAfter):
        return fault("Telegram: too many requests", f"Try again in {error.retry_after} s.")
    return fault(
        f"Telegram: no answer: {cause_of(error)}",
        "Check this machine's network, and any proxy or TELEGRAM_API_URL that is set.",
    )


def _address(wanted: str | None, registered: str) -> Finding:
    if registered == (wanted or ""):
        return fine(f"Webhook: {registered or 'none, so the bot polls'}")
    if not wanted:
        return fault(
            f"WEBHOOK_URL: not set, but Telegram posts to {registered}",
            "Set it, or run `stolyk run --take-over` to poll instead.",
        )
    return fault(
        f"WEBHOOK_URL: is {wanted}, but Telegram has {registered or 'none'}",
        "Start or restart the bot, which registers it. Stop any other copy with this token.",
    )


def _delivery(webhook: Webhook) -> Iterator[Finding]:
    waiting = webhook.pending_update_count
    backlog = f"Updates waiting at Telegram: {waiting}"
    if waiting < _LONG_BACKLOG:
        yield fine(backlog)
    else:
        yield fault(backlog, "Start the bot. If it runs, read its log, or add a replica.")
    if not (webhook.last_error_message and webhook.last_error_date):
        return
    when, cause = datetime.fromtimestamp(webhook.last_error_date, UTC), webhook.last_error_message
    error = f"Telegram's last error, at {when:%Y-%m-%d %H:%M} UTC: {cause}"
    fixes = (fix for sign, fix in _DELIVERY_FIXES.items() if sign in cause.lower())
    fix = next(fixes, _ANY_DELIVERY_FIX)
    # Telegram goes on reporting an error after delivery has recovered.
    yield fault(error, fix) if waiting else note(error, f"Nothing waits now. If it returns: {fix}")
