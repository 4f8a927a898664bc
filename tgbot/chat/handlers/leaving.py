"""/leave, /kick and /stop. Each asks first, and rights are checked again with the answer."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from tgbot.chat.handlers.context import UpdateContext, in_group, in_private
from tgbot.chat.screens import questions
from tgbot.chat.screens.buttons import AnswerTap
from tgbot.chat.screens.parts import html, label_of
from tgbot.store import UnreadableError
from tgbot.tables import ending, lobby, presence
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import Table

router = Router()


@router.message(in_private, Command("leave", "stop", ignore_case=True))
async def leave_in_private(_: Message, ctx: UpdateContext) -> None:
    uow, user = ctx.uow, ctx.user.id
    tables = await uow.tables(await ctx.person())
    if not tables:
        raise Refusal("no-hands")
    if len(tables) == 1:
        await _leave(ctx, tables[0])
    else:
        table_views = [await uow.table_view(table, user) for table in tables]
        ctx.reply(questions.leave_which(table_views, user, await ctx.translator()))


@router.message(Command("leave", ignore_case=True))
async def leave_in_group(_: Message, ctx: UpdateContext) -> None:
    await _leave(ctx, await ctx.table())


async def _leave(ctx: UpdateContext, table: Table) -> None:
    seat = lobby.seat_of(table, ctx.user.id)
    if table.play:
        ctx.show(questions.leave(table, ctx.user.id, await ctx.translator()))
        return
    if ctx.private:
        await ctx.conclude("parted-left")
    await presence.leave(ctx.uow, table, seat, "left")


@router.message(in_group, Command("stop", ignore_case=True))
async def stop(_: Message, ctx: UpdateContext) -> None:
    try:
        table = await ctx.table()
    except UnreadableError:
        if not await ctx.is_admin():
            raise
        # The table stays in Redis for the operator; the group is free to play again.
        del (await ctx.group()).tables[ctx.topic]
        await ctx.say("set-aside")
        return
    await _require_say(ctx, table, or_idle=True)
    ctx.reply(questions.stop(table, ctx.asker, await ctx.translator()))


@router.message(in_group, Command("kick", ignore_case=True))
async def kick(message: Message, ctx: UpdateContext) -> None:
    table, tr = await ctx.table(), await ctx.translator()
    await _require_say(ctx, table)
    reply = message.reply_to_message
    # In a forum, a message that answers nobody still answers its topic's creation.
    answered = reply.from_user if reply and not reply.forum_topic_created else None
    if answered and (seat := table.people.get(answered.id)):
        ctx.reply(questions.kick(table, seat, ctx.asker, tr))
    else:
        ctx.reply(questions.kick_who(table, ctx.asker, tr))


async def _require_say(ctx: UpdateContext, table: Table, *, or_idle: bool = False) -> None:
    if (await ctx.group()).chat_id != table.chat_id:
        raise Refusal("unknown-button")
    host = table.seat_numbered(table.host)
    if (host and host.user == ctx.asker) or (or_idle and ctx.uow.now >= table.idle_at):
        return
    if not await ctx.is_admin():
        raise Refusal("host-or-idle" if or_idle else "host-only")


@router.callback_query(AnswerTap.filter())
async def answer(_: CallbackQuery, callback_data: AnswerTap, ctx: UpdateContext) -> None:
    asker = callback_data.asker
    if asker != ctx.user.id and (asker or not await ctx.is_admin()):
        raise Refusal("not-your-question")
    if callback_data.answer == "cancel":
        await ctx.conclude("cancelled")
        return
    uow, tr = ctx.uow, await ctx.translator()
    table = await uow.table(callback_data.table)
    match callback_data.answer:
        case "leave-which":
            await _leave(ctx, table)
        case "leave" | "hand-over":
            seat = lobby.seat_of(table, ctx.user.id)
            hand_over = callback_data.answer == "hand-over"
            name = html(label_of(seat, tr))
            await ctx.conclude("done-hand-over" if hand_over else "done-leave", name=name)
            await presence.leave(uow, table, seat, "handed-over" if hand_over else "left")
        case "stop":
            await _require_say(ctx, table, or_idle=True)
            await ctx.conclude("done-stop")
            await ending.close(uow, table, "stopped")
        case "kick-who" | "kick":
            await _require_say(ctx, table)
            if not (target := table.seat_numbered(callback_data.seat)):
                raise Refusal("already-gone")
            if callback_data.answer == "kick-who":
                ctx.show(questions.kick(table, target, asker, tr))
            else:
                await ctx.conclude("done-leave", name=html(label_of(target, tr)))
                await presence.leave(uow, table, target, "kicked")
