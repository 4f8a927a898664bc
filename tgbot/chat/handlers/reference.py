"""/rules, and the buttons of its pages."""

import asyncio

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from tgbot.chat.delivery.outbox import Send
from tgbot.chat.handlers import hand
from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.handlers.double_tap import POSTS
from tgbot.chat.screens import rules
from tgbot.chat.screens.buttons import RULES_LINK, OwnRulesPage, start_link
from tgbot.chat.screens.rules import HandTap, RulesPage
from tgbot.chat.screens.screen import Button, Screen
from tgbot.chat.workshop.sheets import Preview
from tgbot.tables.actions import decks

router = Router()


async def _reference(ctx: UpdateContext, key: str = "") -> rules.Reference:
    """Of the deck that a button names, or else of the one that is played here."""
    return await _of_deck(ctx, key or (await _decks_here(ctx))[0])


async def _of_deck(ctx: UpdateContext, digest: str) -> rules.Reference:
    return rules.reference(ctx.renderer.games, await ctx.uow.core.decks.with_uploaded(digest))


async def _decks_here(ctx: UpdateContext) -> list[str]:
    """The likeliest first. A running game keeps its own, and "" is the bot's."""
    uow, games = ctx.uow, ctx.renderer.games
    if not ctx.private:
        group, topic = await ctx.group(), await ctx.table_topic()
        tables = [table for table in await uow.tables(group) if table.id == group.tables.get(topic)]
        return [*(table.deck for table in tables if games[table.game].workshop), group.deck]
    tables = await uow.tables(await ctx.person())
    preview = await uow.tx.get(Preview, ctx.actor.id)
    return [
        *(table.deck for table in reversed(tables) if games[table.game].workshop),
        await decks.deck_being_edited(uow, ctx.actor.id),
        preview.deck if preview else "",
        "",
    ]


async def _reference_with(ctx: UpdateContext, query: str) -> rules.Reference:
    """Of the first deck here that has this name, or else of the first."""
    for digest in dict.fromkeys(await _decks_here(ctx) if query else ()):
        volumes = await _of_deck(ctx, digest)
        if await asyncio.to_thread(rules.knows, volumes, query):  # a large deck is slow to index
            return volumes
    return await _reference(ctx)


@router.message(Command("rules", ignore_case=True))
async def look_up(_: Message, command: CommandObject, ctx: UpdateContext) -> None:
    tables = await ctx.uow.tables(await ctx.person() if ctx.private else await ctx.group())
    playing = tables[-1].game if tables else None
    locale, query = (await ctx.translator()).locale, command.args or ""
    await _answer(ctx, rules.look_up(await _reference_with(ctx, query), locale, query, playing))


router.callback_query.register(hand.resend_hands, in_private, HandTap.filter(), flags=POSTS)


@router.callback_query(RulesPage.filter(), flags=POSTS)
async def turn_page(_: CallbackQuery, callback_data: RulesPage, ctx: UpdateContext) -> None:
    await _turn_to(ctx, callback_data)


@router.callback_query(OwnRulesPage.filter(), flags=POSTS)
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
    ctx.chats.post(ctx.own_chat, "rules", Send(screen=await _in_private(ctx, page)))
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

    if ctx.private:
        page = await _in_private(ctx, page)
    else:
        page = page._replace(keyboard=[list(map(own, row)) for row in page.keyboard])
    await ctx.answer(page, owner=ctx.asker)


async def _in_private(ctx: UpdateContext, page: Screen) -> Screen:
    """There it pushes the reader's hand out of sight."""
    playing = any(table.play for table in await ctx.uow.tables(await ctx.person()))
    return rules.with_way_to_hand(page, await ctx.own_translator()) if playing else page
