"""The record that a finished game leaves. It names nobody, so anyone may have it."""

from contextlib import suppress
from typing import Any

from engine.game import Options, Outcome
from engine.record import Record, RecordError, replay
from tgbot.decks.edition import Edition
from tgbot.store import Document
from tgbot.support.clock import WEEK
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


class FinishedGame(Document):
    kind = "record"
    lifetime = WEEK

    deck: str
    options: Options
    players: int
    seed: str
    outcome: Outcome


async def record_of(uow: UnitOfWork, table_id: str) -> Record:
    if not (finished := await uow.tx.get(FinishedGame, table_id)):
        raise Refusal("record-gone")
    edition = await uow.core.decks.stored(finished.deck)
    return Record(
        game=edition.game.id,
        deck=edition.deck.model_dump(mode="json"),
        texts=dict(edition.texts),
        options=finished.options,
        players=finished.players,
        seed=finished.seed,
        moves=await uow.tx.moves(table_id),
        outcome=finished.outcome,
    )


async def replayed_state(uow: UnitOfWork, table: Table, edition: Edition) -> Any | None:
    """A running game's state as its moves give it, if they do."""
    assert table.play
    record = Record(
        game=table.game,
        deck=edition.deck.model_dump(mode="json"),
        options=table.game_options,
        players=len(table.seats),
        seed=table.play.seed,
        moves=await uow.tx.moves(table.id),
        outcome=None,
    )
    with suppress(RecordError):
        for step in replay(edition.game, record):
            if step.number == len(record.moves):
                return step.state
    return None
