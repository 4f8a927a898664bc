"""The lobby's buttons and commands, and asking to hear of the next one."""

from aiogram import Router
from aiogram.exceptions import TelegramBadRequest
from aiogram.filters import Command
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from tgbot.delivery.api import CALL_ERRORS
from tgbot.handlers.visit import Visit, in_group, is_member
from tgbot.screens import lobby as lobby_screens
from tgbot.screens.buttons import JOIN_LINK, LobbyTap, UnwatchTap, start_link
from tgbot.tables import groups, lobby
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import Table

router = Router()


async def welcome_to(query: CallbackQuery, visit: Visit, table: Table) -> AnswerCallbackQuery:
    """A newcomer is taken straight to Telegram's Start button."""
    if table.people[visit.user.id].ready:
        return await visit.toast("seated")
    return query.answer(url=start_link(visit.username, JOIN_LINK + table.id))


async def join_if_member(visit: Visit, table: Table) -> None:
    """Links get forwarded and buttons outlive a ban, so neither proves who holds them."""
    lobby.require_lobby(table)
    assert table.chat_id
    try:
        if not is_member(await visit.bot.get_chat_member(table.chat_id, visit.user.id)):
            raise Refusal("outsider")
    except TelegramBadRequest:
        pass  # Telegram only has to tell an admin; not knowing must not keep a friend out
    except CALL_ERRORS:
        if visit.private:
            raise Refusal("rights-unknown") from None
    await lobby.join(visit.desk, table, visit.guest)


@router.callback_query(LobbyTap.filter())
async def lobby_button(
    query: CallbackQuery, callback_data: LobbyTap, visit: Visit
) -> AnswerCallbackQuery | None:
    table = await visit.desk.table(callback_data.table)
    lobby.require_lobby(table)
    if callback_data.action != "join":
        await _arrange(visit, table, callback_data)
        return None
    if seat := table.people.get(visit.user.id):
        if seat.ready:
            raise Refusal("already-seated")
    else:
        await join_if_member(visit, table)
    return await welcome_to(query, visit, table)


async def _arrange(visit: Visit, table: Table, tap: LobbyTap) -> None:
    desk, seat = visit.desk, lobby.seat_of(table, visit.user.id)
    options = table.options
    match tap.action:
        case "leave":
            await lobby.unseat(desk, table, seat, "left")
            return
        case "start" | "start-ready":
            await lobby.start(desk, table, without_unready=tap.action == "start-ready")
            return
        case "addbot":
            lobby.add_computer(desk, table)
        case "dropbot":
            computer = table.seat_numbered(tap.value)
            if not (computer and computer.robot):
                raise Refusal("already-gone")
            await lobby.unseat(desk, table, computer, "kicked")
        case "first":
            table.first = seat.number
        case "options":
            table.options_open = bool(tap.value)
        case "game":
            await lobby.choose_game(desk, table, lobby.game_named(desk, tap.name))
        case "length":
            options.length = tap.value
        case "timer":
            options.turn_seconds = tap.value
        case "switch":
            options.switch(tap.name, on=bool(tap.value))
    if tap.action in ("length", "timer", "switch"):
        lobby.checked(desk, lobby.game_named(desk, table.game), options)
    desk.touch(table)


@router.message(in_group, Command("join", ignore_case=True))
async def join(_: Message, visit: Visit) -> None:
    table = await visit.table()
    if table.play and visit.user.id not in table.people:
        await _watch(visit, "watch-after-game")
    else:
        await lobby.join(visit.desk, table, visit.guest)


async def _own_lobby(visit: Visit) -> Table:
    table = await visit.table()
    lobby.require_lobby(table)
    lobby.seat_of(table, visit.user.id)
    return table


@router.message(in_group, Command("addbot", ignore_case=True))
async def add_computer(_: Message, visit: Visit) -> None:
    lobby.add_computer(visit.desk, await _own_lobby(visit))


@router.message(in_group, Command("go", ignore_case=True))
async def go(_: Message, visit: Visit) -> None:
    await lobby.start(visit.desk, await _own_lobby(visit))


@router.message(in_group, Command("table", ignore_case=True))
async def move_table_down(_: Message, visit: Visit) -> None:
    table = await visit.table()
    table.resends += 1
    visit.desk.repaint(table)


@router.message(in_group, Command("notify", ignore_case=True))
async def notify(_: Message, visit: Visit) -> None:
    await _watch(visit, "watch")


async def _watch(visit: Visit, key: str) -> None:
    group, person = await visit.group(), await visit.person()
    groups.watch(group, person)
    words = await visit.words()
    link = None if person.reachable else visit.username
    visit.reply(lobby_screens.watching(key, visit.guest.name, group.chat_id, words, link))


@router.callback_query(UnwatchTap.filter())
async def unwatch(_: CallbackQuery, callback_data: UnwatchTap, visit: Visit) -> AnswerCallbackQuery:
    if not groups.unwatch(await visit.desk.group(callback_data.group), visit.user.id):
        raise Refusal("not-watching")
    return await visit.toast("unwatched")
