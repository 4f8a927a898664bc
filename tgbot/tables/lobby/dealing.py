"""Seating and dealing. Whether someone may do it is for `actions` to say."""

import secrets
from collections.abc import Iterable

from engine.game import AnyGame
from tgbot.support.clock import MINUTE
from tgbot.tables import room
from tgbot.tables.admin import admission
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Play, Seat, Table
from tgbot.tables.model.venue import Venue, Viewer
from tgbot.tables.play import ending
from tgbot.tables.play.match import Match
from tgbot.tables.standings import usage
from tgbot.tables.standings.stats import is_new_to
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import rules_at


def new_table(
    uow: UnitOfWork, venue: Venue, game: AnyGame, options: TableOptions, locale: str
) -> Table:
    table = Table(
        id=secrets.token_urlsafe(9),
        venue=venue,
        locale=locale,
        game=game.id,
        options=options,
        active_at=uow.now,
    )
    uow.tx.put(table.id, table)
    return table


async def seat_person(uow: UnitOfWork, table: Table, actor: Actor) -> Seat:
    if actor.id in table.people:
        raise Refusal("already-seated")
    await admission.require_not_banned(uow, actor.id)
    if actor.id in table.kicked:
        raise Refusal("kicked")
    _require_free_seat(uow, table)
    person = await uow.person(actor.id)
    await room.require_room(uow, person, slow=table.options.slow)
    person.tables.append(table.id)
    seat = table.add_seat(
        user=actor.id,
        name=actor.name,
        twin=table.twin_for(actor.name),
        ready=person.reachable,
        auto_answer=person.auto_answer,
    )
    uow.touch(table)
    uow.arrivals.append((table, actor.id))
    return seat


def seat_computers(uow: UnitOfWork, table: Table, levels: Iterable[bool]) -> None:
    """`levels` says of each whether it is Easy."""
    for easy in levels:
        _require_free_seat(uow, table)
        taken = {seat.robot for seat in table.seats}
        table.add_seat(robot=next(n for n in range(1, len(taken) + 2) if n not in taken), easy=easy)
        uow.touch(table)


def _require_free_seat(uow: UnitOfWork, table: Table) -> None:
    most = uow.game(table.game).players[-1]
    if len(table.seats) >= most:
        raise Refusal("table-full", count=most)


async def alert(uow: UnitOfWork, table: Table, users: Iterable[int] = ()) -> None:
    """Tell these people what the lobby plays now, and those who were told before."""
    people = [await uow.person(user) for user in users if user not in table.people]
    table.alerted += [person.id for person in people if person.reachable]
    await uow.tell((Viewer("person", user) for user in table.alerted), "lobby-opened", table)


async def deal(uow: UnitOfWork, table: Table, seed: str = "") -> None:
    edition = await uow.core.decks.of(table)
    game = edition.game
    for user, seat in table.people.items():
        seat.first_game = await is_new_to(uow, user, game.id)
        seat.was_guided = (await uow.person(user)).guides.get(game.id, False)
    await uow.core.decks.keep(uow.tx, edition, Table.key(table.id))
    table.deck = edition.digest if edition.name else ""
    seed = seed or secrets.token_hex(16)
    state = game.new(len(table.seats), edition.deck, table.game_options, seed)
    table.play = Play(
        deck=edition.digest,
        seed=seed,
        state=game.dump(state),
        ranked=rules_at(uow, table).is_ranked,
        dealt_at=uow.now,
        ends_at=uow.now + table.options.minutes * MINUTE if table.options.minutes else None,
        cutoff_at=uow.now + table.venue.cutoff_seconds if table.venue.cutoff_seconds else None,
    )
    usage.count(uow, table, "games")
    await ending.end_alerts(uow, table)
    await rules_at(uow, table).game_dealt()
    await Match(uow, table, edition).settle()
