"""/start, /help and Close, and a word for whatever no other handler takes."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from tgbot.chat.delivery import resend
from tgbot.chat.delivery.outbox import Close
from tgbot.chat.handlers import (
    deck,
    hand,
    history,
    invitations,
    membership,
    nights,
    reference,
    solo,
    spectating,
)
from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.screens import welcome
from tgbot.chat.screens.app_links import WATCH_LINK
from tgbot.chat.screens.buttons import (
    DECK_LINK,
    INVITATION_LINK,
    JOIN_LINK,
    NIGHT_LINK,
    RECORD_LINK,
    RULES_LINK,
    STANDINGS_LINK,
    SUBSCRIBE_LINK,
    CloseTap,
)
from tgbot.chat.workshop.jobs import WorkshopJobs
from tgbot.tables import rights
from tgbot.tables.actions import seating
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.standings.stats import Stats

router = Router()


@router.message(in_private, Command("start", ignore_case=True))
async def start(
    _: Message, command: CommandObject, ctx: UpdateContext, sheets: WorkshopJobs
) -> None:
    link = command.args or ""
    if link.startswith(JOIN_LINK):
        table = await ctx.uow.table(link.removeprefix(JOIN_LINK))
        if ctx.actor.id in table.people:
            await resend.send_again(ctx.uow, ctx.chat, table.id)
        else:
            await seating.join(ctx.uow, ctx.actor, table)
    elif link.startswith(INVITATION_LINK):
        await invitations.open_link(ctx, link.removeprefix(INVITATION_LINK))
    elif link.startswith(NIGHT_LINK):
        await nights.open_link(ctx, link.removeprefix(NIGHT_LINK))
    elif link.startswith(STANDINGS_LINK):
        await nights.open_standings(ctx, link.removeprefix(STANDINGS_LINK))
    elif link.startswith(WATCH_LINK):
        await spectating.offer(ctx, await ctx.uow.table(link.removeprefix(WATCH_LINK)))
    elif link.startswith(RECORD_LINK):
        await history.send_record(ctx, link.removeprefix(RECORD_LINK))
    elif link.startswith(RULES_LINK):
        await reference.open_link(ctx, link.removeprefix(RULES_LINK))
    elif link.startswith(DECK_LINK):
        await deck.open_link(ctx, sheets, link.removeprefix(DECK_LINK))
    elif link == SUBSCRIBE_LINK and not await seating.awaited_by(ctx.uow, ctx.actor):
        await ctx.say("watch-ready")
    # Someone who has cleared the chat has no other button than Start.
    elif not await hand.show_seats(ctx):
        played = (await ctx.uow.tx.get_or(ctx.actor.id, Stats())).by_game
        newcomer = not played and (await ctx.person()).solo_easy is not False
        tr, guides = await ctx.translator(), await solo.guides_for(ctx)
        ctx.reply(welcome.start(tr, ctx.username, guides, newcomer=newcomer))


@router.message(Command("start", ignore_case=True))
async def start_in_group(message: Message, command: CommandObject, ctx: UpdateContext) -> None:
    # An "Add to a group" link sends /start with a payload, besides the news of being added.
    greeted = await membership.greet(ctx.uow, ctx.renderer.games, await ctx.group(), ctx.topic)
    if not greeted and not command.args:
        await show_help(message, ctx)


@router.message(Command("help", ignore_case=True))
async def show_help(_: Message, ctx: UpdateContext) -> None:
    await ctx.answer(welcome.help_page(await ctx.translator(), ctx.username, private=ctx.private))


@router.callback_query(CloseTap.filter())
async def close(query: CallbackQuery, callback_data: CloseTap, ctx: UpdateContext) -> None:
    assert query.message
    if callback_data.asker not in (0, ctx.asker) and not await rights.is_admin(ctx.uow, ctx.actor):
        raise Refusal("not-your-question")
    message_id = query.message.message_id
    ctx.chats.post(ctx.chat, f"edit:{message_id}", Close(message_id=message_id))


@router.message(Command(*welcome.GROUP_COMMANDS, *welcome.PRIVATE_COMMANDS, ignore_case=True))
async def wrong_chat(_: Message, ctx: UpdateContext) -> None:
    raise Refusal("group-only") if ctx.private else Refusal("private-only")


@router.message(in_private)
async def anything_else(_: Message, ctx: UpdateContext) -> None:
    await ctx.say("not-understood")


@router.callback_query()
async def unknown_button(_: CallbackQuery) -> None:
    raise Refusal("unknown-button")
