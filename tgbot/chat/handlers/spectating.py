"""The ways from the chat to watching a table in the Mini App."""

from aiogram import Router
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery

from tgbot.chat.handlers.context import UpdateContext
from tgbot.chat.screens.app_links import WATCH_LINK, WatchTap
from tgbot.chat.screens.buttons import start_link
from tgbot.chat.screens.screen import Screen
from tgbot.tables.actions import spectating
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table

router = Router()


@router.callback_query(WatchTap.filter())
async def watch(
    query: CallbackQuery, callback_data: WatchTap, ctx: UpdateContext
) -> AnswerCallbackQuery:
    """A button in a group cannot open the app, so it leads to one in private."""
    await spectating.admit(ctx.uow, ctx.actor, await ctx.uow.table(callback_data.table))
    return query.answer(url=start_link(ctx.username, WATCH_LINK + callback_data.table))


async def offer(ctx: UpdateContext, table: Table, link_secret: str = "") -> None:
    if not ctx.renderer.app:
        raise Refusal("unknown-button")
    await spectating.admit(ctx.uow, ctx.actor, table, link_secret)
    tr = await ctx.translator()
    ctx.reply(Screen(tr("watch-in-app"), [[ctx.renderer.app.to_watch(table.id, tr, link_secret)]]))
