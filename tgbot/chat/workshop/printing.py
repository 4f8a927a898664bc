"""Sending a group's deck as a PDF."""

from aiogram.types import BufferedInputFile

from tgbot.chat.methods import SendDocument
from tgbot.chat.workshop.jobs import Author, HandIn, WorkshopJobs, answering
from tgbot.decks.edition import Edition
from tgbot.workshop.process import WorkRequest
from tgbot.workshop.spec import Paper


async def send(
    jobs: WorkshopJobs, author: Author, edition: Edition, locale: str, paper: Paper, name: str
) -> HandIn:
    """At once, and not by the outbox, which each repaint of the chat would read whole."""
    cards = await jobs.packed(edition)
    report = await jobs.report(WorkRequest(task="print", locale=locale, cards=cards, paper=paper))
    file = BufferedInputFile(report.file, f"{name}.pdf")
    await jobs.bot(SendDocument(chat_id=author.user, document=file, caption=author.tr("print-how")))
    return answering(None)
