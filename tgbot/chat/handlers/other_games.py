"""A group's slow games and nights: /table, and the commands of a table where there is none."""

from typing import cast, get_args

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from tgbot.chat.delivery import resend
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.handlers import leaving, night_leaving, nights, seating
from tgbot.chat.handlers.context import UpdateContext, in_group
from tgbot.chat.screens import slow_games
from tgbot.chat.screens.buttons import GroupCommand, MeantTap, SlowGameTap
from tgbot.chat.screens.context import TableContext
from tgbot.nights import actions as night_actions
from tgbot.nights import news
from tgbot.nights.model import Night
from tgbot.tables import rights
from tgbot.tables.actions import moves, spectating
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table

router = Router()


async def _slow_games(ctx: UpdateContext) -> list[Table]:
    tables = await ctx.uow.tables(await ctx.group())
    return sorted((t for t in tables if t.venue.slow_number), key=lambda t: t.venue.slow_number)


async def _nights(ctx: UpdateContext) -> list[Night]:
    return await news.nights_of(ctx.uow, (await ctx.group()).chat_id)


async def _as_onlooker(ctx: UpdateContext, tables: list[Table]) -> list[TableContext]:
    return [await ctx.renderer.context(table, None) for table in tables]


async def _show_list(ctx: UpdateContext, tables: list[Table]) -> None:
    await ctx.answer(slow_games.of_group(await _as_onlooker(ctx, tables), await ctx.translator()))


@router.message(in_group, Command("table", ignore_case=True))
async def table_command(_: Message, ctx: UpdateContext) -> None:
    if slow := await _slow_games(ctx):
        await _show_list(ctx, slow)
    if table := await ctx.table_here():
        await resend.send_again(ctx.uow, ChatRef("group", table.group_venue.chat_id), table.id)
    elif evenings := await _nights(ctx):
        await nights.bring_down(ctx, evenings[0])
    elif not slow:
        raise Refusal("no-table")


@router.callback_query(SlowGameTap.filter())
async def look(_: CallbackQuery, callback_data: SlowGameTap, ctx: UpdateContext) -> None:
    tables = await _slow_games(ctx)
    if not (table := next((each for each in tables if each.id == callback_data.table), None)):
        await _show_list(ctx, tables)
        return
    await spectating.admit(ctx.uow, ctx.actor, table)
    await ctx.answer(slow_games.looked_at(await ctx.renderer.context(table, None)))


async def _candidates(
    _: Message, command: CommandObject, ctx: UpdateContext
) -> dict[str, list[Table | Night]] | bool:
    """A filter: what the command may mean, if the topic has no table."""
    if await ctx.table_topic() in (await ctx.group()).tables:
        return False
    name = command.command.lower()
    games = [] if name == "go" else await _slow_games(ctx)
    found: list[Table | Night] = [*games, *([] if name == "last" else await _nights(ctx))]
    apt = [each for each in found if _is_apt(name, each, ctx.actor.user)]
    return {"meant": apt or found[:1]} if found else False  # the core says why the first is not


def _is_apt(name: str, game: Table | Night, user: int | None) -> bool:
    if isinstance(game, Table):
        assert game.play
        is_in = user in game.people or any(each.user == user for each in game.play.latecomers)
        return {"leave": is_in, "join": not is_in}.get(name, True)
    is_in = game.staying_guest(user) is not None
    return {"leave": is_in, "go": not game.has_dealt}.get(name, True)


@router.message(in_group, Command(*get_args(GroupCommand), ignore_case=True), _candidates)
async def shared_command(
    message: Message, command: CommandObject, ctx: UpdateContext, meant: list[Table | Night]
) -> None:
    name, user = cast(GroupCommand, command.command.lower()), leaving.answered_user(message)
    asked = MeantTap(command=name, id="-", asker=ctx.asker, user=user)
    if len(meant) == 1:
        await _carry_out(ctx, asked, meant[0])
        return
    games = await _as_onlooker(ctx, [each for each in meant if isinstance(each, Table)])
    evenings = [await ctx.night_context(each) for each in meant if isinstance(each, Night)]
    ctx.reply(slow_games.which(asked, games, evenings, await ctx.translator()))


@router.callback_query(MeantTap.filter())
async def chosen(_: CallbackQuery, callback_data: MeantTap, ctx: UpdateContext) -> None:
    await rights.require_may_answer(ctx.uow, ctx.actor, callback_data.asker or None)
    found: list[Table | Night] = [*await _slow_games(ctx), *await _nights(ctx)]
    if not (game := next((each for each in found if each.id == callback_data.id), None)):
        raise Refusal("table-gone")
    await ctx.conclude("done")  # a question that follows takes the place of this word
    await _carry_out(ctx, callback_data, game)


async def _carry_out(ctx: UpdateContext, asked: MeantTap, game: Table | Night) -> None:
    uow, actor = ctx.uow, ctx.actor
    match game, asked.command:
        case Table() as table, "join":
            await seating.join_at(ctx, table)
        case Table() as table, "leave":
            await leaving.leave_or_stop_waiting(ctx, table)
        case Table() as table, "stop":
            await leaving.ask_stop(ctx, table)
        case Table() as table, "kick":
            await leaving.ask_kick(ctx, table, asked.user)
        case Table() as table, "last":
            await moves.call_last_round(uow, actor, table)
            await ctx.conclude("slow-last-round", number=table.venue.slow_number)
        case Night() as night, "join":
            await night_actions.join(uow, actor, night)
        case Night() as night, "go":
            await night_actions.start(uow, actor, night, with_all=True)
        case Night() as night, "leave":
            await night_leaving.leave(ctx, night)
        case Night() as night, "stop":
            ctx.show(await night_leaving.stop_question(ctx, night))
        case Night() as night, "kick":
            await night_leaving.ask_kick(ctx, night, asked.user)
        case _:
            raise Refusal("unknown-button")
