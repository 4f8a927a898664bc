"""/lang, /timezone and /settings."""

import asyncio

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from tgbot.chat.handlers.context import UpdateContext
from tgbot.chat.screens import settings, welcome
from tgbot.chat.screens.buttons import (
    ADMINS,
    OWN_TIMER,
    QUIET_PAGE,
    TIME_PAGE,
    LanguageTap,
    QuietTap,
    SettingTap,
)
from tgbot.nights import actions as night_actions
from tgbot.support.i18n import LOCALES, known_locale, translator_for
from tgbot.support.timezones import known_zone
from tgbot.tables import rights
from tgbot.tables.actions import preferences
from tgbot.tables.model.refusal import Refusal

router = Router()


@router.message(Command("lang", ignore_case=True))
async def lang(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    if command.args:
        await _set_locale(ctx, command.args)
    await _show_languages(ctx)


@router.callback_query(LanguageTap.filter())
async def language_button(_: CallbackQuery, callback_data: LanguageTap, ctx: UpdateContext) -> None:
    await _set_locale(ctx, callback_data.locale)
    if callback_data.on == "greeting":
        ctx.show(welcome.greeting(ctx.renderer.games, await ctx.translator()))
    elif callback_data.on == "settings":
        await _show_settings(ctx)
    else:
        await _show_languages(ctx)


async def _set_locale(ctx: UpdateContext, code: str) -> None:
    word = code.strip(" .,!").casefold()
    named = (each for each in LOCALES if word in translator_for(each)("language-words").split())
    locale = next(named, None) or known_locale(word)
    if ctx.private and (locale or not code):
        await preferences.set_own_locale(ctx.uow, ctx.actor, locale)
    elif locale:
        await preferences.set_group_locale(ctx.uow, ctx.actor, locale)
    else:
        raise Refusal("unknown-language", codes=", ".join(LOCALES))


async def _show_languages(ctx: UpdateContext) -> None:
    owner = await ctx.person() if ctx.private else await ctx.group()
    screen = welcome.languages(await ctx.translator(), owner.locale, private=ctx.private)
    await ctx.answer(screen, await _closer(ctx))


async def _closer(ctx: UpdateContext) -> int:
    """Settings that are kept for admins are not for every member to close."""
    return (ctx.asker or ADMINS) if not ctx.private and (await ctx.group()).admins_only else 0


@router.message(Command("timezone", ignore_case=True))
async def timezone(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    scheduled = None
    if command.args:
        if not (zone := await asyncio.to_thread(known_zone, command.args)):  # it loads the cities
            raise Refusal("unknown-zone")
        await preferences.set_timezone(ctx.uow, ctx.actor, zone)
        scheduled = None if ctx.private else await night_actions.scheduled_in(ctx.uow, ctx.chat.id)
    zone = ctx.uow.zone_of(await ctx.person() if ctx.private else await ctx.group())
    screen = settings.timezone(
        zone,
        ctx.uow.now,
        await ctx.translator(),
        group_bot=None if ctx.private else ctx.username,
        keeps_night=bool(scheduled and scheduled.starts_at),
    )
    await ctx.answer(screen, await _closer(ctx))


@router.message(Command("settings", ignore_case=True))
async def show_settings(_: Message, ctx: UpdateContext) -> None:
    await _show_settings(ctx)


async def _show_settings(ctx: UpdateContext, page: str = "") -> None:
    tr = await ctx.translator()
    if ctx.private:
        ctx.show(settings.own_settings(await ctx.person(), tr, page))
    else:
        group, default = await ctx.group(), ctx.uow.core.turn_seconds
        screen = settings.group_settings(ctx.renderer.games, group, default, tr, page)
        await ctx.answer(screen, await _closer(ctx))


@router.callback_query(QuietTap.filter())
async def quiet_hours(_: CallbackQuery, callback_data: QuietTap, ctx: UpdateContext) -> None:
    rights.require_private(ctx.actor, Refusal("unknown-button"))
    await preferences.set_quiet_hours(ctx.uow, ctx.actor, callback_data.start, callback_data.end)
    await _show_settings(ctx, QUIET_PAGE)


@router.callback_query(SettingTap.filter())
async def setting(_: CallbackQuery, callback_data: SettingTap, ctx: UpdateContext) -> None:
    uow, actor, tap = ctx.uow, ctx.actor, callback_data
    page = TIME_PAGE if tap.setting in ("limit", "timer") else tap.game
    match tap.setting:
        case "page":
            if not ctx.private:  # the group shares the message
                await rights.managed_group(uow, actor)
            page = tap.name
        case "mute":
            await preferences.set_muted(uow, actor, muted=bool(tap.value))
        case "auto":
            await preferences.set_auto_answer(uow, actor, on=bool(tap.value))
        case "limit":
            await preferences.set_default_limit(uow, actor, tap.value)
        case "admins":
            await preferences.set_admins_only(uow, actor, on=bool(tap.value))
        case "timer":
            seconds = uow.core.turn_seconds if tap.name == OWN_TIMER else tap.value
            await preferences.set_default_timer(uow, actor, seconds)
        case "length" | "switch":
            game = uow.game(tap.game)
            options = (await ctx.group()).options_for(game, uow.core.turn_seconds)
            if tap.setting == "length":
                options = options.with_length(tap.value)
            else:
                options = options.with_switch(tap.name, on=bool(tap.value))
            await preferences.set_default_options(uow, actor, game, options)
    await _show_settings(ctx, page)
