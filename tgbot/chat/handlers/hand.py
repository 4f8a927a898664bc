"""The buttons of a hand, and /hand."""

from functools import partial

import structlog
from aiogram import Router
from aiogram.filters import Command
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from tgbot.chat.delivery import resend
from tgbot.chat.delivery.outbox import Send
from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.handlers.double_tap import is_too_soon
from tgbot.chat.screen_state import ScreenState, screen_name, screen_state
from tgbot.chat.screens import slow_games
from tgbot.chat.screens.buttons import (
    HAND_LINK,
    AutoAnswerTap,
    ComeBackTap,
    HandTap,
    HintTap,
    MenuTap,
    MoveTap,
    PassOnTap,
    SkipTap,
    start_link,
)
from tgbot.chat.screens.keyboard import way_to
from tgbot.chat.screens.phone import width
from tgbot.narration.naming import group_title, html
from tgbot.narration.text import lines
from tgbot.nights import news
from tgbot.support.offload import weighing
from tgbot.tables import rights
from tgbot.tables.actions import moves, preferences, seating
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.view import TableView

log = structlog.get_logger()

router = Router()

_LONGEST_ALERT = 200


async def _read(ctx: UpdateContext, table_id: str) -> tuple[Table, ScreenState]:
    uow, user = ctx.uow, ctx.actor.id
    await uow.tx.preload(Table.key(table_id), ScreenState.key(screen_name(table_id, user)))
    return await uow.table(table_id), await screen_state(uow, table_id, user)


async def _tapped(ctx: UpdateContext, table_id: str) -> tuple[Table, ScreenState]:
    table, screen = await _read(ctx, table_id)
    screen.tapped_at = ctx.uow.now
    return table, screen


async def _tapped_on_purpose(ctx: UpdateContext, query: CallbackQuery, table_id: str) -> Table:
    table, screen = await _read(ctx, table_id)
    if await is_too_soon(ctx, query, table.id, screen):
        raise Refusal("too-soon")
    screen.tapped_at = ctx.uow.now
    return table


@router.callback_query(MoveTap.filter())
async def move(query: CallbackQuery, callback_data: MoveTap, ctx: UpdateContext) -> None:
    table, screen = await _read(ctx, callback_data.table)
    if await is_too_soon(ctx, query, table.id, screen):
        # A button that is out of date is told so instead.
        await moves.consider(ctx.uow, ctx.actor, table, callback_data.decision)
        raise Refusal("too-soon")
    screen.tapped_at = ctx.uow.now
    seat = table.people.get(ctx.actor.id)
    if seat and seat.first_game:
        _note_lesson(ctx, await ctx.uow.view(table, seat.user), screen)
    await moves.make_move(ctx.uow, ctx.actor, table, callback_data.decision, callback_data.code)


@router.callback_query(SkipTap.filter())
async def skip_to_result(query: CallbackQuery, callback_data: SkipTap, ctx: UpdateContext) -> None:
    table = await _tapped_on_purpose(ctx, query, callback_data.table)
    await moves.skip_to_result(ctx.uow, ctx.actor, table, callback_data.round)


@router.callback_query(AutoAnswerTap.filter())
async def accept_auto_answer(
    query: CallbackQuery, callback_data: AutoAnswerTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    rights.seat_of(ctx.actor, await _tapped_on_purpose(ctx, query, callback_data.table))
    await preferences.set_auto_answer(ctx.uow, ctx.actor, on=True)
    return await ctx.toast("auto-on")


@router.callback_query(PassOnTap.filter())
async def pass_on(
    query: CallbackQuery, callback_data: PassOnTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    table = await _tapped_on_purpose(ctx, query, callback_data.table)
    await moves.set_passing_on(ctx.uow, ctx.actor, table, on=callback_data.on)
    return await ctx.toast("passing-on" if callback_data.on else "passing-on.off")


def _note_lesson(ctx: UpdateContext, table: TableView, screen: ScreenState) -> None:
    try:
        screens = ctx.renderer.games[table.game].screens
        if table.play and (lesson := screens.lesson_for(table.play.view)):
            screen.learn(lesson)
    except Exception:
        # A fault in a game's screens must not refuse a move.
        log.exception("a lesson cannot be named", table=table.id)


@router.callback_query(MenuTap.filter())
async def menu(_: CallbackQuery, callback_data: MenuTap, ctx: UpdateContext) -> None:
    table, screen = await _tapped(ctx, callback_data.table)
    own = await moves.consider(ctx.uow, ctx.actor, table, callback_data.decision)
    screen.open_menu(callback_data.menu, own)
    ctx.chats.repaint(ctx.own_chat)


@router.callback_query(HintTap.filter())
async def hint(
    query: CallbackQuery, callback_data: HintTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    table, screen = await _tapped(ctx, callback_data.table)
    advice = await moves.hint(ctx.uow, ctx.actor, table, callback_data.decision)
    hand = await ctx.renderer.context(table, await ctx.person())
    find_way = partial(way_to, hand.words, hand.render, screen.menu_for(hand.own), advice.code)
    way = await weighing(hand.move_tree.moves, find_way)
    labels = [hand.tr("hint-button", label=choice.label) for choice in way]
    why = hand.words.reason(hand.render, advice)
    while width(text := lines(hand.tr("hint", buttons=" → ".join(labels)), why)) > _LONGEST_ALERT:
        labels[-2:] = ["…"]  # Hint names the rest from a later menu
    return query.answer(text, show_alert=True)


@router.callback_query(ComeBackTap.filter())
async def come_back(
    query: CallbackQuery, callback_data: ComeBackTap, ctx: UpdateContext
) -> AnswerCallbackQuery | None:
    if await moves.come_back(ctx.uow, ctx.actor, await ctx.uow.table(callback_data.table)):
        return None
    return query.answer(url=start_link(ctx.username, HAND_LINK))


@router.message(in_private, Command("hand", "table", ignore_case=True))
async def resend_hands(_: Message, ctx: UpdateContext) -> None:
    if not await show_seats(ctx):
        raise Refusal("no-hands")


@router.callback_query(HandTap.filter())
async def resend_hand(_: CallbackQuery, callback_data: HandTap, ctx: UpdateContext) -> None:
    rights.seat_of(ctx.actor, await ctx.uow.table(callback_data.table))
    await resend.send_again(ctx.uow, ctx.own_chat, callback_data.table)


async def show_seats(ctx: UpdateContext) -> bool:
    """The sender's hands and nights, and the seats that they wait for. False if there are none."""
    person = await ctx.person()
    tables, awaited = await ctx.uow.tables(person), await seating.awaited_by(ctx.uow, ctx.actor)
    for table in awaited:
        group = html(group_title(table.group_venue.title, await ctx.translator()))
        await ctx.say("late-waiting", group=group)
    slow = [await ctx.renderer.context(t, person) for t in tables if t.play and t.options.slow]
    # They would push the hands that wait off the screen, so a list stands for them.
    resting = {each.table.id for each in slow if not each.play.waits and len(tables) > 1}
    if resting:
        listed = Send(screen=slow_games.of_person(slow, await ctx.translator()))
        ctx.chats.post(ctx.chat, "slow-games", listed, topic=ctx.topic, vital=True)
    shown = [
        *await news.shown_to(ctx.uow, person.id),
        *(t.id for t in tables if t.id not in resting),
    ]
    await resend.send_again(ctx.uow, ctx.chat, *shown)
    return bool(shown or tables or awaited)
