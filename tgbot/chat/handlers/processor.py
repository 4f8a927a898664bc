"""Takes each update, however it came, through its handler and into Redis."""

from functools import partial
from typing import Any

import structlog
from aiogram import Bot, Router
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, ChatMemberUpdated, Message

from tgbot.chat.client import session_of
from tgbot.chat.delivery import queue, resend
from tgbot.chat.handlers import (
    card_art,
    deck,
    double_tap,
    gate,
    guide,
    hand,
    history,
    hosting,
    invitations,
    leaving,
    membership,
    night_leaving,
    nights,
    opening,
    other_games,
    preferences,
    reference,
    seating,
    solo,
    spectating,
)
from tgbot.chat.handlers.context import UpdateContext
from tgbot.chat.handlers.parsing import Event, Incoming, parse_update
from tgbot.chat.renderer import Renderer
from tgbot.chat.screens.screen import Screen
from tgbot.chat.workshop.jobs import WorkshopJobs
from tgbot.narration.naming import html
from tgbot.store import RepeatedUpdateError, StoreAwayError, UnreadableError
from tgbot.support import metrics
from tgbot.support.clock import HOUR, MINUTE
from tgbot.support.i18n import known_locale, translator_for
from tgbot.support.throttle import Throttle
from tgbot.tables.model.language import locale_for
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.unit_of_work import Core, UnitOfWork, report_unreadable

log = structlog.get_logger()

# Holds no state, so every service in a process can share it. Moves come first, being the most.
ROUTER = Router()
ROUTER.include_routers(
    *(m.router for m in (hand, membership, nights, night_leaving, other_games)),
    *(m.router for m in (opening, solo, invitations, seating, hosting)),
    *(m.router for m in (leaving, preferences, history, reference, card_art, deck, spectating)),
    guide.router,  # it takes whatever is left
)
# Not a lobby or settings, where quick taps are meant and each can be undone.
_LEAVING = leaving, night_leaving, other_games
for _guarded in (opening, invitations, hosting, *_LEAVING, history, reference, card_art, deck):
    _guarded.router.callback_query.middleware(double_tap.guard)

COMMAND_SECONDS = 15 * MINUTE  # an older one waited out an outage, and its moment has passed
# A little longer than Telegram goes on repeating each kind.
_REMEMBER_TAP, _REMEMBER_OTHER = 3 * MINUTE, 25 * HOUR


class UpdateProcessor:
    def __init__(
        self, core: Core, bot: Bot, renderer: Renderer, throttle: Throttle, sheets: WorkshopJobs
    ) -> None:
        self._sheets = sheets
        self._core = core
        self._bot = bot
        self._renderer = renderer
        self._throttle = throttle

    async def receive(self, raw: dict[str, Any]) -> AnswerCallbackQuery | None:
        """Returns once the update may be acknowledged, with the answer if it was a tap.

        Raises only StoreAwayError: an update that can never succeed must not come back.
        """
        try:
            update = parse_update(raw, self._renderer.bot, session_of(self._bot).skew)
        except ValueError as error:
            log.warning("an update does not validate", where=str(error))
            metrics.UPDATES.labels("invalid").inc()
            return None
        event = update and update.event
        result, answer = await self._handle(update, update.event) if update else ("ignored", None)
        metrics.UPDATES.labels(result).inc()
        if not isinstance(event, CallbackQuery):
            return None
        return answer if isinstance(answer, AnswerCallbackQuery) else event.answer()

    async def _handle(self, update: Incoming, event: Event) -> tuple[str, object]:
        if not self._concerns_us(event):
            return "ignored", None
        if not self._within_limit(event):
            return "throttled", self._bare_refusal(event, "too-fast")
        tap = isinstance(event, CallbackQuery)
        seen = (update.id, _REMEMBER_TAP if tap else _REMEMBER_OTHER)
        try:
            return "handled", await self._core.transact(partial(self._route, update, event), seen)
        except Refusal as error:
            result, refusal = "refused", error
            if isinstance(event, CallbackQuery):  # their screen may be what misled them
                await queue.hurry(self._core.store, event.from_user.id, self._core.clock())
        except RepeatedUpdateError:
            return "repeated", self._bare_refusal(event, "repeated")
        except UnreadableError as error:
            report_unreadable(error)
            result, refusal = "failed", Refusal("unreadable")
        except StoreAwayError:
            raise
        except Exception:
            log.exception("a handler failed", update=update.id)
            result, refusal = "failed", Refusal("crash")
        try:
            return result, await self._core.transact(partial(self._refuse, event, refusal), seen)
        except RepeatedUpdateError:
            # It is refused only because its first delivery was applied.
            return "repeated", self._bare_refusal(event, "repeated")
        except StoreAwayError:
            raise
        except Exception:
            # Whatever broke the handler also hides the chat's language.
            return result, self._bare_refusal(event, refusal.reason, **refusal.details)

    def _concerns_us(self, event: Event) -> bool:
        if isinstance(event, CallbackQuery):
            return event.message is not None and event.message.chat.type != "channel"
        if isinstance(event, ChatMemberUpdated):
            return event.chat.type != "channel"
        if event.chat.type == "channel":
            return False
        if membership.is_news(event, self._bot):
            return event.chat.type != "private"
        from_bot = not event.sender_chat and (not event.from_user or event.from_user.is_bot)
        if from_bot:
            return False
        if not event.text:
            return event.chat.type == "private" and bool(event.write_access_allowed)
        for_us = event.text[0] == "/" or deck.is_sheet_for(self._bot, event)
        return event.chat.type == "private" or (for_us and not self._is_old(event))

    def _is_old(self, message: Message) -> bool:
        return self._core.clock() - message.date.timestamp() > COMMAND_SECONDS

    def _within_limit(self, event: Event) -> bool:
        if isinstance(event, CallbackQuery):
            return self._throttle.allows(event.from_user.id)
        if isinstance(event, ChatMemberUpdated) or membership.is_news(event, self._bot):
            return True
        sender = event.sender_chat or event.from_user
        return sender is None or self._throttle.allows(sender.id)

    async def _route(self, update: Incoming, event: Event, uow: UnitOfWork) -> object:
        if isinstance(event, ChatMemberUpdated):
            if update.kind == "my_chat_member" and await gate.stops_change(uow, event):
                return None
            return await ROUTER.propagate_event(
                update.kind, event, uow=uow, games=self._renderer.games
            )
        ctx = await UpdateContext.begin(
            uow, self._renderer, event, guards_taps=self._throttle.is_on
        )
        # These need no answer, but have shown that the bot may write there.
        if ctx.private and isinstance(event, Message) and (not event.text or self._is_old(event)):
            return None
        if isinstance(event, Message) and membership.is_news(event, self._bot):
            if await gate.stops_news(ctx, event):
                return None
        elif objection := await gate.objection_to(ctx):
            # In a group, an answer to each command would let whoever is refused flood it.
            in_public = isinstance(event, Message) and not ctx.private
            return None if in_public else await self._tell(ctx, objection)
        elif isinstance(event, Message) and not ctx.private:
            await membership.command_heard(ctx)
        return await ROUTER.propagate_event(
            update.kind, event, bot=self._bot, ctx=ctx, sheets=self._sheets
        )

    async def _refuse(self, event: Event, refusal: Refusal, uow: UnitOfWork) -> object:
        if isinstance(event, ChatMemberUpdated):
            return None
        return await self._tell(await UpdateContext.begin(uow, self._renderer, event), refusal)

    async def _tell(self, ctx: UpdateContext, refusal: Refusal) -> object:
        uow, event = ctx.uow, ctx.event
        key, details = f"refusal-{refusal.reason}", {"bot": ctx.username} | refusal.details
        if isinstance(event, CallbackQuery):
            if ctx.private and self._renderer.app:
                await resend.tap_refused(uow, await ctx.person())
            return await ctx.toast(key, **details)
        if not membership.is_news(event, self._bot):
            ctx.reply(Screen(html((await ctx.translator())(key, **details))))
        return None

    def _bare_refusal(self, event: Event, reason: str, **details: str | int) -> object:
        """For a tap, a refusal that needs nothing from Redis."""
        if not isinstance(event, CallbackQuery):
            return None
        telegram = known_locale(event.from_user.language_code)
        locale = locale_for(None, telegram=telegram, default=self._core.default_locale)
        return event.answer(
            translator_for(locale)(f"refusal-{reason}", bot=self._renderer.bot, **details)
        )
