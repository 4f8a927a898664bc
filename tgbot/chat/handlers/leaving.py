"""/leave, /kick and /stop. Each asks first, and the core checks rights again with the answer."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from tgbot.chat.handlers.context import UpdateContext, in_group, in_private
from tgbot.chat.screens import questions
from tgbot.chat.screens.buttons import AnswerTap, ConfirmTap
from tgbot.narration.naming import html, label_of
from tgbot.narration.questions import stakes
from tgbot.tables import rights
from tgbot.tables.actions import leaving
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Seat, Table
from tgbot.tables.venue_rules import rules_at
from tgbot.tables.view import seat_view

router = Router()


@router.message(in_private, Command("leave", ignore_case=True))
async def leave_in_private(_: Message, ctx: UpdateContext) -> None:
    person = await ctx.person()
    tables = await ctx.uow.tables(person)
    if not tables:
        raise Refusal("no-hands")
    if len(tables) == 1:
        await leave(ctx, tables[0])
    else:
        hands = [await ctx.renderer.context(table, person) for table in tables]
        ctx.reply(questions.leave_which(hands, ctx.asker, await ctx.translator()))


@router.message(Command("leave", ignore_case=True))
async def leave_in_group(_: Message, ctx: UpdateContext) -> None:
    await leave_or_stop_waiting(ctx, await ctx.table())


async def leave_or_stop_waiting(ctx: UpdateContext, table: Table) -> None:
    if await leaving.stop_waiting(ctx.uow, ctx.actor, table):
        await ctx.say("late-cancelled")
    else:
        await leave(ctx, table)


async def leave(ctx: UpdateContext, table: Table) -> None:
    if table.play:
        seat, view = rights.seat_of(ctx.actor, table), await ctx.uow.view(table)
        ctx.show(questions.leave(view, seat_view(seat), ctx.asker, await ctx.translator()))
        return
    if ctx.private:
        await ctx.conclude("parted-left")
    await leaving.leave(ctx.uow, ctx.actor, table)


@router.message(in_group, Command("stop", ignore_case=True))
async def stop(_: Message, ctx: UpdateContext) -> None:
    if await leaving.set_aside_if_damaged(ctx.uow, ctx.actor, await ctx.table_topic()):
        await ctx.say("set-aside")
        return
    await ask_stop(ctx, await ctx.table())


async def ask_stop(ctx: UpdateContext, table: Table) -> None:
    await rules_at(ctx.uow, table).require_may_stop(ctx.actor)
    ctx.show(questions.stop(await ctx.uow.view(table), ctx.asker, await ctx.translator()))


@router.message(in_group, Command("kick", ignore_case=True))
async def kick(message: Message, ctx: UpdateContext) -> None:
    await ask_kick(ctx, await ctx.table(), answered_user(message))


def answered_user(message: Message) -> int:
    """Whose message this one replies to, or 0."""
    reply = message.reply_to_message
    return reply.from_user.id if reply and reply.from_user else 0


async def ask_kick(ctx: UpdateContext, table: Table, user: int = 0) -> None:
    await rules_at(ctx.uow, table).require_may_kick(ctx.actor)
    tr = await ctx.translator()
    if user and (seat := table.people.get(user)):
        ctx.show(questions.kick(await ctx.uow.view(table), seat_view(seat), ctx.asker, tr))
    else:
        ctx.show(questions.kick_who(await ctx.uow.view(table, ctx.actor.user), ctx.asker, tr))


@router.callback_query(AnswerTap.filter())
@router.callback_query(ConfirmTap.filter())
async def answer(_: CallbackQuery, callback_data: AnswerTap, ctx: UpdateContext) -> None:
    uow, actor, asker = ctx.uow, ctx.actor, callback_data.asker
    await rights.require_may_answer(uow, actor, asker or None)
    if callback_data.answer == "cancel":
        await ctx.conclude("cancelled")
        return
    tr, table = await ctx.translator(), await uow.table(callback_data.table)

    def name(seat: Seat) -> str:
        return html(label_of(seat_view(seat), tr))

    match callback_data.answer:
        case "leave-which":
            await leave(ctx, table)
        case "leave" | "hand-over":
            hand_over, seat = callback_data.answer == "hand-over", rights.seat_of(actor, table)
            await _require_as_asked(ctx, callback_data, table, seat)
            await ctx.conclude("done-hand-over" if hand_over else "done-leave", name=name(seat))
            await leaving.leave(uow, actor, table, hand_over=hand_over)
        case "stop":
            await _require_as_asked(ctx, callback_data, table)
            await ctx.conclude("closed-stopped-game" if table.venue.slow_number else "done-stop")
            await leaving.stop(uow, actor, table)
        case "kick-who":
            target = await leaving.seat_to_kick(uow, actor, table, callback_data.seat)
            ctx.show(questions.kick(await uow.view(table), seat_view(target), asker, tr))
        case "kick":
            target = await leaving.seat_to_kick(uow, actor, table, callback_data.seat)
            await _require_as_asked(ctx, callback_data, table, target)
            await ctx.conclude("done-kick", name=name(target))
            await leaving.kick(uow, actor, table, target.number)


async def _require_as_asked(
    ctx: UpdateContext, tap: AnswerTap, table: Table, seat: Seat | None = None
) -> None:
    """A yes holds only for what the question said would follow."""
    if isinstance(tap, ConfirmTap):
        view = await ctx.uow.view(table)
        holds = tap.stakes == stakes(view, seat_view(seat) if seat else None)
    else:  # an earlier release's button, which does not say
        holds = not table.play or int(table.play.dealt_at) <= ctx.message_date
    if not holds:
        raise Refusal("old-question")
