"""In a lobby: sitting down, choosing the game and its options, and dealing."""

from engine.game import AnyGame
from tgbot.tables import lobby, parting, rights
from tgbot.tables.actor import Actor
from tgbot.tables.options import TableOptions, check
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


async def join(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    if actor.id in table.people:
        raise Refusal("already-seated")
    rights.require_lobby(table)
    if actor.id in table.kicked:
        raise Refusal("kicked")
    await rights.require_member(uow, actor, table.group_venue)
    await lobby.seat_person(uow, table, actor)


def add_computer(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    rights.seat_in_lobby(actor, table)
    lobby.seat_computer(uow, table)


async def remove_computer(uow: UnitOfWork, actor: Actor, table: Table, number: int) -> None:
    rights.seat_in_lobby(actor, table)
    computer = table.seat_numbered(number)
    if not (computer and computer.robot):
        raise Refusal("already-gone")
    await parting.unseat(uow, table, computer, "kicked")


def go_first(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    table.first = rights.seat_in_lobby(actor, table).number
    uow.touch(table)


async def set_options(uow: UnitOfWork, actor: Actor, table: Table, options: TableOptions) -> None:
    await rights.require_may_set_terms(uow, actor, table)
    check(options, uow.game(table.game), uow.app.turn_seconds)
    table.options = options
    uow.touch(table)


async def choose_game(uow: UnitOfWork, actor: Actor, table: Table, game: AnyGame) -> None:
    await rights.require_may_set_terms(uow, actor, table)
    if len(table.seats) > game.players[-1]:
        raise Refusal("too-many-players", count=game.players[-1])
    if game.id != table.game:
        group = await uow.group(table.group_venue.chat_id)
        options = group.options_for(game, 0).with_timer(table.options.turn_seconds)
        if table.options.length == uow.game(table.game).lengths[0]:
            options = options.with_length(game.lengths[0])
        table.game, table.options = game.id, options
        await lobby.call(uow, table)
    uow.touch(table)


async def start(
    uow: UnitOfWork, actor: Actor, table: Table, *, without_unready: bool = False
) -> None:
    rights.seat_in_lobby(actor, table)
    game = uow.game(table.game)
    if len(table.seats) < game.players[0]:
        raise Refusal("too-few-players", count=game.players[0])
    if unready := [seat for seat in table.seats if not seat.ready]:
        if not (without_unready and table.can_start_without_unready(game)):
            raise Refusal("not-all-ready")
        for seat in unready:
            await parting.unseat(uow, table, seat, "not-ready")
    await lobby.deal(uow, table)
