"""What a player does with the buttons of a hand."""

from typing import Any

from tgbot.tables.match import Match
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


async def make_move(uow: UnitOfWork, table: Table, user: int, decision: int, code: str) -> None:
    match, place = await _asked(uow, table, user, decision)
    legal = match.game.legal_moves(match.state, place)
    move = next((move for move in legal if move.code == code), None)
    if move is None:
        raise Refusal("illegal")
    table.seats[place].misses = 0
    table.seats[place].moved_in_round = match.decision.round
    match.move(place, move)
    await match.settle()


async def open_menu(
    uow: UnitOfWork, table: Table, user: int, decision: int | None, menu: str
) -> None:
    """With no `decision` it is a look at something, which is never stale."""
    if decision is None:
        _, place = await _seated(uow, table, user)
    else:
        _, place = await _asked(uow, table, user, decision)
    table.seats[place].menu = menu
    uow.tx.repaint(user)


async def hint(uow: UnitOfWork, table: Table, user: int, decision: int) -> Any:
    match, place = await _asked(uow, table, user, decision)
    if table.chat_id:
        raise Refusal("illegal")
    return match.game.computer_move(match.view(place))


async def _seated(uow: UnitOfWork, table: Table, user: int) -> tuple[Match, int]:
    place = table.place_of(user)
    if place is None:
        raise Refusal("not-seated")
    table.seats[place].tapped_at = uow.now
    return await Match.at(uow, table), place


async def _asked(uow: UnitOfWork, table: Table, user: int, decision: int) -> tuple[Match, int]:
    match, place = await _seated(uow, table, user)
    if table.seats[place].away:
        raise Refusal("away")
    if decision != match.decision.number:
        raise Refusal("window-closed" if decision == match.play.last_window else "stale")
    if place not in match.waiting:
        raise Refusal("answered" if match.decision.window else "not-your-move")
    return match, place
