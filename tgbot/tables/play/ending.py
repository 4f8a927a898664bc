"""How a table ends."""

import secrets

from engine.game import Outcome
from tgbot.support.clock import WEEK
from tgbot.tables.model.ended_table import EndedTable
from tgbot.tables.model.group import Group
from tgbot.tables.model.notice import CloseReason
from tgbot.tables.model.rematch import Rematch
from tgbot.tables.model.table import Table
from tgbot.tables.model.venue import Viewer
from tgbot.tables.play import former_seats
from tgbot.tables.standings import usage
from tgbot.tables.standings.records import FinishedGame
from tgbot.tables.standings.stats import count_game, why_unranked
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import rules_at


async def finish(uow: UnitOfWork, table: Table, outcome: Outcome) -> None:
    assert table.play
    table.active_at = uow.now
    table.play.unranked = why_unranked(table, outcome) if table.play.ranked else None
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
    if not table.venue.fixture:
        _offer_rematch(uow, table)
    await rules_at(uow, table).game_finished(outcome)
    usage.count(uow, table, "finished")
    await uow.tell(table.audience, "game-over", table)
    await _clear(uow, table, None)


def _offer_rematch(uow: UnitOfWork, table: Table) -> None:
    assert table.play
    table.play.rematch = key = secrets.token_urlsafe(12)
    options = table.options
    if table.is_guided:  # a quick game follows it
        options = options.with_length(uow.game(table.game).lengths[0])
    rematch = Rematch(
        venue=table.venue,
        game=table.game,
        options=options,
        dealt_at=table.play.dealt_at,
        computers=[seat.easy for seat in table.computer_seats if seat.robot],
        deck=table.deck,
    )
    uow.tx.put(key, rematch)


async def close(uow: UnitOfWork, table: Table, why: CloseReason) -> None:
    """End a lobby or a game with no winner."""
    table.active_at = uow.now
    await uow.tell(table.audience, "closed", table, why)
    if table.play:
        usage.count(uow, table, "abandoned")
    await end_alerts(uow, table)
    await _clear(uow, table, why)


async def close_all(uow: UnitOfWork, group: Group) -> int:
    tables = await uow.tables(group)
    for table in tables:
        await close(uow, table, "stopped")
    return len(tables) + sum([await each.close_all(uow, group) for each in uow.core.organizers])


async def end_alerts(uow: UnitOfWork, table: Table) -> None:
    """Whoever was alerted to the lobby learns that it is dealt or closed."""
    alerted, table.alerted = table.alerted, []
    await uow.tell((Viewer("person", user) for user in alerted), "lobby-gone", table)


async def free_seat(uow: UnitOfWork, table: Table, user: int) -> None:
    """Free one of a person's places at tables."""
    person = await uow.person(user)
    person.tables = [table_id for table_id in person.tables if table_id != table.id]
    uow.dismiss(table, Viewer("person", user))


async def _clear(uow: UnitOfWork, table: Table, closed: CloseReason | None) -> None:
    if table.people:
        uow.tx.put(table.id, EndedTable(table=table.to_json().decode(), closed=closed))
    for user, seat in table.people.items():
        await free_seat(uow, table, user)
        await former_seats.note(uow, table, user, seat.number)
    await rules_at(uow, table).table_cleared()
    if shared := table.venue.shared_chat:
        uow.dismiss(table, shared.viewer)
    if table.play and table.deck:
        await uow.core.decks.release(uow.tx, table.deck, Table.key(table.id))
    uow.tx.delete(Table, table.id)
    uow.tx.set_timer(table.id, None)
    uow.tx.clear_receipts(table.id)
    uow.tx.expire_moves(table.id, 0 if closed else WEEK)
