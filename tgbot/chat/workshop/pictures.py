"""Fitting an author's picture to its card."""

from tgbot.chat.delivery.outbox import Action, Send, SendFile
from tgbot.chat.screens import card_art
from tgbot.chat.screens.screen import Screen
from tgbot.chat.workshop.jobs import Author, HandIn, WorkshopJobs, answering
from tgbot.decks import art
from tgbot.decks.edition import Edition
from tgbot.tables.actions import decks
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.workshop.process import PackedEdition, WorkRequest


async def fit(
    jobs: WorkshopJobs, author: Author, played: Edition, card: str, file_id: str
) -> HandIn:
    tr, cards = author.tr, PackedEdition.of(played)
    request = WorkRequest(task="fit-picture", locale=tr.locale, cards=cards, card=card)
    report = await jobs.report(request, file_id, art.MAX_BYTES)
    if not report.image:
        return answering(card_art.refused(played, card, report.mistakes[0], tr))

    async def hand_in(uow: UnitOfWork) -> Action:
        try:
            image = await uow.core.decks.art.add(uow.tx, report.image, decks.DRAFT_SECONDS)
        except Refusal as refusal:  # others have taken the room meanwhile
            return Send(screen=Screen(tr(f"refusal-{refusal.reason}")))
        caption = card_art.preview(played, card, image, author.group, author.group_title, tr)
        return SendFile.of(caption, "card.jpg", report.file)

    return hand_in
