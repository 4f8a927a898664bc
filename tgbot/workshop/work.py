"""The work itself. It takes seconds of CPU, so the bot runs it in a process of its own."""

from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO
from typing import Any, Protocol

from tgbot.decks import art
from tgbot.decks.edition import Edition
from tgbot.decks.findings import DeckError
from tgbot.narration.game_words import GameWords
from tgbot.pictures import Illustrated, draw, draw_together
from tgbot.support.i18n import translator_for
from tgbot.workshop.printing import as_pdf
from tgbot.workshop.process import PackedEdition, WorkReport, WorkRequest
from tgbot.workshop.sheets.workbook import as_xlsx
from tgbot.workshop.spec import Workshop, WorkshopSpec, with_workshop
from tgbot.workshop.trial import try_out

MOST_DRAWN = 60


class WorkshopGame(WorkshopSpec, Illustrated, Protocol):
    @property
    def screens(self) -> GameWords[Any, Any]: ...


def answer(specs: Iterable[WorkshopGame], request: WorkRequest) -> WorkReport:
    spec, workshop = with_workshop(specs)
    played = request.cards.unpacked(spec.game)
    try:
        match request.task:
            case "write-sheet":
                return WorkReport(file=as_xlsx(workshop.sheet(played, request.locale)))
            case "judge-sheet":
                return _judged(spec, workshop, played, request)
            case "fit-picture":
                return _fitted(spec, played, request)
            case "print":
                kit = workshop.print_kit(played, request.locale)
                return WorkReport(file=as_pdf(spec, played, kit, request.locale, request.paper))
    except DeckError as error:
        return WorkReport(
            mistakes=[each.told(translator_for(request.locale)) for each in error.mistakes]
        )


def _fitted(spec: WorkshopGame, played: Edition, request: WorkRequest) -> WorkReport:
    image = art.prepared(request.file)
    edition = replace(played, art={request.card: "new"}, images={"new": image})
    card = draw(spec, edition, f"card-{request.card}", request.locale, "JPEG")
    return WorkReport(file=card, image=image)


def _judged(
    spec: WorkshopGame, workshop: Workshop, played: Edition, request: WorkRequest
) -> WorkReport:
    tr = translator_for(request.locale)
    edition, _, warnings = workshop.read(request.file)
    edition = replace(edition, art=played.art, images=played.images)
    texts = edition.translator(request.locale)
    figures = try_out(edition, tr, lambda card: spec.screens.card_name(edition.deck, card, texts))
    if figures is None:
        return WorkReport(mistakes=[tr("deck-endless")])
    own = workshop.own_cards(edition, request.locale)
    doubts = [warning for card in own for warning in card.warnings(tr)]
    return WorkReport(
        file=_picture(spec, edition, [card.picture for card in own[:MOST_DRAWN]], request.locale),
        cards=PackedEdition.of(edition),
        summary=[
            workshop.totals(edition.deck, tr),
            tr("deck-own-cards", count=len(own)),
            *workshop.left_out(played, edition, request.locale),
        ],
        balance=figures,
        warnings=[*doubts, *(f"⚠️ {each.told(tr)}" for each in warnings)],
        own_cards=[card.lines(tr) for card in own],
    )


def _picture(spec: WorkshopGame, edition: Edition, names: list[str], locale: str) -> bytes:
    file = BytesIO()
    if names:
        draw_together(spec, edition, names, len(names), locale).save(file, "JPEG", quality=80)
    return file.getvalue()
