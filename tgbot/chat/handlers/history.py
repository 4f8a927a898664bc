"""What past games leave: /stats, /top, History, records, /privacy and /forget."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from tgbot.chat.delivery.outbox import SendFile
from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.handlers.double_tap import POSTS
from tgbot.chat.screens import past_game, questions, standings, welcome
from tgbot.chat.screens.buttons import (
    RECORD_LINK,
    ForgetTap,
    HonoursTap,
    PastTap,
    RecordTap,
    TopTap,
    start_link,
)
from tgbot.chat.screens.screen import Screen
from tgbot.chat.workshop.sheets import Preview
from tgbot.nights import champions
from tgbot.tables import rights
from tgbot.tables.actions import leaving
from tgbot.tables.admin import retention
from tgbot.tables.model.ended_table import EndedTable
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.standings import records
from tgbot.tables.standings.ladder import Ladder
from tgbot.tables.standings.stats import Stats

router = Router()


@router.message(Command("stats", ignore_case=True))
async def stats(_: Message, ctx: UpdateContext) -> None:
    figures = await ctx.uow.tx.get_or(ctx.actor.id, Stats())
    await ctx.answer(
        standings.stats(ctx.renderer.games, ctx.actor.name, figures, await ctx.translator())
    )


@router.message(Command("top", ignore_case=True))
@router.callback_query(TopTap.filter())
async def top(
    _: Message | CallbackQuery, ctx: UpdateContext, callback_data: TopTap | None = None
) -> None:
    ladder = await Ladder.of(ctx.uow, await ctx.group())
    all_time = bool(callback_data and callback_data.all_time)
    rows = {game: await ladder.top(game, all_time=all_time) for game in ctx.renderer.games}
    await ctx.answer(
        standings.top(ctx.renderer.games, rows, await ctx.translator(), all_time=all_time)
    )


@router.callback_query(HonoursTap.filter())
async def honours(_: CallbackQuery, callback_data: HonoursTap, ctx: UpdateContext) -> None:
    games, group, tr = ctx.renderer.games, await ctx.group(), await ctx.translator()
    if callback_data.page == "rating":
        ladder = await Ladder.of(ctx.uow, group)
        page = standings.ratings(games, {game: await ladder.top_rated(game) for game in games}, tr)
    else:
        past, zone = await champions.of(ctx.uow, group), ctx.uow.zone_of(group)
        page = standings.champions(games, past, zone, ctx.username, tr)
    await ctx.answer(page)


@router.callback_query(PastTap.filter())
async def look_back(_: CallbackQuery, callback_data: PastTap, ctx: UpdateContext) -> None:
    rights.require_private(ctx.actor, Refusal("unknown-button"))
    tap, ended = callback_data, await ctx.uow.tx.get(EndedTable, callback_data.table)
    table = ended.unpacked(tap.table) if ended and not ended.closed else None
    if not (table and ctx.actor.id in table.people):
        raise Refusal("history-gone")
    past = await ctx.renderer.context(table, await ctx.person(), history=True)
    if tap.page is None:
        ctx.show(past_game.last_hand(past, with_standings=tap.with_standings))
    else:
        ctx.show(past_game.history(past, tap.page, with_standings=tap.with_standings))


@router.callback_query(RecordTap.filter(), flags=POSTS)
async def record(
    query: CallbackQuery, callback_data: RecordTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    """The file goes to the private chat, so that the button cannot flood a group."""
    if ctx.private or (await ctx.person()).reachable:
        await send_record(ctx, callback_data.table)
        return await ctx.toast("record-sent")
    await records.record_of(ctx.uow, callback_data.table)
    return query.answer(url=start_link(ctx.username, RECORD_LINK + callback_data.table))


async def send_record(ctx: UpdateContext, table_id: str) -> None:
    played = await records.record_of(ctx.uow, table_id)
    name = f"stolyk-{played.game}-{table_id}.json"
    caption = Screen((await ctx.own_translator())("record-caption", file=name))
    file = SendFile.of(caption, name, played.model_dump_json().encode())
    ctx.chats.post(ctx.own_chat, f"record:{table_id}", file)


@router.message(Command("privacy", ignore_case=True))
async def privacy(_: Message, ctx: UpdateContext) -> None:
    await ctx.answer(welcome.privacy(await ctx.translator(), retention.KEPT_DAYS))


@router.message(in_private, Command("forget", ignore_case=True))
async def ask_forget(_: Message, ctx: UpdateContext) -> None:
    ctx.reply(questions.forget(await ctx.translator()))


@router.callback_query(ForgetTap.filter())
async def forget(_: CallbackQuery, callback_data: ForgetTap, ctx: UpdateContext) -> None:
    rights.require_private(ctx.actor, Refusal("private-only"))
    await ctx.conclude("forgotten" if callback_data.sure else "cancelled")
    if callback_data.sure:
        await leaving.forget(ctx.uow, ctx.actor)
        ctx.uow.tx.delete(Preview, ctx.actor.id)
