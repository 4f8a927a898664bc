"""The work itself. It takes seconds of CPU, so the bot runs it in a process of its own."""

from io import BytesIO
from typing import Any, Protocol

from tgbot.decks.edition import Edition
from tgbot.decks.spec import DeckSpec
from tgbot.narration.game_words import GameWords
from tgbot.pictures import Illustrated, draw_together
from tgbot.support.i18n import translator_for
from tgbot.workshop.balance import balance
from tgbot.workshop.sheets.remarks import SheetError
from tgbot.workshop.sheets.workbook import as_xlsx
from tgbot.workshop.tasks import Cards, Result, Task

MOST_DRAWN = 60


class Reviewed(DeckSpec, Illustrated, Protocol):
    @property
    def screens(self) -> GameWords[Any, Any]: ...


def do(spec: Reviewed, task: Task) -> Result:
    assert spec.workshop
    if task.cards:
        deck = spec.game.deck_model.model_validate(task.cards.deck)
        edition = Edition(spec.game, deck, task.cards.texts)
        return Result(file=as_xlsx(spec.workshop.sheet(edition, task.locale)))
    tr = translator_for(task.locale)
    try:
        edition, _, notes = spec.workshop.read(task.sheet)
    except SheetError as error:
        return Result(mistakes=[remark.told(tr) for remark in error.remarks])
    texts = edition.translator(task.locale)
    figures = balance(edition, tr, lambda card: spec.screens.card_name(edition.deck, card, texts))
    if figures is None:
        return Result(mistakes=[tr("deck-endless")])
    own = spec.workshop.own_cards(edition, task.locale)
    differing = [tr("deck-numbers-differ", card=card.name) for card in own if card.numbers_differ]
    return Result(
        file=_picture(spec, edition, [card.picture for card in own[:MOST_DRAWN]], task.locale),
        cards=Cards.of(edition),
        summary=[spec.workshop.totals(edition.deck, tr), tr("deck-own-cards", count=len(own))],
        balance=figures,
        warnings=[*differing, *(f"⚠️ {note.told(tr)}" for note in notes)],
        own_cards=[(card.heading, card.lines(tr)) for card in own],
    )


def _picture(spec: Reviewed, edition: Edition, names: list[str], locale: str) -> bytes:
    file = BytesIO()
    if names:
        draw_together(spec, edition, names, len(names), locale).save(file, "JPEG", quality=80)
    return file.getvalue()
