"""The ways to a new table: /play, Play, Rematch, and a game against the computer."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from engine.game import AnyGame
from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.handlers.seating import welcome_to
from tgbot.chat.screens import welcome
from tgbot.chat.screens.buttons import PlayTap, RematchTap, SoloTap
from tgbot.chat.screens.games import ENGINES, GAMES
from tgbot.chat.screens.screen import Screen
from tgbot.i18n import LOCALES, translator_for
from tgbot.tables import lobby, presence
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import TableOptions

router = Router()

DEFAULT_GAME = ENGINES[0]


def _spellings(key: str) -> set[str]:
    return {word for locale in LOCALES for word in translator_for(locale)(key).casefold().split()}


def _asked_for(command: CommandObject) -> tuple[AnyGame | None, bool]:
    """The game, and whether a quick one, in `/play [game] [quick]`, in any of our languages."""
    game, quick = None, False
    for word in (command.args or "").casefold().split():
        if named := next((id for id in GAMES if word in {id, *_spellings(f"{id}-title")}), None):
            game = GAMES[named].game
        elif word in _spellings("play-quick-words"):
            quick = True
        else:
            raise Refusal("unknown-game", games=" | ".join(GAMES))
    return game, quick


@router.message(in_private, Command("play", ignore_case=True))
async def play_alone(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    game, quick = _asked_for(command)
    if game:
        await _start_solo(ctx, game, game.lengths[0 if quick else -1])
    else:
        ctx.reply(welcome.solo_games(await ctx.translator()))


@router.callback_query(SoloTap.filter())
async def solo(_: CallbackQuery, callback_data: SoloTap, ctx: UpdateContext) -> None:
    if not ctx.private:
        raise Refusal("unknown-button")
    if callback_data.game:
        await _start_solo(ctx, lobby.game_named(ctx.uow, callback_data.game), callback_data.length)
    else:
        ctx.show(welcome.solo_games(await ctx.translator()))


async def _start_solo(ctx: UpdateContext, game: AnyGame, length: int) -> None:
    person = await ctx.person()
    if any(not table.chat_id for table in await ctx.uow.tables(person)):
        raise Refusal("solo-running")
    # A tap may be all that we have had from them since /forget.
    await presence.heard_from(ctx.uow, person, person.heard_at)
    await lobby.start_solo(ctx.uow, ctx.guest, game, length, ctx.telegram_locale)


@router.message(Command("play", ignore_case=True))
async def play(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    named, quick = _asked_for(command)
    if table := await ctx.table_here():
        key = "play-game-running" if table.play else "play-lobby-open"
        ctx.reply(Screen((await ctx.translator())(key, bot=ctx.username)), points_to=table.id)
        return
    group, game = await ctx.managed_group(), named or DEFAULT_GAME
    options = group.options_for(game, ctx.uow.app.turn_seconds)
    if quick:
        options.length = game.lengths[0]
    host = ctx.guest if ctx.sender else None
    await lobby.open_lobby(ctx.uow, group, ctx.topic, game, options, host)


@router.callback_query(PlayTap.filter())
async def play_button(query: CallbackQuery, ctx: UpdateContext) -> AnswerCallbackQuery:
    options = (await ctx.group()).options_for(DEFAULT_GAME, ctx.uow.app.turn_seconds)
    return await _open_by_button(query, ctx, DEFAULT_GAME, options)


@router.callback_query(RematchTap.filter())
async def rematch(
    query: CallbackQuery, callback_data: RematchTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    game = lobby.game_named(ctx.uow, callback_data.game)
    options = TableOptions(
        length=callback_data.length,
        switches=tuple(filter(None, callback_data.switches.split("."))),
        turn_seconds=callback_data.turn_seconds,
    )
    return await _open_by_button(query, ctx, game, lobby.checked(ctx.uow, game, options))


async def _open_by_button(
    query: CallbackQuery, ctx: UpdateContext, game: AnyGame, options: TableOptions
) -> AnswerCallbackQuery:
    if table := await ctx.table_here():
        raise Refusal("game-running" if table.play else "lobby-open")
    group = await ctx.managed_group()
    if ctx.uow.now < group.buttons_rest_until:
        raise Refusal("buttons-rest", bot=ctx.username)
    table = await lobby.open_lobby(ctx.uow, group, ctx.topic, game, options, ctx.guest)
    table.by_button = True
    return await welcome_to(query, ctx, table)
