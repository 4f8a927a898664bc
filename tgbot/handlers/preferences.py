"""/lang and /settings."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from tgbot.handlers.visit import Visit
from tgbot.screens import settings, welcome
from tgbot.screens.buttons import LanguageTap, SettingTap
from tgbot.tables import groups, lobby, presence
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import TURN_CHOICES
from tgbot.words import LOCALES, known_locale

router = Router()


@router.message(Command("lang", ignore_case=True))
async def lang(_: Message, command: CommandObject, visit: Visit) -> None:
    if command.args:
        await _set_locale(visit, command.args)
    await _show_languages(visit)


@router.callback_query(LanguageTap.filter())
async def language_button(_: CallbackQuery, callback_data: LanguageTap, visit: Visit) -> None:
    await _set_locale(visit, callback_data.locale)
    if callback_data.on == "greeting":
        visit.show(welcome.greeting(await visit.words()))
    elif callback_data.on == "settings":
        await _show_settings(visit)
    else:
        await _show_languages(visit)


async def _set_locale(visit: Visit, code: str) -> None:
    # "ua" is the country's code, and what people type.
    locale = known_locale("uk" if code.strip().lower() == "ua" else code)
    if visit.private and (locale or not code):
        person = await visit.person()
        person.locale = locale
        await presence.apply_preferences(visit.desk, person)
    elif locale:
        await groups.set_locale(visit.desk, await visit.managed_group(), locale)
    else:
        raise Refusal("unknown-language", codes=", ".join(LOCALES))


async def _show_languages(visit: Visit) -> None:
    owner = await visit.person() if visit.private else await visit.group()
    visit.show(welcome.languages(await visit.words(), owner.locale, private=visit.private))


@router.message(Command("settings", ignore_case=True))
async def show_settings(_: Message, visit: Visit) -> None:
    await _show_settings(visit)


async def _show_settings(visit: Visit) -> None:
    words = await visit.words()
    if visit.private:
        visit.show(settings.own_settings(await visit.person(), words))
    else:
        visit.show(
            settings.group_settings(await visit.group(), visit.desk.house.turn_seconds, words)
        )


@router.callback_query(SettingTap.filter())
async def setting(_: CallbackQuery, callback_data: SettingTap, visit: Visit) -> None:
    if callback_data.setting == "mute":
        person = await visit.person()
        person.muted = bool(callback_data.value)
        await presence.apply_preferences(visit.desk, person)
    else:
        await _change_group(visit, callback_data)
    await _show_settings(visit)


async def _change_group(visit: Visit, tap: SettingTap) -> None:
    group = await visit.managed_group()
    if tap.setting == "admins":
        if not await visit.is_admin():
            raise Refusal("admins-only")
        group.admins_only = bool(tap.value)
    elif tap.setting == "timer":
        if tap.value not in TURN_CHOICES:
            raise Refusal("unknown-button")
        group.turn_seconds = tap.value
    else:
        game = lobby.game_named(visit.desk, tap.game)
        options = group.options_for(game, visit.desk.house.turn_seconds)
        if tap.setting == "length":
            options.length = tap.value
        else:
            options.switch(tap.name, on=bool(tap.value))
        lobby.checked(visit.desk, game, options)
        group.lengths[game.id], group.switches[game.id] = options.length, options.switches
