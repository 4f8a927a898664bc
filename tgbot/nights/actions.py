"""All that a front end may ask of a night. Each action checks the actor's rights."""

from contextlib import suppress

from engine.game import AnyGame
from tgbot.nights import attendance, course, ending, heats, news, opening, schedule
from tgbot.nights.model import FEWEST_GUESTS, Guest, Night
from tgbot.nights.seating import TABLE_SIZES
from tgbot.tables import rights
from tgbot.tables.actions import leaving
from tgbot.tables.admin import admission
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import rules_at


async def night_named(uow: UnitOfWork, night_id: str, *, ended_too: bool = False) -> Night:
    night = await uow.tx.get(Night, night_id)
    if not night or (night.stage == "over" and not ended_too):
        raise Refusal("night-over")
    return night


async def scheduled_in(uow: UnitOfWork, chat_id: int) -> Night | None:
    nights = await news.nights_of(uow, chat_id)
    return next((night for night in nights if not night.is_running), None)


async def open_night(
    uow: UnitOfWork,
    actor: Actor,
    topic: int,
    game: AnyGame,
    when: schedule.When | None,
    *,
    weekly: bool = False,
) -> Night:
    """In the actor's group, with the actor signed up unless they are anonymous."""
    group = await rights.managed_group(uow, actor)
    await admission.require_served(uow, group)
    if actor.user is not None:
        await rights.require_member(uow, actor, group.chat_id)
    _require_seats(game)
    is_now = when == 0 and not weekly  # so it needs no place on the schedule
    for other in () if is_now else await news.nights_of(uow, group.chat_id):
        if not other.is_running:
            raise Refusal("night-scheduled")
        if other.weekly:
            raise Refusal("night-weekly-running")
    night = await opening.new_night(uow, group, topic, game.id, actor.user, actor.name)
    night.wants_weekly = weekly
    if actor.user is not None:
        await attendance.arrive(uow, night, actor)
    if when is not None:
        await _set_time(uow, actor, night, when)
    return night


async def open_from_lobby(uow: UnitOfWork, actor: Actor, table: Table) -> Night:
    """A night that begins now. If the actor may close the lobby, its people move over."""
    rules_at(uow, table).require_lobby()
    shared = table.venue.shared_chat
    if not shared or (await rights.group_of(uow, actor)).chat_id != shared.viewer.id:
        raise Refusal("unknown-button")
    night = await open_night(uow, actor, shared.topic, uow.game(table.game), 0)
    people = [Actor(user, seat.name) for user, seat in table.people.items()]
    with suppress(Refusal):
        await leaving.stop(uow, actor, table)
        for person in people:
            await attendance.arrive(uow, night, person)
    return night


async def change(
    uow: UnitOfWork,
    actor: Actor,
    night: Night,
    when: schedule.When | None,
    game: AnyGame | None = None,
    *,
    weekly: bool = False,
) -> None:
    """What is not given stays. Those who have signed up are told."""
    await require_may_run(uow, actor, night)
    if night.is_running:
        raise Refusal("night-begun")
    if game:
        _require_seats(game)
        night.game = game.id
    night.wants_weekly |= weekly
    night.was_moved = night.starts_at is not None
    if when is not None:
        await _set_time(uow, actor, night, when)
    elif night.starts_at and weekly:
        opening.set_time(night, night.starts_at, uow.now)
    others = [guest for guest in night.guests if guest.user != actor.user]
    await news.publish(uow, night, night.guests)
    await news.publish(uow, night, others, alert=True)


async def join(uow: UnitOfWork, actor: Actor, night: Night) -> Guest:
    """Sign up, answer the roll call, or come to the next heat: whichever is due."""
    await admission.require_not_banned(uow, actor.id)
    if not night.staying_guest(actor.id):
        await rights.require_member(uow, actor, night.chat_id)
    return await attendance.arrive(uow, night, actor)


def guest_of(actor: Actor, night: Night) -> Guest:
    if not (guest := night.staying_guest(actor.id)):
        raise Refusal("night-not-in")
    return guest


async def leave(uow: UnitOfWork, actor: Actor, night: Night) -> None:
    await attendance.depart(uow, night, guest_of(actor, night), "left")


async def guest_to_kick(uow: UnitOfWork, actor: Actor, night: Night, number: int) -> Guest:
    await require_may_run(uow, actor, night)
    guest = night.guest_numbered(number)
    if not (guest and guest.user):
        raise Refusal("already-gone")
    return guest


async def kick(uow: UnitOfWork, actor: Actor, night: Night, number: int) -> None:
    guest = await guest_to_kick(uow, actor, night, number)
    await attendance.depart(uow, night, guest, "left" if guest.user == actor.user else "kicked")


async def start(uow: UnitOfWork, actor: Actor, night: Night, *, with_all: bool) -> None:
    """Deal at once: to all who have signed up, or only to those who have answered the roll call."""
    await require_may_run(uow, actor, night)
    if night.has_dealt:
        raise Refusal("night-begun")
    if not night.is_running:
        await _require_none_running(uow, night)
        news.alert_group(uow, night)
    for guest in night.guests if with_all else ():
        guest.attendance = "here"
    if len(await heats.able_to_sit(uow, night)) < 2:
        raise Refusal("night-too-few")
    if night.starts_at is None:
        opening.set_time(night, uow.now, uow.now)
    await course.begin(uow, night)


async def stop(uow: UnitOfWork, actor: Actor, night: Night, *, only_this: bool = False) -> None:
    await require_may_run(uow, actor, night)
    await ending.end(uow, night, "stopped", goes_on=only_this)


async def admit(uow: UnitOfWork, actor: Actor, night: Night) -> None:
    """Refuses whoever may not see the night."""
    await admission.require_not_banned(uow, actor.id)
    if not night.staying_guest(actor.id):
        await rights.require_may_look_on(uow, actor, night.chat_id)
    if actor.group is not None:
        uow.tx.give_pass(night.chat_id, actor.id)


async def move_to_topic(uow: UnitOfWork, night: Night, topic: int) -> None:
    night.topic = topic
    await news.publish(uow, night)


async def may_run(uow: UnitOfWork, actor: Actor, night: Night) -> bool:
    """For an actor in the night's group."""
    is_host = actor.user is not None and actor.user == night.host
    return is_host or await rights.is_admin(uow, actor)


async def require_may_run(uow: UnitOfWork, actor: Actor, night: Night) -> None:
    """To move, start or stop the night, or to kick someone from it."""
    if (await rights.group_of(uow, actor)).chat_id != night.chat_id:
        raise Refusal("unknown-button")
    if not await may_run(uow, actor, night):
        raise Refusal("host-only")


async def _set_time(uow: UnitOfWork, actor: Actor, night: Night, when: schedule.When) -> None:
    if isinstance(when, tuple) or not night.weekly:  # "in 30 minutes" moves no later week
        night.zone, night.weekly = uow.zone_of(await uow.group(night.chat_id)), None
    opening.set_time(night, schedule.moment(when, night.zone, uow.now), uow.now)
    if when == 0:
        await _require_none_running(uow, night)
        night.stays_open = len(night.guests) < FEWEST_GUESTS
        await course.call_roll(uow, night)
        if night.guest(actor.user):
            await attendance.arrive(uow, night, actor)
    await news.publish(uow, night)


async def _require_none_running(uow: UnitOfWork, night: Night) -> None:
    if await course.has_one_running(uow, night.chat_id):
        raise Refusal("night-running")


def _require_seats(game: AnyGame) -> None:
    if not {2, *TABLE_SIZES} <= set(game.players):
        raise Refusal("night-game")
