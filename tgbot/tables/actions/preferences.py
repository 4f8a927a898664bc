"""A person's own settings, and a group's."""

from collections.abc import Callable
from functools import partial

from engine.game import AnyGame
from tgbot.tables import rights
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.group import Group
from tgbot.tables.model.options import TableOptions, check, check_limit, check_timer
from tgbot.tables.model.quiet_hours import MOST_HOURS, QuietHours
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.venue import Viewer
from tgbot.tables.play.match import Match
from tgbot.tables.unit_of_work import UnitOfWork


async def set_own_locale(uow: UnitOfWork, actor: Actor, locale: str | None) -> None:
    (await uow.person(actor.id)).locale = locale
    uow.announce(Viewer("person", actor.id))


async def set_muted(uow: UnitOfWork, actor: Actor, *, muted: bool) -> None:
    (await uow.person(actor.id)).muted = muted
    uow.announce(Viewer("person", actor.id))


async def set_auto_answer(uow: UnitOfWork, actor: Actor, *, on: bool) -> None:
    """It holds from the open question on. No other viewer's table changes."""
    person = await uow.person(actor.id)
    person.auto_answer = on
    for table in await uow.tables(person):
        table.people[person.id].auto_answer = on
        if table.play:
            await (await Match.at(uow, table)).settle()
    uow.announce(Viewer("person", actor.id))


async def set_group_locale(uow: UnitOfWork, actor: Actor, locale: str) -> None:
    group = await rights.managed_group(uow, actor)
    group.locale = locale
    for table in await uow.tables(group):
        table.locale = locale
        uow.announce_to_all(table)
    for organizer in uow.core.organizers:
        await organizer.group_changed(uow, group, group.chat_id)


async def set_timezone(uow: UnitOfWork, actor: Actor, zone: str) -> None:
    """In a group the group's, and in private the actor's own."""
    if actor.group is None:
        (await uow.person(actor.id)).timezone = zone
        uow.announce(Viewer("person", actor.id))
        return
    group = await rights.managed_group(uow, actor)
    group.timezone = zone
    for table in await uow.tables(group):
        if table.options.slow:  # its notifications wait for another morning now
            uow.announce(*table.viewers)
    for organizer in uow.core.organizers:
        await organizer.group_changed(uow, group, group.chat_id)


async def set_quiet_hours(uow: UnitOfWork, actor: Actor, start: int, end: int) -> None:
    """A deadline that is running stays, or one could put it off for ever."""
    if not (0 <= start < 24 and 0 <= end < 24):
        raise Refusal("unknown-button")
    if QuietHours(start, end).length > MOST_HOURS:
        raise Refusal("quiet-too-long", count=MOST_HOURS)
    (await uow.person(actor.id)).quiet_hours = start, end
    uow.announce(Viewer("person", actor.id))


async def set_admins_only(uow: UnitOfWork, actor: Actor, *, on: bool) -> None:
    if not await rights.is_admin(uow, actor):
        raise Refusal("admins-only")
    (await rights.group_of(uow, actor)).admins_only = on


async def set_default_options(
    uow: UnitOfWork, actor: Actor, game: AnyGame, options: TableOptions
) -> None:
    """The length and switches of a game's lobbies. The timer and limit are one for all."""
    group = await rights.managed_group(uow, actor)
    check(options, game, uow.core.turn_seconds)
    before = group.options_for(game, uow.core.turn_seconds)
    group.lengths[game.id], group.switches[game.id] = options.length, options.switches
    if options.length != before.length:
        group.changed_at[f"{game.id}.length"] = uow.now
        await _change_lobbies(uow, group, lambda old: old.with_length(options.length), game)
    for name in set(options.switches) ^ set(before.switches):
        group.changed_at[f"{game.id}.switches"] = uow.now
        switch = partial(TableOptions.with_switch, name=name, on=name in options.switches)
        await _change_lobbies(uow, group, switch, game)


async def set_default_timer(uow: UnitOfWork, actor: Actor, seconds: float) -> None:
    group = await rights.managed_group(uow, actor)
    check_timer(seconds, uow.core.turn_seconds)
    if seconds != group.turn_seconds_or(uow.core.turn_seconds):
        group.changed_at["timer"] = uow.now
    group.turn_seconds = seconds
    await _change_lobbies(uow, group, lambda old: old.with_timer(seconds))


async def set_default_limit(uow: UnitOfWork, actor: Actor, minutes: int) -> None:
    group = await rights.managed_group(uow, actor)
    check_limit(minutes)
    if minutes != group.minutes:
        group.changed_at["limit"] = uow.now
    group.minutes = minutes
    for edition in uow.core.decks.current.values():
        if edition.game.has_last_call:
            await _change_lobbies(uow, group, lambda old: old.with_limit(minutes), edition.game)


async def _change_lobbies(
    uow: UnitOfWork,
    group: Group,
    change: Callable[[TableOptions], TableOptions],
    game: AnyGame | None = None,
) -> None:
    """A setting holds for every game that is not dealt yet. A slow one has its own defaults."""
    for table in await uow.tables(group):
        if not (table.play or table.options.slow) and (game is None or table.game == game.id):
            table.options = change(table.options)
            uow.touch(table)
