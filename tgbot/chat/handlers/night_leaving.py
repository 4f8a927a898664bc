"""/leave, /kick and /stop, where they mean a night. Rights are checked again with the answer."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from tgbot.chat.handlers import leaving
from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.screens import night_questions
from tgbot.chat.screens.buttons import NightAnswerTap
from tgbot.chat.screens.screen import Screen
from tgbot.nights import actions, news
from tgbot.nights.model import Night
from tgbot.tables import rights
from tgbot.tables.model.refusal import Refusal

router = Router()


async def _own_night(_: Message, ctx: UpdateContext) -> dict[str, Night] | bool:
    """A filter: a night that the sender is in, if they are at no table."""
    nights = [] if (await ctx.person()).tables else await news.shown_to(ctx.uow, ctx.actor.id)
    return {"night": await actions.night_named(ctx.uow, nights[0])} if nights else False


@router.message(in_private, Command("leave", "stop", ignore_case=True), _own_night)
async def leave_in_private(_: Message, ctx: UpdateContext, night: Night) -> None:
    await leave(ctx, night)


async def leave(ctx: UpdateContext, night: Night) -> None:
    guest = actions.guest_of(ctx.actor, night)
    if playing := night.table_of(guest):
        await leaving.leave(ctx, await ctx.uow.table(playing.id))
    elif night.has_dealt:
        ctx.show(night_questions.leave(await ctx.night_context(night), ctx.asker))
    else:
        if ctx.private:
            await ctx.say("night-left")
        await actions.leave(ctx.uow, ctx.actor, night)


async def ask_kick(ctx: UpdateContext, night: Night, user: int) -> None:
    await actions.require_may_run(ctx.uow, ctx.actor, night)
    if guest := night.guest(user):
        await _ask_kick(ctx, night, guest.number)
    else:
        ctx.show(night_questions.kick_who(await ctx.night_context(night), ctx.asker, 0))


async def stop_question(ctx: UpdateContext, night: Night) -> Screen:
    await actions.require_may_run(ctx.uow, ctx.actor, night)
    return night_questions.stop(await ctx.night_context(night), ctx.asker)


async def _ask_kick(ctx: UpdateContext, night: Night, number: int) -> None:
    await actions.guest_to_kick(ctx.uow, ctx.actor, night, number)
    words = await ctx.night_context(night)
    ctx.show(night_questions.kick(words, words.night.guest_numbered(number), ctx.asker))


@router.callback_query(NightAnswerTap.filter())
async def answer(_: CallbackQuery, callback_data: NightAnswerTap, ctx: UpdateContext) -> None:
    uow, actor, tap = ctx.uow, ctx.actor, callback_data
    await rights.require_may_answer(uow, actor, tap.asker or None)
    night = await actions.night_named(uow, tap.night)
    words = await ctx.night_context(night)
    match tap.answer:
        case "stop" | "skip-week":
            if night.has_dealt != bool(tap.value):
                raise Refusal("old-question")
            await ctx.conclude("night-ended.stopped")
            await actions.stop(uow, actor, night, only_this=tap.answer == "skip-week")
        case "leave":
            if night.table_of(actions.guest_of(actor, night)):
                raise Refusal("old-question")
            await ctx.conclude("night-left")
            await actions.leave(uow, actor, night)
        case "kick-page":
            await actions.require_may_run(uow, actor, night)
            ctx.show(night_questions.kick_who(words, tap.asker, tap.value))
        case "kick-who":
            await _ask_kick(ctx, night, tap.value)
        case "kick":
            await actions.kick(uow, actor, night, tap.value)
            name = words.name_of(words.night.guest_numbered(tap.value))
            await ctx.conclude("night-kick-done", name=name)
