"""Sitting down, choosing a lobby's game and its options, and dealing."""

from engine.game import AnyGame
from tgbot.tables import room
from tgbot.tables.actions import invitations
from tgbot.tables.lobby import dealing, unseating
from tgbot.tables.model import estimate
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.options import TableOptions, check
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Latecomer, Table
from tgbot.tables.play import former_seats
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import rules_at
from tgbot.tables.view import state_of


async def join(uow: UnitOfWork, actor: Actor, table: Table, link_secret: str = "") -> None:
    if actor.id in table.people:
        raise Refusal("already-seated")
    rules_at(uow, table).require_lobby()
    await rules_at(uow, table).require_may_join(actor, link_secret)
    await dealing.seat_person(uow, table, actor)


async def join_late(uow: UnitOfWork, actor: Actor, table: Table, link_secret: str = "") -> bool:
    """Wait for a computer's seat in the next round. False if there is none to be had."""
    if not table.play or actor.id in table.people:
        raise Refusal("already-seated")
    await rules_at(uow, table).require_may_join(actor, link_secret)
    edition, waiting = await uow.core.decks.of(table), table.play.latecomers
    if edition.game.is_last_round(state_of(table, edition)) or actor.id in table.kicked:
        return False
    if any(each.user == actor.id for each in waiting):
        return True
    if len(waiting) >= len(table.computer_seats):
        return False
    person = await uow.person(actor.id)
    await room.require_room(uow, person, slow=table.options.slow)
    if group := await uow.group_of(table):
        person.note_group(group)
    await former_seats.note(uow, table, actor.id)
    waiting.append(Latecomer(user=actor.id, name=actor.name))
    return True


def add_computer(uow: UnitOfWork, actor: Actor, table: Table, *, easy: bool = False) -> None:
    rules_at(uow, table).require_may_arrange(actor)
    dealing.seat_computers(uow, table, [easy])


async def remove_computer(uow: UnitOfWork, actor: Actor, table: Table, number: int) -> None:
    rules_at(uow, table).require_may_arrange(actor)
    computer = table.seat_numbered(number)
    if not (computer and computer.robot):
        raise Refusal("already-gone")
    await unseating.unseat(uow, table, computer, "kicked")


def go_first(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    table.first = rules_at(uow, table).require_may_arrange(actor).number
    uow.touch(table)


async def set_options(uow: UnitOfWork, actor: Actor, table: Table, options: TableOptions) -> None:
    await rules_at(uow, table).require_may_set_terms(actor)
    check(options, uow.game(table.game), uow.core.turn_seconds)
    table.options = options
    uow.touch(table)


async def set_pace(uow: UnitOfWork, actor: Actor, table: Table, *, slow: bool) -> None:
    """The other options become the defaults of that pace."""
    await rules_at(uow, table).require_may_set_terms(actor)
    if slow == table.options.slow:
        return
    if slow and (group := await uow.group_of(table)):
        await room.require_room_for_slow(uow, group)
    if table.venue.link_secret and await invitations.open_one_of(uow, actor, slow=slow):
        raise Refusal("invitation-open")
    for user in table.people:
        if not await room.has_room(uow, await uow.person(user), slow=slow):
            raise Refusal("no-room-at-that-pace")
    game = uow.game(table.game)
    options = await _defaults(uow, table, game)
    table.options = options.slowed(game) if slow else options
    uow.touch(table)


async def _defaults(uow: UnitOfWork, table: Table, game: AnyGame) -> TableOptions:
    if group := await uow.group_of(table):
        return group.options_for(game, uow.core.turn_seconds)
    return TableOptions(length=game.lengths[-1], turn_seconds=uow.core.turn_seconds)


async def shorten(uow: UnitOfWork, actor: Actor, table: Table) -> None:
    shorter = estimate.shorter(uow.game(table.game), table.options, table.company)
    await set_options(uow, actor, table, shorter or table.options)


async def choose_game(uow: UnitOfWork, actor: Actor, table: Table, game: AnyGame) -> None:
    await rules_at(uow, table).require_may_set_terms(actor)
    if len(table.seats) > game.players[-1]:
        raise Refusal("too-many-players", count=game.players[-1])
    if game.id != table.game:
        options = await _defaults(uow, table, game)
        options = options.slowed(game) if table.options.slow else options
        options = options.with_timer(table.options.turn_seconds)
        options = options.with_limit(table.options.minutes if game.has_last_call else 0)
        if table.options.length == uow.game(table.game).lengths[0]:
            options = options.with_length(game.lengths[0])
        table.game, table.options = game.id, options
        await dealing.alert(uow, table)
    uow.touch(table)


async def start(
    uow: UnitOfWork, actor: Actor, table: Table, *, without_unready: bool = False
) -> None:
    rules_at(uow, table).require_may_arrange(actor)
    game = uow.game(table.game)
    if len(table.seats) < game.players[0]:
        raise Refusal("too-few-players", count=game.players[0])
    if unready := [seat for seat in table.seats if not seat.ready]:
        if not (without_unready and table.can_start_without_unready(game)):
            raise Refusal("not-all-ready")
        for seat in unready:
            await unseating.unseat(uow, table, seat, "not-ready")
    await dealing.deal(uow, table)


async def awaited_by(uow: UnitOfWork, actor: Actor) -> list[Table]:
    """The tables at which they wait for a seat."""
    return [
        table
        for chat_id in (await uow.person(actor.id)).groups
        for table in await uow.tables(await uow.group(chat_id))
        if table.play and any(each.user == actor.id for each in table.play.latecomers)
    ]
