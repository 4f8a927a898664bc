"""/night, and the buttons of a night's messages."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from tgbot.chat import night_writes
from tgbot.chat.delivery import resend
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.handlers import night_leaving, night_words, play_words
from tgbot.chat.handlers.context import UpdateContext, in_group
from tgbot.chat.screen_state import screen_state
from tgbot.chat.screens import night_results
from tgbot.chat.screens.buttons import (
    NIGHT_LINK,
    STANDINGS_LINK,
    LobbyTap,
    NewNightTap,
    NightTap,
    StandingsTap,
    start_link,
)
from tgbot.chat.screens.night_board import MANAGE
from tgbot.nights import actions, news, schedule
from tgbot.nights.model import Night
from tgbot.tables.model.refusal import Refusal

router = Router()


@router.message(in_group, Command("night", ignore_case=True))
async def night_command(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    uow, group = ctx.uow, await ctx.group()
    asked = night_words.read(command.args, ctx.renderer.games)
    scheduled = await actions.scheduled_in(uow, group.chat_id)
    if scheduled and asked == (None, None, False):
        await bring_down(ctx, scheduled)
    elif scheduled and await actions.may_run(uow, ctx.actor, scheduled):
        await actions.change(uow, ctx.actor, scheduled, asked.when, asked.game, weekly=asked.weekly)
        await bring_down(ctx, scheduled)
    else:
        game = asked.game or play_words.default_game(ctx.renderer.games)
        await actions.open_night(uow, ctx.actor, ctx.topic, game, asked.when, weekly=asked.weekly)


@router.callback_query(NewNightTap.filter())
async def another_night(
    query: CallbackQuery, callback_data: NewNightTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    await ctx.group()  # for its title
    game = ctx.uow.game(callback_data.game)
    return await _welcome(
        query, ctx, await actions.open_night(ctx.uow, ctx.actor, ctx.topic, game, None)
    )


@router.callback_query(LobbyTap.filter(F.action == "night"))
async def from_full_lobby(
    query: CallbackQuery, callback_data: LobbyTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    table = await ctx.uow.table(callback_data.table)
    return await _welcome(query, ctx, await actions.open_from_lobby(ctx.uow, ctx.actor, table))


async def bring_down(ctx: UpdateContext, night: Night) -> None:
    """Its message comes to the bottom of the chat, in the topic where it was asked for."""
    if ctx.details.is_forum and night.topic != ctx.topic:
        await actions.move_to_topic(ctx.uow, night, ctx.topic)
    await resend.send_again(ctx.uow, ChatRef(*night.viewer), night.id)


@router.callback_query(NightTap.filter())
async def night_button(
    query: CallbackQuery, callback_data: NightTap, ctx: UpdateContext
) -> AnswerCallbackQuery | None:
    uow, actor, tap = ctx.uow, ctx.actor, callback_data
    night = await actions.night_named(uow, tap.night)
    match tap.action:
        case "join":
            if ctx.private:
                await resend.heard_from(uow, person := await ctx.person(), person.heard_at)
            await actions.join(uow, actor, night)
            return await _welcome(query, ctx, night)
        case "leave":
            if night.has_dealt:
                raise Refusal("night-begun")
            await actions.leave(uow, actor, night)
            return await ctx.toast("night-left")
        case "start":
            await actions.start(uow, actor, night, with_all=False)
        case "stop":
            ctx.reply(await night_leaving.stop_question(ctx, night))
        case "watch" | "back" if ctx.private:
            actions.guest_of(actor, night)
            tables = {at: each.id for at, each in enumerate(night.tables, 1)}
            await night_writes.follow(uow, night.id, actor.id, tables.get(tap.value, ""))
        case "at" | "in":
            when = schedule.Moment(tap.value) if tap.action == "at" else tap.value
            await actions.change(uow, actor, night, when)
            await _open_menu(ctx, night, "")
        case _:
            await actions.require_may_run(uow, actor, night)
            await _open_menu(ctx, night, MANAGE if tap.action == "manage" else "")
    return None


async def _open_menu(ctx: UpdateContext, night: Night, menu: str) -> None:
    (await screen_state(ctx.uow, night.id, night.chat_id)).menu = menu
    ctx.chats.repaint(ChatRef(*night.viewer))


async def _welcome(query: CallbackQuery, ctx: UpdateContext, night: Night) -> AnswerCallbackQuery:
    """A newcomer is taken straight to Telegram's Start button."""
    if not (await ctx.person()).reachable:
        return query.answer(url=start_link(ctx.username, NIGHT_LINK + night.id))
    return await ctx.toast("night-joined.here" if night.is_running else "night-joined")


async def open_link(ctx: UpdateContext, night_id: str) -> None:
    await actions.join(ctx.uow, ctx.actor, await actions.night_named(ctx.uow, night_id))
    await resend.send_again(ctx.uow, ctx.chat, *await news.shown_to(ctx.uow, ctx.actor.id))


@router.callback_query(StandingsTap.filter())
async def standings_button(
    query: CallbackQuery, callback_data: StandingsTap, ctx: UpdateContext
) -> AnswerCallbackQuery | None:
    """The pages come in private, so that the button cannot flood a group."""
    night = await _admitted(ctx, callback_data.night)
    if not ctx.private:
        return query.answer(url=start_link(ctx.username, STANDINGS_LINK + night.id))
    page = night_results.standings_page(await ctx.night_context(night), callback_data.page or 0)
    (ctx.reply if callback_data.page is None else ctx.show)(page)
    return None


async def open_standings(ctx: UpdateContext, night_id: str) -> None:
    night = await _admitted(ctx, night_id)
    ctx.reply(night_results.standings_page(await ctx.night_context(night), 0))


async def _admitted(ctx: UpdateContext, night_id: str) -> Night:
    night = await actions.night_named(ctx.uow, night_id, ended_too=True)
    await actions.admit(ctx.uow, ctx.actor, night)
    return night
