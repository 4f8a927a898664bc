"""The buttons of a hand, and /hand."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from tgbot.handlers.visit import Visit, in_private
from tgbot.screens.buttons import HAND_LINK, ComeBackTap, HintTap, MenuTap, MoveTap, start_link
from tgbot.screens.games import GAMES
from tgbot.screens.parts import stage_of
from tgbot.tables import lobby, presence, taps
from tgbot.tables.refusal import Refusal

router = Router()


@router.callback_query(MoveTap.filter())
async def move(_: CallbackQuery, callback_data: MoveTap, visit: Visit) -> None:
    desk, user = visit.desk, visit.user.id
    table = await desk.table(callback_data.table)
    seat = table.people.get(user)
    if seat and seat.learnt is not None:
        lesson = GAMES[table.game].lesson(stage_of(await desk.sight(table, user)))
        if lesson and lesson[0] not in seat.learnt:
            seat.learnt.append(lesson[0])
    await taps.make_move(desk, table, user, callback_data.decision, callback_data.code)


@router.callback_query(MenuTap.filter())
async def menu(_: CallbackQuery, callback_data: MenuTap, visit: Visit) -> None:
    table = await visit.desk.table(callback_data.table)
    await taps.open_menu(
        visit.desk, table, visit.user.id, callback_data.decision, callback_data.menu
    )


@router.callback_query(HintTap.filter())
async def hint(query: CallbackQuery, callback_data: HintTap, visit: Visit) -> AnswerCallbackQuery:
    desk, user = visit.desk, visit.user.id
    table = await desk.table(callback_data.table)
    advice = await taps.hint(desk, table, user, callback_data.decision)
    stage = stage_of(await desk.sight(table, user))
    text = stage.words("hint", move=GAMES[table.game].hint(stage, advice))
    return query.answer(text, show_alert=True)


@router.callback_query(ComeBackTap.filter())
async def come_back(
    query: CallbackQuery, callback_data: ComeBackTap, visit: Visit
) -> AnswerCallbackQuery | None:
    table = await visit.desk.table(callback_data.table)
    lobby.seat_of(table, visit.user.id)
    if not (await visit.person()).reachable:
        return query.answer(url=start_link(visit.username, HAND_LINK))
    await presence.come_back(visit.desk, table, visit.user.id)
    return None


@router.message(in_private, Command("hand", "table", ignore_case=True))
async def resend_hands(_: Message, visit: Visit) -> None:
    tables = await visit.desk.tables(await visit.person())
    if not tables:
        raise Refusal("no-hands")
    for table in tables:
        table.people[visit.user.id].resends += 1
    visit.desk.tx.repaint(visit.user.id)
