"""/start, /help and /rules, and a word for whatever no other handler takes."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from tgbot.chat.handlers import hand, history, membership, seating
from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.screens import rules, welcome
from tgbot.chat.screens.buttons import HAND_LINK, JOIN_LINK, RECORD_LINK, WATCH_LINK
from tgbot.chat.screens.rules import RulesPage
from tgbot.tables.refusal import Refusal

router = Router()


@router.message(in_private, Command("start", ignore_case=True))
async def start(message: Message, command: CommandObject, ctx: UpdateContext) -> None:
    link = command.args or ""
    if link.startswith(JOIN_LINK):
        table = await ctx.uow.table(link.removeprefix(JOIN_LINK))
        if ctx.user.id in table.people:
            table.people[ctx.user.id].resends += 1
            ctx.uow.tx.repaint(ctx.user.id)
        else:
            await seating.join_if_member(ctx, table)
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
    if not membership.greet(ctx.uow, await ctx.group(), ctx.topic) and not command.args:
        await show_help(message, ctx)


@router.message(Command("help", ignore_case=True))
async def show_help(_: Message, ctx: UpdateContext) -> None:
    ctx.reply(welcome.help_page(await ctx.translator(), ctx.username, private=ctx.private))


@router.message(Command("rules", ignore_case=True))
async def look_up(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    locale = (await ctx.translator()).locale
    ctx.reply(rules.look_up(ctx.uow.app.decks.current, locale, command.args or ""))


@router.callback_query(RulesPage.filter())
async def turn_page(_: CallbackQuery, callback_data: RulesPage, ctx: UpdateContext) -> None:
    locale = (await ctx.translator()).locale
    ctx.show(rules.page(ctx.uow.app.decks.current, locale, callback_data))


@router.message(Command(*welcome.GROUP_COMMANDS, *welcome.PRIVATE_COMMANDS, ignore_case=True))
async def wrong_chat(_: Message, ctx: UpdateContext) -> None:
    raise Refusal("group-only") if ctx.private else Refusal("private-only")


@router.message(in_private)
async def anything_else(_: Message, ctx: UpdateContext) -> None:
    await ctx.say("not-understood")


@router.callback_query()
async def unknown_button(_: CallbackQuery) -> None:
    raise Refusal("unknown-button")
