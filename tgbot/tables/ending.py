"""How a table ends."""

from engine.game import Outcome
from tgbot.clock import MINUTE, WEEK
from tgbot.tables.notice import Closing
from tgbot.tables.records import FinishedGame
from tgbot.tables.standings import count_game
from tgbot.tables.table import Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue import GroupVenue, Viewer

SHORTCUT_REST = 5 * MINUTE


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
    await uow.tell(table.viewers, "game-over", table)
    if not table.people:
        await _rest_shortcuts(uow, table)
    await _clear(uow, table, keep_moves=WEEK)


async def close(uow: UnitOfWork, table: Table, why: Closing) -> None:
    """End a lobby or a game with no winner."""
    await uow.tell(table.viewers, "closed", table, why)
    if why != "expired":
        await _rest_shortcuts(uow, table)
    await _clear(uow, table, keep_moves=0)


async def _rest_shortcuts(uow: UnitOfWork, table: Table) -> None:
    """Otherwise Play, Leave, Play, Leave would fill the group with lobbies."""
    if isinstance(table.venue, GroupVenue) and table.venue.by_shortcut:
        (await uow.group(table.venue.chat_id)).shortcuts_rest_until = uow.now + SHORTCUT_REST


async def free_seat(uow: UnitOfWork, table: Table, user: int) -> None:
    """Free one of a person's places at tables."""
    person = await uow.person(user)
    person.tables = [table_id for table_id in person.tables if table_id != table.id]
    uow.dismiss(table, Viewer("person", user))


async def _clear(uow: UnitOfWork, table: Table, keep_moves: int) -> None:
    for user in table.people:
        await free_seat(uow, table, user)
    if isinstance(venue := table.venue, GroupVenue):
        group = await uow.group(venue.chat_id)
        if group.tables.get(venue.topic) == table.id:
            del group.tables[venue.topic]
        uow.dismiss(table, venue.viewer)
    uow.tx.delete(Table, table.id)
    uow.tx.set_timer(table.id, None)
    uow.tx.clear_receipts(table.id)
    uow.tx.expire_moves(table.id, keep_moves)
