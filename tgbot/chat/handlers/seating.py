"""The lobby's buttons and commands, and asking to hear of the next one."""

from aiogram import Router
from aiogram.exceptions import TelegramBadRequest
from aiogram.filters import Command
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from tgbot.chat.client import CALL_ERRORS
from tgbot.chat.handlers.context import UpdateContext, in_group, is_member
from tgbot.chat.screens import lobby as lobby_screens
from tgbot.chat.screens.buttons import JOIN_LINK, LobbyTap, UnwatchTap, start_link
from tgbot.tables import groups, lobby
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import Table

router = Router()


async def welcome_to(query: CallbackQuery, ctx: UpdateContext, table: Table) -> AnswerCallbackQuery:
    """A newcomer is taken straight to Telegram's Start button."""
    if table.people[ctx.user.id].ready:
        return await ctx.toast("seated")
    return query.answer(url=start_link(ctx.username, JOIN_LINK + table.id))


async def join_if_member(ctx: UpdateContext, table: Table) -> None:
    """Links get forwarded and buttons outlive a ban, so neither proves who holds them."""
    lobby.require_lobby(table)
    assert table.chat_id
    try:
        if not is_member(await ctx.bot.get_chat_member(table.chat_id, ctx.user.id)):
            raise Refusal("outsider")
    except TelegramBadRequest:
        pass  # Telegram only has to tell an admin; not knowing must not keep a friend out
    except CALL_ERRORS:
        if ctx.private:
            raise Refusal("rights-unknown") from None
    await lobby.join(ctx.uow, table, ctx.guest)


@router.callback_query(LobbyTap.filter())
async def lobby_button(
    query: CallbackQuery, callback_data: LobbyTap, ctx: UpdateContext
) -> AnswerCallbackQuery | None:
    table = await ctx.uow.table(callback_data.table)
    lobby.require_lobby(table)
    if callback_data.action != "join":
        await _arrange(ctx, table, callback_data)
        return None
    if seat := table.people.get(ctx.user.id):
        if seat.ready:
            raise Refusal("already-seated")
    else:
        await join_if_member(ctx, table)
    return await welcome_to(query, ctx, table)


async def _arrange(ctx: UpdateContext, table: Table, tap: LobbyTap) -> None:
    uow, seat = ctx.uow, lobby.seat_of(table, ctx.user.id)
    options = table.options
    match tap.action:
        case "leave":
            await lobby.unseat(uow, table, seat, "left")
            return
        case "start" | "start-ready":
            await lobby.start(uow, table, without_unready=tap.action == "start-ready")
            return
        case "addbot":
            lobby.add_computer(uow, table)
        case "dropbot":
            computer = table.seat_numbered(tap.value)
            if not (computer and computer.robot):
                raise Refusal("already-gone")
            await lobby.unseat(uow, table, computer, "kicked")
        case "first":
            table.first = seat.number
        case "options":
            table.options_open = bool(tap.value)
        case "game":
            await lobby.choose_game(uow, table, lobby.game_named(uow, tap.name))
        case "length":
            options.length = tap.value
        case "timer":
            options.turn_seconds = tap.value
        case "switch":
            options.switch(tap.name, on=bool(tap.value))
    if tap.action in ("length", "timer", "switch"):
        lobby.checked(uow, lobby.game_named(uow, table.game), options)
    uow.touch(table)


@router.message(in_group, Command("join", ignore_case=True))
async def join(_: Message, ctx: UpdateContext) -> None:
    table = await ctx.table()
    if table.play and ctx.user.id not in table.people:
        await _watch(ctx, "watch-after-game")
    else:
        await lobby.join(ctx.uow, table, ctx.guest)


async def _own_lobby(ctx: UpdateContext) -> Table:
    table = await ctx.table()
    lobby.require_lobby(table)
    lobby.seat_of(table, ctx.user.id)
    return table


@router.message(in_group, Command("addbot", ignore_case=True))
async def add_computer(_: Message, ctx: UpdateContext) -> None:
    lobby.add_computer(ctx.uow, await _own_lobby(ctx))


@router.message(in_group, Command("go", ignore_case=True))
async def go(_: Message, ctx: UpdateContext) -> None:
    await lobby.start(ctx.uow, await _own_lobby(ctx))


@router.message(in_group, Command("table", ignore_case=True))
async def move_table_down(_: Message, ctx: UpdateContext) -> None:
    table = await ctx.table()
    table.resends += 1
    ctx.uow.repaint(table)


@router.message(in_group, Command("notify", ignore_case=True))
async def notify(_: Message, ctx: UpdateContext) -> None:
    await _watch(ctx, "watch")


async def _watch(ctx: UpdateContext, key: str) -> None:
    group, person = await ctx.group(), await ctx.person()
    groups.watch(group, person)
    tr = await ctx.translator()
    link = None if person.reachable else ctx.username
    ctx.reply(lobby_screens.watching(key, ctx.guest.name, group.chat_id, tr, link))


@router.callback_query(UnwatchTap.filter())
async def unwatch(
    _: CallbackQuery, callback_data: UnwatchTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    if not groups.unwatch(await ctx.uow.group(callback_data.group), ctx.user.id):
        raise Refusal("not-watching")
    return await ctx.toast("unwatched")
