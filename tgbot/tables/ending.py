"""How a table ends, and the record that a finished game leaves."""

from engine.game import Options, Outcome
from engine.record import Record
from tgbot.clock import MINUTE, WEEK
from tgbot.store import Document
from tgbot.tables.refusal import Refusal
from tgbot.tables.standings import count_game
from tgbot.tables.table import Table
from tgbot.tables.unit_of_work import Closing, UnitOfWork

BUTTON_REST = 5 * MINUTE


class FinishedGame(Document):
    kind = "record"
    lifetime = WEEK

    deck: str
    options: Options
    players: int
    seed: str
    outcome: Outcome


async def finish(uow: UnitOfWork, table: Table, outcome: Outcome) -> None:
    assert table.play
    for place, seat in enumerate(table.seats):
        if seat.user is not None:
            await count_game(uow, table, seat, won=place in outcome.winners)
    finished = FinishedGame(
        deck=table.play.deck,
        options=table.game_options,
        players=len(table.seats),
        seed=table.play.seed,
        outcome=outcome,
    )
    uow.tx.put(table.id, finished)
    for table_view in await uow.table_views(table):
        uow.notifier.game_over(uow, table_view)
    if not table.people:
        await _rest_buttons(uow, table)
    await _clear(uow, table, keep_moves=WEEK)


async def close(uow: UnitOfWork, table: Table, why: Closing) -> None:
    """End a lobby or a game with no winner."""
    for table_view in await uow.table_views(table):
        uow.notifier.closed(uow, table_view, why)
    if why != "expired":
        await _rest_buttons(uow, table)
    await _clear(uow, table, keep_moves=0)


async def _rest_buttons(uow: UnitOfWork, table: Table) -> None:
    """Otherwise Play, Leave, Play, Leave would fill the group with lobbies."""
    if table.chat_id and table.by_button:
        (await uow.group(table.chat_id)).buttons_rest_until = uow.now + BUTTON_REST


async def free_seat(uow: UnitOfWork, table: Table, user: int) -> None:
    """Free one of a person's places at tables."""
    person = await uow.person(user)
    person.tables = [table_id for table_id in person.tables if table_id != table.id]
    uow.tx.repaint(user)


async def _clear(uow: UnitOfWork, table: Table, keep_moves: int) -> None:
    for user in table.people:
        await free_seat(uow, table, user)
    if table.chat_id:
        group = await uow.group(table.chat_id)
        if group.tables.get(table.topic) == table.id:
            del group.tables[table.topic]
    uow.repaint(table)
    uow.tx.delete(Table, table.id)
    uow.tx.set_timer(table.id, None)
    uow.tx.expire_moves(table.id, keep_moves)


async def record_of(uow: UnitOfWork, table_id: str) -> Record:
    if not (finished := await uow.tx.get(FinishedGame, table_id)):
        raise Refusal("record-gone")
    edition = await uow.app.decks.stored(finished.deck)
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
