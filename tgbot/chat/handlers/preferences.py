"""/lang and /settings."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from tgbot.chat.handlers.context import UpdateContext
from tgbot.chat.screens import settings, welcome
from tgbot.chat.screens.buttons import LanguageTap, SettingTap
from tgbot.i18n import LOCALES, known_locale
from tgbot.tables import groups, lobby, presence
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import TURN_CHOICES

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
        ctx.show(welcome.greeting(await ctx.translator()))
    elif callback_data.on == "settings":
        await _show_settings(ctx)
    else:
        await _show_languages(ctx)


async def _set_locale(ctx: UpdateContext, code: str) -> None:
    # "ua" is the country's code, and what people type.
    locale = known_locale("uk" if code.strip().lower() == "ua" else code)
    if ctx.private and (locale or not code):
        person = await ctx.person()
        person.locale = locale
        await presence.apply_preferences(ctx.uow, person)
    elif locale:
        await groups.set_locale(ctx.uow, await ctx.managed_group(), locale)
    else:
        raise Refusal("unknown-language", codes=", ".join(LOCALES))


async def _show_languages(ctx: UpdateContext) -> None:
    owner = await ctx.person() if ctx.private else await ctx.group()
    ctx.show(welcome.languages(await ctx.translator(), owner.locale, private=ctx.private))


@router.message(Command("settings", ignore_case=True))
async def show_settings(_: Message, ctx: UpdateContext) -> None:
    await _show_settings(ctx)


async def _show_settings(ctx: UpdateContext) -> None:
    tr = await ctx.translator()
    if ctx.private:
        ctx.show(settings.own_settings(await ctx.person(), tr))
    else:
        ctx.show(settings.group_settings(await ctx.group(), ctx.uow.app.turn_seconds, tr))


@router.callback_query(SettingTap.filter())
async def setting(_: CallbackQuery, callback_data: SettingTap, ctx: UpdateContext) -> None:
    if callback_data.setting == "mute":
        person = await ctx.person()
        person.muted = bool(callback_data.value)
        await presence.apply_preferences(ctx.uow, person)
    else:
        await _change_group(ctx, callback_data)
    await _show_settings(ctx)


async def _change_group(ctx: UpdateContext, tap: SettingTap) -> None:
    group = await ctx.managed_group()
    if tap.setting == "admins":
        if not await ctx.is_admin():
            raise Refusal("admins-only")
        group.admins_only = bool(tap.value)
    elif tap.setting == "timer":
        if tap.value not in TURN_CHOICES:
            raise Refusal("unknown-button")
        group.turn_seconds = tap.value
    else:
        game = lobby.game_named(ctx.uow, tap.game)
        options = group.options_for(game, ctx.uow.app.turn_seconds)
        if tap.setting == "length":
            options.length = tap.value
        else:
            options.switch(tap.name, on=bool(tap.value))
        lobby.checked(ctx.uow, game, options)
        group.lengths[game.id], group.switches[game.id] = options.length, options.switches
