"""A table without a group: /invite, and its link."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from tgbot.chat.delivery import resend
from tgbot.chat.handlers import play_words, spectating
from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.screens.buttons import InviteTap
from tgbot.tables.actions import invitations
from tgbot.tables.model.options import TableOptions

router = Router()


@router.message(in_private, Command("invite", ignore_case=True))
@router.callback_query(InviteTap.filter())
async def invite(
    _: Message | CallbackQuery, ctx: UpdateContext, command: CommandObject | None = None
) -> None:
    asked = play_words.read(command.args if command else None, ctx.renderer.games)
    if ctx.private and (
        table := await invitations.open_one_of(ctx.uow, ctx.actor, slow=asked.slow)
    ):
        await ctx.say("invitation-shown")
        await resend.send_again(ctx.uow, ctx.chat, table.id)
        return
    game = asked.game or play_words.default_game(ctx.renderer.games)
    defaults = TableOptions(length=game.lengths[-1], turn_seconds=ctx.uow.core.turn_seconds)
    options = asked.over(defaults, game)
    await invitations.invite(ctx.uow, ctx.actor, game, options, await ctx.host_locale())


async def open_link(ctx: UpdateContext, payload: str) -> None:
    table_id, _, code = payload.rpartition("_")
    seated = table_id in (await ctx.person()).tables
    table, app = await ctx.uow.find_table(table_id), ctx.renderer.app
    if table and table.play and app and table.game in app.games and not seated:
        await spectating.offer(ctx, table, code)
        return
    table = await invitations.accept(ctx.uow, ctx.actor, table_id, code)
    if seated:
        await resend.send_again(ctx.uow, ctx.chat, table.id)
