"""How a table ends, and the record that a finished game leaves."""

from engine.game import Options, Outcome
from engine.record import Record
from tgbot.clock import MINUTE, WEEK
from tgbot.store import Document
from tgbot.tables.desk import Closing, Desk
from tgbot.tables.refusal import Refusal
from tgbot.tables.standings import count_game
from tgbot.tables.table import Table

BUTTON_REST = 5 * MINUTE


class FinishedGame(Document):
    kind = "record"
    lifetime = WEEK

    deck: str
    options: Options
    players: int
    seed: str
    outcome: Outcome


async def finish(desk: Desk, table: Table, outcome: Outcome) -> None:
    assert table.play
    for place, seat in enumerate(table.seats):
        if seat.user is not None:
            await count_game(desk, table, seat, won=place in outcome.winners)
    finished = FinishedGame(
        deck=table.play.deck,
        options=table.game_options,
        players=len(table.seats),
        seed=table.play.seed,
        outcome=outcome,
    )
    desk.tx.put(table.id, finished)
    for sight in await desk.sights(table):
        desk.herald.game_over(desk, sight)
    if not table.people:
        await _rest_buttons(desk, table)
    await _clear(desk, table, keep_moves=WEEK)


async def close(desk: Desk, table: Table, why: Closing) -> None:
    """End a lobby or a game with no winner."""
    for sight in await desk.sights(table):
        desk.herald.closed(desk, sight, why)
    if why != "expired":
        await _rest_buttons(desk, table)
    await _clear(desk, table, keep_moves=0)


async def _rest_buttons(desk: Desk, table: Table) -> None:
    """Otherwise Play, Leave, Play, Leave would fill the group with lobbies."""
    if table.chat_id and table.by_button:
        (await desk.group(table.chat_id)).buttons_rest_until = desk.now + BUTTON_REST


async def release(desk: Desk, table: Table, user: int) -> None:
    """Free one of a person's places at tables."""
    person = await desk.person(user)
    person.tables = [table_id for table_id in person.tables if table_id != table.id]
    desk.tx.repaint(user)


async def _clear(desk: Desk, table: Table, keep_moves: int) -> None:
    for user in table.people:
        await release(desk, table, user)
    if table.chat_id:
        group = await desk.group(table.chat_id)
        if group.tables.get(table.topic) == table.id:
            del group.tables[table.topic]
    desk.repaint(table)
    desk.tx.delete(Table, table.id)
    desk.tx.set_timer(table.id, None)
    desk.tx.expire_moves(table.id, keep_moves)


async def record_of(desk: Desk, table_id: str) -> Record:
    if not (finished := await desk.tx.get(FinishedGame, table_id)):
        raise Refusal("record-gone")
    edition = await desk.house.shelf.stored(finished.deck)
    return Record(
        game=edition.game.id,
        deck=edition.deck.model_dump(mode="json"),
        texts=dict(edition.texts),
        options=finished.options,
        players=finished.players,
        seed=finished.seed,
        moves=await desk.tx.moves(table_id),
        outcome=finished.outcome,
    )
