"""/rules, and the buttons of its pages."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from tgbot.chat.delivery.outbox import Send
from tgbot.chat.handlers.context import UpdateContext
from tgbot.chat.screens import rules
from tgbot.chat.screens.buttons import RULES_LINK, OwnRulesPage, start_link
from tgbot.chat.screens.rules import RulesPage
from tgbot.chat.screens.screen import Button, Screen

router = Router()


async def _reference(ctx: UpdateContext, key: str = "") -> rules.Reference:
    """Of the deck that a button names, or else of the one that is played here."""
    editions = await ctx.uow.core.decks.with_uploaded(key or await _deck_here(ctx))
    return rules.reference(ctx.renderer.games, editions)


async def _deck_here(ctx: UpdateContext) -> str:
    if ctx.private:
        tables = await ctx.uow.tables(await ctx.person())
        return next((table.deck for table in reversed(tables) if table.deck), "")
    group, topic = await ctx.group(), await ctx.table_topic()
    for table in await ctx.uow.tables(group):
        if table.group_venue.topic == topic and ctx.renderer.games[table.game].workshop:
            return table.deck  # a running game keeps its own
    return group.deck


@router.message(Command("rules", ignore_case=True))
async def look_up(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    tables = await ctx.uow.tables(await ctx.person() if ctx.private else await ctx.group())
    playing = tables[-1].game if tables else None
    locale = (await ctx.translator()).locale
    await _answer(ctx, rules.look_up(await _reference(ctx), locale, command.args or "", playing))


@router.callback_query(RulesPage.filter())
async def turn_page(_: CallbackQuery, callback_data: RulesPage, ctx: UpdateContext) -> None:
    await _turn_to(ctx, callback_data)


@router.callback_query(OwnRulesPage.filter())
async def turn_own_page(
    query: CallbackQuery, callback_data: OwnRulesPage, ctx: UpdateContext
) -> AnswerCallbackQuery | None:
    where = RulesPage(**callback_data.model_dump(exclude={"asker"}))
    if callback_data.asker in (0, ctx.asker):
        await _turn_to(ctx, where)
        return None
    if not (await ctx.person()).reachable:
        payload = f"{RULES_LINK}{where.game}_{where.page}_{where.article}"
        return query.answer(url=start_link(ctx.username, payload))
    page = rules.page(await _reference(ctx, where.game), (await ctx.own_translator()).locale, where)
    ctx.chats.post(ctx.own_chat, "rules", Send(screen=page))
    return await ctx.toast("rules-sent")


async def open_link(ctx: UpdateContext, payload: str) -> None:
    game, _, rest = payload.partition("_")
    page, _, article = rest.partition("_")
    number = int(page) if page.isdecimal() and len(page) < 4 else 0
    await _turn_to(ctx, RulesPage(game=game, article=article, page=number))


async def _turn_to(ctx: UpdateContext, where: RulesPage) -> None:
    await _answer(
        ctx, rules.page(await _reference(ctx, where.game), (await ctx.translator()).locale, where)
    )


async def _answer(ctx: UpdateContext, page: Screen) -> None:
    def own(button: Button) -> Button:
        where = RulesPage.unpack(button.data or "").model_dump()
        return button._replace(data=OwnRulesPage(asker=ctx.asker, **where).pack())

    if not ctx.private:
        page = page._replace(keyboard=[list(map(own, row)) for row in page.keyboard])
    await ctx.answer(page, owner=ctx.asker)
