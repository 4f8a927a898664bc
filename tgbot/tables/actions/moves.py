"""What a player does in a game."""

from typing import Any

from tgbot.tables import rights
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import ANONYMOUS, Table
from tgbot.tables.model.venue import Viewer
from tgbot.tables.play.match import Match
from tgbot.tables.standings import records
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import rules_at
from tgbot.tables.view import OwnView, may_pass_on, own_view


async def make_move(uow: UnitOfWork, actor: Actor, table: Table, decision: int, code: str) -> None:
    match, place = await _asked(uow, actor, table, decision)
    legal = match.game.legal_moves(match.state, place)
    move = next((move for move in legal if move.code == code), None)
    if move is None:
        raise Refusal("illegal")
    if match.scripted_move(place) not in (None, move):
        raise Refusal("off-script")
    match.person_moves(place, move)
    await match.settle()


async def set_passing_on(uow: UnitOfWork, actor: Actor, table: Table, *, on: bool) -> None:
    """Pass the open window, and every other until one's next turn. Nobody else can tell."""
    match, place = await _seated(uow, actor, table)
    if on and not may_pass_on(table, match.game, match.state, place):
        raise Refusal("stale")
    table.seats[place].passes_on = on
    if on and place in match.waiting:
        match.person_moves(place, match.game.default_move(match.view(place)))
    uow.announce(Viewer("person", actor.id), table_id=table.id)
    await match.settle()


async def skip_to_result(uow: UnitOfWork, actor: Actor, table: Table, round_number: int) -> None:
    """For someone who watches the computers finish a round."""
    match, place = await _seated(uow, actor, table)
    if table.seats[place].away:
        raise Refusal("away")
    if round_number != match.decision.round or not match.computers_alone:
        raise Refusal("stale")
    match.play.skipping = True
    await match.settle()


async def call_last_round(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    await rules_at(uow, table).require_may_call_last(actor)
    match = await Match.at(uow, table)
    if not match.game.has_last_call:
        raise Refusal("no-last-call")
    if match.game.is_last_round(match.state):
        raise Refusal("last-already")
    if not match.play.dealt_at:
        # An earlier release dealt it, and did not count all that now decides a tie.
        match.state = await records.replayed_state(uow, table, match.edition) or match.state
    if actor.user is None:
        match.play.last_caller = ANONYMOUS
    elif seat := table.people.get(actor.user):
        match.play.last_caller = seat.number
    await match.call_last_round()
    await match.settle()


async def consider(uow: UnitOfWork, actor: Actor, table: Table, decision: int | None) -> OwnView:
    """Check a step toward a move, or with no `decision` a look. The table does not change."""
    if decision is None:
        match, place = await _seated(uow, actor, table)
    else:
        match, place = await _asked(uow, actor, table, decision)
    return own_view(table, match.edition, place)


async def hint(uow: UnitOfWork, actor: Actor, table: Table, decision: int) -> Any:
    match, place = await _asked(uow, actor, table, decision)
    if not table.venue.is_practice:
        raise Refusal("illegal")
    return await match.computer_choice(place)


async def come_back(uow: UnitOfWork, actor: Actor, table: Table) -> bool:
    """Take the seat back from the computer. False while its player cannot be reached."""
    seat = rights.seat_of(actor, table)
    if not (await uow.person(actor.id)).reachable:
        return False
    if not seat.away:
        raise Refusal("not-away")
    match = await Match.at(uow, table)
    seat.away, seat.misses = False, 0
    match.note("back", table.seats.index(seat))
    await match.settle()
    return True


async def _seated(uow: UnitOfWork, actor: Actor, table: Table) -> tuple[Match, int]:
    place = table.place_of(actor.id)
    if place is None:
        raise Refusal("not-seated")
    return await Match.at(uow, table), place


async def _asked(uow: UnitOfWork, actor: Actor, table: Table, decision: int) -> tuple[Match, int]:
    match, place = await _seated(uow, actor, table)
    if table.seats[place].away:
        raise Refusal("away")
    if decision != match.decision.number:
        raise Refusal("window-closed" if decision == match.play.last_window else "stale")
    if place not in match.waiting:
        raise Refusal("answered" if match.decision.window else "not-your-move")
    return match, place
