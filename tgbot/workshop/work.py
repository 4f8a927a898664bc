"""The work itself. It takes seconds of CPU, so the bot runs it in a process of its own."""

from collections.abc import Iterable
from io import BytesIO
from typing import Any, Protocol

from tgbot.decks.edition import Edition
from tgbot.decks.findings import DeckError
from tgbot.narration.game_words import GameWords
from tgbot.pictures import Illustrated, draw_together
from tgbot.support.i18n import translator_for
from tgbot.workshop.process import PackedEdition, SheetReport, SheetRequest
from tgbot.workshop.sheets.workbook import as_xlsx
from tgbot.workshop.spec import WorkshopSpec, with_workshop
from tgbot.workshop.trial import try_out

MOST_DRAWN = 60


class WorkshopGame(WorkshopSpec, Illustrated, Protocol):
    @property
    def screens(self) -> GameWords[Any, Any]: ...


def answer(specs: Iterable[WorkshopGame], request: SheetRequest) -> SheetReport:
    spec, workshop = with_workshop(specs)
    played = request.cards.unpacked(spec.game)
    if request.sheet is None:
        return SheetReport(file=as_xlsx(workshop.sheet(played, request.locale)))
    tr = translator_for(request.locale)
    try:
        edition, _, warnings = workshop.read(request.sheet)
    except DeckError as error:
        return SheetReport(mistakes=[each.told(tr) for each in error.mistakes])
    texts = edition.translator(request.locale)
    figures = try_out(edition, tr, lambda card: spec.screens.card_name(edition.deck, card, texts))
    if figures is None:
        return SheetReport(mistakes=[tr("deck-endless")])
    own = workshop.own_cards(edition, request.locale)
    doubts = [warning for card in own for warning in card.warnings(tr)]
    return SheetReport(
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
