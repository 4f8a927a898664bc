"""/start, /help and /rules, and a word for whatever no other handler takes."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from tgbot.chat import resend
from tgbot.chat.handlers import hand, history, membership
from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.screens import rules, welcome
from tgbot.chat.screens.buttons import HAND_LINK, JOIN_LINK, RECORD_LINK, WATCH_LINK
from tgbot.chat.screens.rules import RulesPage
from tgbot.tables.actions import seating
from tgbot.tables.refusal import Refusal

router = Router()


@router.message(in_private, Command("start", ignore_case=True))
async def start(message: Message, command: CommandObject, ctx: UpdateContext) -> None:
    link = command.args or ""
    if link.startswith(JOIN_LINK):
        table = await ctx.uow.table(link.removeprefix(JOIN_LINK))
        if ctx.actor.id in table.people:
            await resend.send_again(ctx.uow, ctx.chat, table.id)
        else:
            await seating.join(ctx.uow, ctx.actor, table)
    elif link.startswith(RECORD_LINK):
        await history.send_record(ctx, link.removeprefix(RECORD_LINK))
    elif link == HAND_LINK and (await ctx.person()).tables:
        await hand.resend_hands(message, ctx)
    elif link == WATCH_LINK:
        await ctx.say("watch-ready")
    else:
        ctx.reply(welcome.start(await ctx.translator(), ctx.username))


@router.message(Command("start", ignore_case=True))
async def start_in_group(message: Message, command: CommandObject, ctx: UpdateContext) -> None:
    # An "Add to a group" link sends /start with a payload, besides the news of being added.
    greeted = await membership.greet(ctx.uow, ctx.renderer.games, await ctx.group(), ctx.topic)
    if not greeted and not command.args:
        await show_help(message, ctx)


@router.message(Command("help", ignore_case=True))
async def show_help(_: Message, ctx: UpdateContext) -> None:
    ctx.reply(welcome.help_page(await ctx.translator(), ctx.username, private=ctx.private))


def _reference(ctx: UpdateContext) -> rules.Reference:
    return rules.reference(ctx.renderer.games, ctx.uow.app.decks.current)


@router.message(Command("rules", ignore_case=True))
async def look_up(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    locale = (await ctx.translator()).locale
    ctx.reply(rules.look_up(_reference(ctx), locale, command.args or ""))


@router.callback_query(RulesPage.filter())
async def turn_page(_: CallbackQuery, callback_data: RulesPage, ctx: UpdateContext) -> None:
    locale = (await ctx.translator()).locale
    ctx.show(rules.page(_reference(ctx), locale, callback_data))


@router.message(Command(*welcome.GROUP_COMMANDS, *welcome.PRIVATE_COMMANDS, ignore_case=True))
async def wrong_chat(_: Message, ctx: UpdateContext) -> None:
    raise Refusal("group-only") if ctx.private else Refusal("private-only")


@router.message(in_private)
async def anything_else(_: Message, ctx: UpdateContext) -> None:
    await ctx.say("not-understood")


@router.callback_query()
async def unknown_button(_: CallbackQuery) -> None:
    raise Refusal("unknown-button")
