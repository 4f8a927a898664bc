"""A game against the computer: /play in private, and the choice of rivals."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from engine.game import AnyGame
from tgbot.chat.handlers import invitations, play_words
from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.screens import welcome
from tgbot.chat.screens.buttons import FirstGameTap, RivalsTap, SoloTap
from tgbot.chat.screens.game_screens import ChatGame
from tgbot.tables import rights
from tgbot.tables.actions import solo
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.refusal import Refusal

router = Router()


@router.message(in_private, Command("play", ignore_case=True))
async def play(message: Message, command: CommandObject, ctx: UpdateContext) -> None:
    asked = play_words.read(command.args, ctx.renderer.games)
    if asked.slow:  # alone there is no clock to slow down
        await invitations.invite(message, ctx, command)
    elif game := asked.game:
        await _start(ctx, game, asked.over(_options(game.lengths[-1]), game))
    else:
        await _offer(ctx)


@router.callback_query(SoloTap.filter())
async def play_button(_: CallbackQuery, callback_data: SoloTap, ctx: UpdateContext) -> None:
    if callback_data.game:
        await _start(ctx, ctx.uow.game(callback_data.game), _options(callback_data.length))
    else:
        await _offer(ctx)


@router.callback_query(FirstGameTap.filter())
async def first_game(_: CallbackQuery, ctx: UpdateContext) -> None:
    game = play_words.default_game(ctx.renderer.games)
    await solo.choose_rivals(ctx.uow, ctx.actor, easy=True)
    await _start(ctx, game, _options(game.lengths[0]))


@router.callback_query(welcome.GuideTap.filter())
async def guided_round(
    _: CallbackQuery, callback_data: welcome.GuideTap, ctx: UpdateContext
) -> None:
    game = ctx.uow.game(callback_data.game)
    await solo.start_guided(ctx.uow, ctx.actor, game, await ctx.host_locale())


@router.callback_query(RivalsTap.filter())
async def choose_rivals(_: CallbackQuery, callback_data: RivalsTap, ctx: UpdateContext) -> None:
    await solo.choose_rivals(ctx.uow, ctx.actor, **callback_data.model_dump())
    await _offer(ctx)


async def guides_for(ctx: UpdateContext) -> list[ChatGame]:
    """The games whose guided rounds the sender is offered."""
    games = ctx.renderer.games.values()
    return [each for each in games if await solo.offers_guide(ctx.uow, ctx.actor.id, each.game)]


def _options(length: int) -> TableOptions:
    return TableOptions(length=length, turn_seconds=0)


async def _offer(ctx: UpdateContext) -> None:
    rights.require_private(ctx.actor, Refusal("unknown-button"))
    person, guides = await ctx.person(), await guides_for(ctx)
    ctx.show(welcome.solo_games(ctx.renderer.games, person, guides, await ctx.translator()))


async def _start(ctx: UpdateContext, game: AnyGame, options: TableOptions) -> None:
    await solo.start(ctx.uow, ctx.actor, game, options, await ctx.host_locale())
