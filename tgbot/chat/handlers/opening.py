"""The ways to a new table: /play, Play, Rematch, and a game against the computer."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from engine.game import AnyGame
from tgbot.chat import resend
from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.handlers.seating import welcome_to
from tgbot.chat.screens import welcome
from tgbot.chat.screens.buttons import PlayTap, RematchTap, SoloTap
from tgbot.chat.screens.game_screens import Games
from tgbot.chat.screens.screen import Screen
from tgbot.i18n import LOCALES, translator_for
from tgbot.tables import rights
from tgbot.tables.actions import opening
from tgbot.tables.language import locale_for
from tgbot.tables.options import TableOptions
from tgbot.tables.refusal import Refusal

router = Router()


def _default_game(games: Games) -> AnyGame:
    return next(iter(games.values())).game


def _spellings(key: str) -> set[str]:
    return {word for locale in LOCALES for word in translator_for(locale)(key).casefold().split()}


def _asked_for(command: CommandObject, games: Games) -> tuple[AnyGame | None, bool]:
    """The game, and whether a quick one, in `/play [game] [quick]`, in any of our languages."""
    game, quick = None, False
    for word in (command.args or "").casefold().split():
        if named := next((id for id in games if word in {id, *_spellings(f"{id}-title")}), None):
            game = games[named].game
        elif word in _spellings("play-quick-words"):
            quick = True
        else:
            raise Refusal("unknown-game", games=" | ".join(games))
    return game, quick


@router.message(in_private, Command("play", ignore_case=True))
async def play_alone(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    game, quick = _asked_for(command, ctx.renderer.games)
    if game:
        await _start_solo(ctx, game, game.lengths[0 if quick else -1])
    else:
        ctx.reply(welcome.solo_games(ctx.renderer.games, await ctx.translator()))


@router.callback_query(SoloTap.filter())
async def solo(_: CallbackQuery, callback_data: SoloTap, ctx: UpdateContext) -> None:
    rights.require_private(ctx.actor, Refusal("unknown-button"))
    if callback_data.game:
        await _start_solo(ctx, ctx.uow.game(callback_data.game), callback_data.length)
    else:
        ctx.show(welcome.solo_games(ctx.renderer.games, await ctx.translator()))


async def _start_solo(ctx: UpdateContext, game: AnyGame, length: int) -> None:
    person = await ctx.person()
    # A tap may be all that we have had from them since /forget.
    await resend.heard_from(ctx.uow, person, person.heard_at)
    locale = locale_for(None, telegram=ctx.telegram_locale, default=ctx.uow.app.default_locale)
    await opening.start_solo(ctx.uow, ctx.actor, game, length, locale)


@router.message(Command("play", ignore_case=True))
async def play(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    named, quick = _asked_for(command, ctx.renderer.games)
    if table := await ctx.table_here():
        key = "play-game-running" if table.play else "play-lobby-open"
        ctx.reply(Screen((await ctx.translator())(key, bot=ctx.username)), points_to=table.id)
        return
    game = named or _default_game(ctx.renderer.games)
    options = (await ctx.group()).options_for(game, ctx.uow.app.turn_seconds)
    if quick:
        options = options.with_length(game.lengths[0])
    await opening.open_lobby(ctx.uow, ctx.actor, ctx.topic, game, options)


@router.callback_query(PlayTap.filter())
async def play_button(query: CallbackQuery, ctx: UpdateContext) -> AnswerCallbackQuery:
    game = _default_game(ctx.renderer.games)
    options = (await ctx.group()).options_for(game, ctx.uow.app.turn_seconds)
    return await _open_by_button(query, ctx, game, options)


@router.callback_query(RematchTap.filter())
async def rematch(
    query: CallbackQuery, callback_data: RematchTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    options = TableOptions(
        length=callback_data.length,
        switches=tuple(filter(None, callback_data.switches.split("."))),
        turn_seconds=callback_data.turn_seconds,
    )
    game = ctx.uow.game(callback_data.game)
    options = (await ctx.group()).rematch_options(game, options, since=ctx.message_date)
    return await _open_by_button(query, ctx, game, options)


async def _open_by_button(
    query: CallbackQuery, ctx: UpdateContext, game: AnyGame, options: TableOptions
) -> AnswerCallbackQuery:
    table = await opening.open_lobby(ctx.uow, ctx.actor, ctx.topic, game, options, by_shortcut=True)
    return await welcome_to(query, ctx, table)
