"""The buttons of a hand, and /hand."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.screens.buttons import HAND_LINK, ComeBackTap, HintTap, MenuTap, MoveTap, start_link
from tgbot.chat.screens.games import GAMES
from tgbot.chat.screens.parts import render_context
from tgbot.tables import lobby, presence, taps
from tgbot.tables.refusal import Refusal

router = Router()


@router.callback_query(MoveTap.filter())
async def move(_: CallbackQuery, callback_data: MoveTap, ctx: UpdateContext) -> None:
    uow, user = ctx.uow, ctx.user.id
    table = await uow.table(callback_data.table)
    seat = table.people.get(user)
    if seat and seat.learnt is not None:
        lesson = GAMES[table.game].lesson(render_context(await uow.table_view(table, user)))
        if lesson and lesson[0] not in seat.learnt:
            seat.learnt.append(lesson[0])
    await taps.make_move(uow, table, user, callback_data.decision, callback_data.code)


@router.callback_query(MenuTap.filter())
async def menu(_: CallbackQuery, callback_data: MenuTap, ctx: UpdateContext) -> None:
    table = await ctx.uow.table(callback_data.table)
    await taps.open_menu(ctx.uow, table, ctx.user.id, callback_data.decision, callback_data.menu)


@router.callback_query(HintTap.filter())
async def hint(
    query: CallbackQuery, callback_data: HintTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    uow, user = ctx.uow, ctx.user.id
    table = await uow.table(callback_data.table)
    advice = await taps.hint(uow, table, user, callback_data.decision)
    render = render_context(await uow.table_view(table, user))
    text = render.tr("hint", move=GAMES[table.game].hint(render, advice))
    return query.answer(text, show_alert=True)


@router.callback_query(ComeBackTap.filter())
async def come_back(
    query: CallbackQuery, callback_data: ComeBackTap, ctx: UpdateContext
) -> AnswerCallbackQuery | None:
    table = await ctx.uow.table(callback_data.table)
    lobby.seat_of(table, ctx.user.id)
    if not (await ctx.person()).reachable:
        return query.answer(url=start_link(ctx.username, HAND_LINK))
    await presence.come_back(ctx.uow, table, ctx.user.id)
    return None


@router.message(in_private, Command("hand", "table", ignore_case=True))
async def resend_hands(_: Message, ctx: UpdateContext) -> None:
    tables = await ctx.uow.tables(await ctx.person())
    if not tables:
        raise Refusal("no-hands")
    for table in tables:
        table.people[ctx.user.id].resends += 1
    ctx.uow.tx.repaint(ctx.user.id)
