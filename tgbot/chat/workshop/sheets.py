"""Writing a group's deck as a sheet, and judging one that an author has sent."""

from dataclasses import replace

from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.outbox import Send, SendFile
from tgbot.chat.screens import deck as screens
from tgbot.chat.screens.buttons import DeckTap
from tgbot.chat.screens.screen import Screen
from tgbot.chat.workshop.jobs import Author, HandIn, WorkshopJobs, answering
from tgbot.decks.edition import Edition
from tgbot.decks.spec import Outliner
from tgbot.narration.naming import html
from tgbot.store import Document
from tgbot.tables.actions import decks
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.workshop.process import PackedEdition, WorkRequest
from tgbot.workshop.sheets.sheet import MAX_BYTES


class Preview(Document):
    """The pages of an author's latest one."""

    kind = "preview"
    lifetime = decks.DRAFT_SECONDS

    deck: str
    pages: list[str]


async def write(jobs: WorkshopJobs, author: Author, edition: Edition, name: str) -> HandIn:
    cards = PackedEdition.of(edition)
    report = await jobs.report(
        WorkRequest(task="write-sheet", locale=author.tr.locale, cards=cards)
    )
    caption = Screen(author.tr("deck-sheet", group=html(author.group_title)))
    return answering(SendFile.of(caption, f"{name}.xlsx", report.file))


async def judge(
    jobs: WorkshopJobs, author: Author, played: Edition, outliner: Outliner, file_id: str, name: str
) -> HandIn:
    tr = author.tr
    request = WorkRequest(task="judge-sheet", locale=tr.locale, cards=await jobs.packed(played))
    report = await jobs.report(request, file_id, MAX_BYTES)
    if not report.cards:
        return answering(screens.mistakes(report.mistakes, tr))
    made = report.cards.unpacked(played.game, name)
    made = replace(made, art=decks.art_for(made, played, outliner))
    pages = screens.preview_pages(report, made, author.group_title, tr)

    async def hand_in(uow: UnitOfWork) -> Send:
        await uow.core.decks.keep(uow.tx, made, seconds=decks.DRAFT_SECONDS)
        preview = await uow.tx.get_or(author.user, Preview(deck="", pages=[]))
        preview.deck, preview.pages = made.digest, pages
        uow.tx.expire(Preview, author.user, Preview.lifetime)
        if report.file:
            cards = SendFile.of(Screen(tr("deck-picture")), "cards.jpg", report.file)
            ChatWrites.of(uow.tx).post(author.chat, "cards", cards)
        where = DeckTap(action="page", group=author.group, deck=made.digest)
        return Send(screen=screens.preview(pages, where, tr))

    return hand_in
