"""The ways to a new table in a group: /play and Play; and Rematch, at any kind of table."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from engine.game import AnyGame
from tgbot.chat.delivery import resend
from tgbot.chat.handlers import play_words
from tgbot.chat.handlers.context import UpdateContext, in_group
from tgbot.chat.handlers.seating import welcome_to
from tgbot.chat.screens.buttons import OldRematchTap, PlayTap, RematchTap
from tgbot.chat.screens.screen import Screen
from tgbot.tables.actions import opening, rematches, seating
from tgbot.tables.model.options import TableOptions

router = Router()


@router.message(in_group, Command("play", ignore_case=True))
async def play(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    asked = play_words.read(command.args, ctx.renderer.games)
    if table := await ctx.table_here():
        key = "play-game-running" if table.play else "play-lobby-open"
        ctx.reply(Screen((await ctx.translator())(key, bot=ctx.username)), points_to=table.id)
        return
    game = asked.game or play_words.default_game(ctx.renderer.games)
    options = asked.over((await ctx.group()).options_for(game, ctx.uow.core.turn_seconds), game)
    await opening.open_lobby(ctx.uow, ctx.actor, ctx.topic, game, options)


@router.callback_query(PlayTap.filter())
async def play_button(query: CallbackQuery, ctx: UpdateContext) -> AnswerCallbackQuery:
    return await _open_default(query, ctx)


@router.callback_query(RematchTap.filter())
async def rematch(
    query: CallbackQuery, callback_data: RematchTap, ctx: UpdateContext
) -> AnswerCallbackQuery | None:
    if not ctx.private and not await rematches.is_offered(ctx.uow, callback_data.key):
        return await _open_default(query, ctx)
    locale = await ctx.host_locale() if ctx.private else (await ctx.group()).locale
    seated = set((await ctx.person()).tables)
    if not (table := await rematches.rematch(ctx.uow, ctx.actor, callback_data.key, locale)):
        return None
    if table.id in seated and ctx.private:
        await resend.send_again(ctx.uow, ctx.chat, table.id)
    return await welcome_to(query, ctx, table)


@router.callback_query(OldRematchTap.filter())
async def earlier_rematch(
    query: CallbackQuery, callback_data: OldRematchTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    if (table := await ctx.table_here()) and not table.play:
        await seating.join(ctx.uow, ctx.actor, table)
        return await welcome_to(query, ctx, table)
    group, game = await ctx.group(), ctx.uow.game(callback_data.game)
    options = TableOptions(
        length=callback_data.length,
        switches=tuple(filter(None, callback_data.switches.split("."))),
        turn_seconds=callback_data.turn_seconds,
    )
    options = group.rematch_options(game, options, since=ctx.message_date)
    return await _open_by_button(query, ctx, game, options)


async def _open_default(query: CallbackQuery, ctx: UpdateContext) -> AnswerCallbackQuery:
    game = play_words.default_game(ctx.renderer.games)
    options = (await ctx.group()).options_for(game, ctx.uow.core.turn_seconds)
    return await _open_by_button(query, ctx, game, options)


async def _open_by_button(
    query: CallbackQuery, ctx: UpdateContext, game: AnyGame, options: TableOptions
) -> AnswerCallbackQuery:
    table = await opening.open_lobby(ctx.uow, ctx.actor, ctx.topic, game, options, by_shortcut=True)
    return await welcome_to(query, ctx, table)
