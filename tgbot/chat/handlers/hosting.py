"""A host's commands in private chat, which may mean any of their tables; and /last."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from tgbot.chat.delivery import resend
from tgbot.chat.handlers import leaving
from tgbot.chat.handlers.context import UpdateContext, in_group, in_private
from tgbot.chat.handlers.seating import asks_for_easy
from tgbot.chat.screens import questions
from tgbot.chat.screens.buttons import HostCommand, WhichTap
from tgbot.tables import rights
from tgbot.tables.actions import moves, seating
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table

router = Router()

_COMMANDS: dict[str, HostCommand] = {
    "go": "go", "addbot": "addbot", "last": "last", "kick": "kick", "stop": "stop",
}  # fmt: skip


@router.message(in_group, Command("last", ignore_case=True))
async def last_in_group(_: Message, ctx: UpdateContext) -> None:
    await moves.call_last_round(ctx.uow, ctx.actor, await ctx.table())


@router.message(in_private, Command(*_COMMANDS, ignore_case=True))
async def in_private_chat(message: Message, command: CommandObject, ctx: UpdateContext) -> None:
    name = _COMMANDS[command.command.lower()]
    if name == "addbot" and asks_for_easy(command):
        name = "addeasy"
    person = await ctx.person()
    tables = await ctx.uow.tables(person)
    if name == "stop" and not any(_hosts_friends(ctx, table) for table in tables):
        await leaving.leave_in_private(message, ctx)
        return
    meant = tables if name == "stop" else _best_meant(ctx, name, tables)
    if len(meant) == 1:
        await _carry_out(ctx, name, meant[0])
    else:
        hands = [await ctx.renderer.context(table, person) for table in meant]
        ctx.reply(questions.which(name, hands, ctx.asker, await ctx.translator()))


@router.callback_query(WhichTap.filter())
async def which(_: CallbackQuery, callback_data: WhichTap, ctx: UpdateContext) -> None:
    rights.require_private(ctx.actor, Refusal("unknown-button"))
    # A question that follows takes the place of this word.
    await ctx.conclude("done")
    await _carry_out(ctx, callback_data.command, await ctx.uow.table(callback_data.table))


def _hosts_friends(ctx: UpdateContext, table: Table) -> bool:
    """Or may stop their table all the same."""
    is_abandoned = table.is_abandoned(ctx.uow.now)
    return bool(table.venue.link_secret) and (table.is_host(ctx.actor.id) or is_abandoned)


def _best_meant(ctx: UpdateContext, name: HostCommand, tables: list[Table]) -> list[Table]:
    """Those where the command can work, or else one at which the core will say why it cannot."""
    kinds = [
        table
        for table in tables
        if table.venue.link_secret or (name == "last" and table.venue.is_practice)
    ]
    if not kinds:
        raise Refusal("no-own-table")
    hosted = [table for table in kinds if table.is_host(ctx.actor.id)]
    timely = [table for table in hosted if name == "kick" or bool(table.play) == (name == "last")]
    return timely or (hosted or kinds)[:1]


async def _carry_out(ctx: UpdateContext, name: HostCommand, table: Table) -> None:
    uow, actor = ctx.uow, ctx.actor
    match name:
        case "stop":
            await (leaving.ask_stop if _hosts_friends(ctx, table) else leaving.leave)(ctx, table)
            return
        case "kick":
            await leaving.ask_kick(ctx, table)
            return
        case "go":
            await seating.start(uow, actor, table)
        case "addbot" | "addeasy":
            seating.add_computer(uow, actor, table, easy=name == "addeasy")
        case "last":
            await moves.call_last_round(uow, actor, table)
    await resend.send_again(uow, ctx.chat, table.id)
