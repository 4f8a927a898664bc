"""The lobby's buttons and commands, and asking to hear of the next one."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.handlers import play_words
from tgbot.chat.handlers.context import UpdateContext, in_group
from tgbot.chat.screen_state import LOBBY_OPTIONS, screen_state
from tgbot.chat.screens import alerts
from tgbot.chat.screens.buttons import JOIN_LINK, OWN_TIMER, LobbyTap, UnsubscribeTap, start_link
from tgbot.chat.screens.lobby import MENUS
from tgbot.tables.actions import invitations as invitation_actions
from tgbot.tables.actions import leaving, opening, seating
from tgbot.tables.model.table import Table
from tgbot.tables.venue_rules import rules_at

router = Router()


async def welcome_to(query: CallbackQuery, ctx: UpdateContext, table: Table) -> AnswerCallbackQuery:
    """A newcomer is taken straight to Telegram's Start button."""
    if table.people[ctx.actor.id].ready:
        return await ctx.toast("seated")
    return query.answer(url=start_link(ctx.username, JOIN_LINK + table.id))


@router.callback_query(LobbyTap.filter())
async def lobby_button(
    query: CallbackQuery, callback_data: LobbyTap, ctx: UpdateContext
) -> AnswerCallbackQuery | None:
    table = await ctx.uow.table(callback_data.table)
    rules_at(ctx.uow, table).require_lobby()
    if callback_data.action != "join":
        await _arrange(ctx, table, callback_data)
        return await ctx.toast("link-replaced") if callback_data.action == "relink" else None
    seat = table.people.get(ctx.actor.id)
    if not seat or seat.ready:  # else they have yet to press Start, and get the link again
        await seating.join(ctx.uow, ctx.actor, table)
    return await welcome_to(query, ctx, table)


async def _arrange(ctx: UpdateContext, table: Table, tap: LobbyTap) -> None:
    uow, actor, options = ctx.uow, ctx.actor, table.options
    match tap.action:
        case "leave":
            await leaving.leave(uow, actor, table)
        case "start" | "start-ready":
            await seating.start(uow, actor, table, without_unready=tap.action == "start-ready")
        case "start-short":
            await seating.shorten(uow, actor, table)
            await seating.start(uow, actor, table, without_unready=bool(tap.value))
        case "addbot" | "addeasy":
            seating.add_computer(uow, actor, table, easy=tap.action == "addeasy")
        case "dropbot":
            await seating.remove_computer(uow, actor, table, tap.value)
        case "first":
            seating.go_first(uow, actor, table)
        case "game":
            await seating.choose_game(uow, actor, table, uow.game(tap.name))
        case "length":
            await seating.set_options(uow, actor, table, options.with_length(tap.value))
        case "timer":
            seconds = uow.core.turn_seconds if tap.name == OWN_TIMER else tap.value
            await seating.set_options(uow, actor, table, options.with_timer(seconds))
        case "limit":
            await seating.set_options(uow, actor, table, options.with_limit(tap.value))
        case "slow":
            await seating.set_pace(uow, actor, table, slow=bool(tap.value))
        case "shorter":
            await seating.shorten(uow, actor, table)
        case "relink":
            invitation_actions.replace_link(uow, actor, table)
        case "switch":
            switched = options.with_switch(tap.name, on=bool(tap.value))
            await seating.set_options(uow, actor, table, switched)
        case "menu":
            await _open_menu(ctx, table, tap.name)
        case "options":
            await _open_menu(ctx, table, LOBBY_OPTIONS if tap.value else "")


async def _open_menu(ctx: UpdateContext, table: Table, menu: str) -> None:
    await rules_at(ctx.uow, table).require_may_open_options(ctx.actor)
    shared = table.venue.shared_chat
    chat = ChatRef(*shared.viewer) if shared else ctx.own_chat
    (await screen_state(ctx.uow, table.id, chat.id)).menu = menu if menu in MENUS else ""
    ctx.chats.repaint(chat)


@router.message(in_group, Command("join", ignore_case=True))
async def join(_: Message, ctx: UpdateContext) -> None:
    await join_at(ctx, await ctx.table())


async def join_at(ctx: UpdateContext, table: Table) -> None:
    if table.play and ctx.actor.id not in table.people:
        late = await seating.join_late(ctx.uow, ctx.actor, table)
        await _subscribe(ctx, "late-join" if late else "watch-after-game", may_decline=not late)
    else:
        await seating.join(ctx.uow, ctx.actor, table)


@router.message(in_group, Command("addbot", ignore_case=True))
async def add_computer(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    seating.add_computer(ctx.uow, ctx.actor, await ctx.table(), easy=asks_for_easy(command))


def asks_for_easy(command: CommandObject) -> bool:
    return (command.args or "").strip().casefold() in play_words.spellings("addbot-easy-words")


@router.message(in_group, Command("go", ignore_case=True))
async def go(_: Message, ctx: UpdateContext) -> None:
    await seating.start(ctx.uow, ctx.actor, await ctx.table())


@router.message(in_group, Command("notify", ignore_case=True))
async def notify(_: Message, ctx: UpdateContext) -> None:
    await _subscribe(ctx, "watch")


async def _subscribe(ctx: UpdateContext, key: str, *, may_decline: bool = True) -> None:
    await opening.subscribe(ctx.uow, ctx.actor)
    group, tr = await ctx.group(), await ctx.translator()
    link = None if (await ctx.person()).reachable else ctx.username
    declines = group.chat_id if may_decline else None
    ctx.reply(alerts.promise(key, ctx.actor.name, tr, group=declines, unopened_bot=link))


@router.callback_query(UnsubscribeTap.filter())
async def unsubscribe(
    _: CallbackQuery, callback_data: UnsubscribeTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    await opening.unsubscribe(ctx.uow, ctx.actor, callback_data.group)
    return await ctx.toast("unwatched")
