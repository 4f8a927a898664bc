"""/deck: a group's own cards, by way of a spreadsheet, and its deck to print."""

import re
from functools import partial
from html import escape

from aiogram import Bot, F, Router
from aiogram.filters import Command
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from tgbot.chat.delivery.outbox import Send
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.handlers.context import UpdateContext, in_group, in_private
from tgbot.chat.handlers.double_tap import POSTS
from tgbot.chat.screens import card_art
from tgbot.chat.screens import deck as screens
from tgbot.chat.screens.buttons import DECK_LINK, DeckTap, start_link
from tgbot.chat.screens.screen import Screen
from tgbot.chat.workshop import printing
from tgbot.chat.workshop import sheets as sheet_jobs
from tgbot.chat.workshop.jobs import Author, WorkshopJobs
from tgbot.chat.workshop.sheets import Preview
from tgbot.decks.edition import Edition
from tgbot.decks.spec import Outliner
from tgbot.narration.text import paragraphs
from tgbot.support.i18n import translator_for
from tgbot.support.names import plain_name
from tgbot.tables import rights
from tgbot.tables.actions import decks
from tgbot.tables.model.group import Group
from tgbot.tables.model.refusal import Refusal
from tgbot.workshop.sheets.sheet import MAX_BYTES, TOO_LARGE
from tgbot.workshop.spec import Paper, with_workshop

router = Router()

_NAME_LENGTH = 64
_SHEET = re.compile(r"\.(xls[xm]?|[ct]sv|ods|numbers)$", re.IGNORECASE)
_ENDING = re.compile(r"( ?\(\d\d?\))*\.[A-Za-z]+$")  # with the (2) of a second download
_PAPERS: dict[str, Paper] = {"print-a4": "a4", "print-letter": "letter"}
_LINK = re.compile(rf"(?P<group>-[0-9]{{1,18}})(_(?P<action>pictures|{'|'.join(_PAPERS)}))?")
_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|;]')


@router.message(in_group, Command("deck", ignore_case=True))
async def show_deck(_: Message, ctx: UpdateContext) -> None:
    await _show(ctx, await ctx.group())


def is_sheet_for(bot: Bot, message: Message) -> bool:
    """In a group, where a bot that is an admin hears of every file."""
    file, to = message.document, message.reply_to_message and message.reply_to_message.from_user
    return bool(file and to and to.id == bot.id and _SHEET.search(file.file_name or ""))


async def _is_sheet(message: Message, bot: Bot) -> bool:
    return is_sheet_for(bot, message)


@router.message(in_group, _is_sheet)
async def sheet_sent_to_group(_: Message, ctx: UpdateContext) -> None:
    news = (await ctx.translator())("deck-in-private") if ctx.uow.core.deck_uploads else None
    await _show(ctx, await ctx.group(), news)


async def _show(ctx: UpdateContext, group: Group, news: str | None = None) -> None:
    app, tr, played = ctx.uow.core, await ctx.translator(), await played_by(ctx, group)
    totals = with_workshop(ctx.renderer.games.values())[1].totals(played.deck, tr)
    previous = await app.decks.uploaded(group.previous_deck)
    uploads = app.deck_uploads
    await ctx.answer(
        screens.overview(group.chat_id, played, previous, totals, tr, uploads=uploads, news=news)
    )


async def played_by(ctx: UpdateContext, group: Group) -> Edition:
    spec, _ = with_workshop(ctx.renderer.games.values())
    return (await ctx.uow.core.decks.with_uploaded(group.deck))[spec.game.id]


def outliner_of(ctx: UpdateContext) -> Outliner:
    outliner = with_workshop(ctx.renderer.games.values())[0].outliner
    assert outliner
    return outliner


@router.callback_query(DeckTap.filter(F.action.in_({"sheet", "pictures", *_PAPERS})), flags=POSTS)
async def private_answer_button(
    query: CallbackQuery, callback_data: DeckTap, ctx: UpdateContext, sheets: WorkshopJobs
) -> AnswerCallbackQuery | None:
    action = callback_data.action
    if not (await ctx.person()).reachable:
        admit = decks.ask_for_print if action in _PAPERS else decks.administered_group
        group = await admit(ctx.uow, ctx.actor, callback_data.group)
        payload = f"{DECK_LINK}{group.chat_id}{'' if action == 'sheet' else f'_{action}'}"
        return query.answer(url=start_link(ctx.username, payload))
    await _answer_in_private(ctx, sheets, callback_data)
    if action == "pictures":
        return None if ctx.private else await ctx.toast("art-coming")
    return await ctx.toast("deck-sheet-coming" if action == "sheet" else "print-coming")


async def open_link(ctx: UpdateContext, sheets: WorkshopJobs, payload: str) -> None:
    if not (found := _LINK.fullmatch(payload)):
        raise Refusal("unknown-button")
    asked = DeckTap.model_validate({"action": found["action"] or "sheet", "group": found["group"]})
    await _answer_in_private(ctx, sheets, asked)
    if asked.action in _PAPERS:
        await ctx.say("print-coming")


async def _answer_in_private(ctx: UpdateContext, jobs: WorkshopJobs, asked: DeckTap) -> None:
    begin = {"sheet": decks.ask_for_sheet, "pictures": decks.begin_draft}
    group = await begin.get(asked.action, decks.ask_for_print)(ctx.uow, ctx.actor, asked.group)
    edition, author = await played_by(ctx, group), await author_of(ctx, group)
    name = _as_name(_NOT_IN_A_FILE_NAME.sub(" ", edition.name or group.title)) or edition.game.id
    if asked.action == "sheet":
        jobs.begin(ctx.uow, author, partial(sheet_jobs.write, jobs, author, edition, name))
    elif paper := _PAPERS.get(asked.action):
        locale = edition.language(group.locale)
        jobs.begin(
            ctx.uow, author, partial(printing.send, jobs, author, edition, locale, paper, name)
        )
    elif ctx.private:
        ctx.show(card_art.guide(edition, asked, author.group_title, author.tr))
    else:
        guide = card_art.guide(edition, asked, author.group_title, author.tr)
        ctx.chats.post(ctx.own_chat, "pictures", Send(screen=guide))


@router.message(in_private, F.document)
async def sheet_sent(message: Message, ctx: UpdateContext, sheets: WorkshopJobs) -> None:
    file, tr = message.document, await ctx.translator()
    assert file
    if (file.file_size or 0) > MAX_BYTES and ctx.uow.core.deck_uploads:
        ctx.reply(screens.mistakes([TOO_LARGE.told(tr)], tr))
        return
    group = await decks.send_sheet(ctx.uow, ctx.actor)
    played = await played_by(ctx, group)
    stem = _ENDING.sub("", (file.file_name or "")[:200])
    name = _as_name(stem.replace("_", " ")) or played.game.id
    author, outliner = await author_of(ctx, group), outliner_of(ctx)
    judge = partial(sheet_jobs.judge, sheets, author, played, outliner, file.file_id, name)
    sheets.begin(ctx.uow, author, judge)
    await ctx.say("deck-reading")


def _as_name(text: str) -> str:
    """On one line, and empty if nothing of it would be shown."""
    name = "".join(filter(str.isprintable, " ".join(text.split())))[:_NAME_LENGTH].strip()
    return name if plain_name(name) else ""


async def author_of(ctx: UpdateContext, group: Group) -> Author:
    title = plain_name(group.title, screens.NAME_WIDTH)
    return Author(ctx.actor.id, group.chat_id, title, await ctx.own_translator())


@router.callback_query(DeckTap.filter(F.action == "page"), flags=POSTS)
async def turn_page(_: CallbackQuery, callback_data: DeckTap, ctx: UpdateContext) -> None:
    preview = await ctx.uow.tx.get(Preview, ctx.actor.id)
    if not (preview and preview.deck == callback_data.deck and ctx.private):
        raise Refusal("deck-preview-gone")
    if callback_data.page not in range(len(preview.pages)):
        raise Refusal("unknown-button")
    ctx.show(screens.preview(preview.pages, callback_data, await ctx.translator()))


@router.callback_query(DeckTap.filter(F.action == "try"), flags=POSTS)
async def try_solo(_: CallbackQuery, callback_data: DeckTap, ctx: UpdateContext) -> None:
    rights.require_private(ctx.actor, Refusal("unknown-button"))
    await decks.try_solo(ctx.uow, ctx.actor, callback_data.deck, await ctx.host_locale())


@router.callback_query(DeckTap.filter(F.action == "choose"), flags=POSTS)
async def choose(_: CallbackQuery, callback_data: DeckTap, ctx: UpdateContext) -> None:
    uow, here = ctx.uow, await ctx.translator()
    group, forgotten = await decks.choose(
        uow, ctx.actor, callback_data.group, callback_data.deck, outliner_of(ctx)
    )
    loss = screens.forgetting("deck-forgotten", await uow.core.decks.uploaded(forgotten), here)
    if not ctx.private:
        await _show(ctx, await ctx.group(), loss)
        return
    edition, tr = await played_by(ctx, group), translator_for(group.locale)
    game, name = tr(f"{edition.game.id}-title"), escape(screens.name_of(edition, tr))
    news = Screen(tr("deck-changed", game=game, deck=name, bot=ctx.username))
    ctx.chats.post(ChatRef("group", group.chat_id), "deck", Send(screen=news))
    applied = here("deck-applied", group=escape(plain_name(group.title, screens.NAME_WIDTH)))
    ctx.reply(Screen(paragraphs(applied, loss)))
