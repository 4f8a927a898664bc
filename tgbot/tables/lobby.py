"""Opening a table, sitting down, choosing options, and dealing."""

import secrets
from typing import NamedTuple

from engine.game import AnyGame
from tgbot.tables import ending
from tgbot.tables.chats import Group, Person
from tgbot.tables.match import Match
from tgbot.tables.names import plain_name, twin_number
from tgbot.tables.refusal import Refusal
from tgbot.tables.standings import Stats
from tgbot.tables.table import TURN_CHOICES, Play, Seat, Table, TableOptions
from tgbot.tables.unit_of_work import Parting, UnitOfWork

MOST_TABLES = 3
SOLO_OPPONENTS = 2


class Guest(NamedTuple):
    id: int
    name: str


def game_named(uow: UnitOfWork, game_id: str) -> AnyGame:
    if game_id not in uow.app.decks.current:
        raise Refusal("unknown-button")
    return uow.app.decks.current[game_id].game


def checked(uow: UnitOfWork, game: AnyGame, options: TableOptions) -> TableOptions:
    """Options come in buttons, which a client can make up."""
    if (
        options.length not in game.lengths
        or not set(options.switches) <= set(game.switches)
        or not (
            options.turn_seconds in (0, uow.app.turn_seconds)
            or TURN_CHOICES[0] <= options.turn_seconds <= max(TURN_CHOICES)
        )
    ):
        raise Refusal("unknown-button")
    return options


def _new_table(uow: UnitOfWork, game: AnyGame, options: TableOptions, locale: str) -> Table:
    table = Table(
        id=secrets.token_urlsafe(9),
        chat_id=None,
        locale=locale,
        game=game.id,
        options=options,
        active_at=uow.now,
    )
    uow.tx.put(table.id, table)
    return table


async def open_lobby(
    uow: UnitOfWork,
    group: Group,
    topic: int,
    game: AnyGame,
    options: TableOptions,
    host: Guest | None,
) -> Table:
    table = _new_table(uow, game, options, group.locale)
    table.chat_id, table.topic, table.title = group.chat_id, topic, group.title
    group.tables[topic] = table.id
    if host:
        await join(uow, table, host)
    for user in group.watchers:
        watcher = await uow.person(user)
        if watcher.reachable and user not in table.people:
            locale = watcher.locale or watcher.telegram_locale or group.locale
            uow.notifier.invite(uow, await uow.table_view(table), user, locale)
    uow.touch(table)
    return table


async def start_solo(
    uow: UnitOfWork, guest: Guest, game: AnyGame, length: int, locale: str
) -> None:
    # Nobody waits on someone who plays alone, so they may read and think at leisure.
    options = checked(uow, game, TableOptions(length=length, turn_seconds=0))
    table = _new_table(uow, game, options, locale)
    table.first = (await join(uow, table, guest)).number
    for _ in range(min(SOLO_OPPONENTS, game.players[-1] - 1)):
        add_computer(uow, table)
    await start(uow, table)


def require_lobby(table: Table) -> None:
    if table.play:
        raise Refusal("started")


def seat_of(table: Table, user: int) -> Seat:
    if user not in table.people:
        raise Refusal("not-seated" if table.play else "join-first")
    return table.people[user]


def _require_room(uow: UnitOfWork, table: Table) -> None:
    require_lobby(table)
    most = game_named(uow, table.game).players[-1]
    if len(table.seats) >= most:
        raise Refusal("table-full", count=most)


async def join(uow: UnitOfWork, table: Table, guest: Guest) -> Seat:
    if guest.id in table.people:
        raise Refusal("already-seated")
    _require_room(uow, table)
    person = await uow.person(guest.id)
    if len(await uow.tables(person)) >= MOST_TABLES:
        raise Refusal("too-many-tables", count=MOST_TABLES)
    person.tables.append(table.id)
    name = plain_name(guest.name)
    seat = table.add_seat(user=guest.id, name=name, twin=twin_number(name, table.seats))
    copy_preferences(person, seat)
    seat.ready = person.reachable
    uow.touch(table)
    return seat


def copy_preferences(person: Person, seat: Seat) -> None:
    """A seat holds its own copy, so that a move reads nothing but its table."""
    seat.locale, seat.muted = person.locale, person.muted


def add_computer(uow: UnitOfWork, table: Table) -> None:
    _require_room(uow, table)
    taken = {seat.robot for seat in table.seats}
    table.add_seat(robot=next(n for n in range(1, len(taken) + 2) if n not in taken))
    uow.touch(table)


async def unseat(uow: UnitOfWork, table: Table, seat: Seat, why: Parting) -> None:
    if seat.user is not None:
        uow.notifier.parted(uow, await uow.table_view(table, seat.user), why)
        await ending.free_seat(uow, table, seat.user)
    table.seats.remove(seat)
    table.pass_host_on()
    if table.people:
        uow.touch(table)
    else:
        await ending.close(uow, table, "deserted")


async def choose_game(uow: UnitOfWork, table: Table, game: AnyGame) -> None:
    assert table.chat_id
    if len(table.seats) > game.players[-1]:
        raise Refusal("too-many-players", count=game.players[-1])
    if game.id == table.game:
        return
    was_quick = table.options.length == game_named(uow, table.game).lengths[0]
    options = (await uow.group(table.chat_id)).options_for(game, uow.app.turn_seconds)
    options.turn_seconds = table.options.turn_seconds
    if was_quick:
        options.length = game.lengths[0]
    table.game, table.options = game.id, options


def can_start_without_unready(table: Table, game: AnyGame) -> bool:
    ready = [seat for seat in table.seats if seat.ready]
    return game.players[0] <= len(ready) < len(table.seats) and any(s.user for s in ready)


async def start(uow: UnitOfWork, table: Table, *, without_unready: bool = False) -> None:
    require_lobby(table)
    edition = uow.app.decks.current[table.game]
    game = edition.game
    if len(table.seats) < game.players[0]:
        raise Refusal("too-few-players", count=game.players[0])
    if unready := [seat for seat in table.seats if not seat.ready]:
        if not (without_unready and can_start_without_unready(table, game)):
            raise Refusal("not-all-ready")
        for seat in unready:
            await unseat(uow, table, seat, "not-ready")

    for user, seat in table.people.items():
        stats = await uow.tx.get_or(user, Stats())
        seat.learnt = None if game.id in stats.by_game else []
    if table.chat_id:
        (await uow.group(table.chat_id)).watchers = []
    uow.app.decks.keep(uow.tx, edition)
    seed = secrets.token_hex(16)
    state = game.new(len(table.seats), edition.deck, table.game_options, seed)
    table.play = Play(
        deck=edition.digest, seed=seed, state=game.dump(state), ranked=len(table.people) > 1
    )
    await Match(uow, table, edition).settle()
