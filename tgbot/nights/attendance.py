"""Coming to a night, and the ways of going."""

from tgbot.nights import course, news
from tgbot.nights.model import HEATS, MOST_GUESTS, Guest, Night
from tgbot.tables.lobby import unseating
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.notice import LeaveReason
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.venue import Viewer
from tgbot.tables.unit_of_work import UnitOfWork


async def arrive(uow: UnitOfWork, night: Night, actor: Actor) -> Guest:
    """Signs them up. Once the night is on, they are also here, if they can be given a hand."""
    guest, person = night.guest(actor.id), await uow.person(actor.id)
    if actor.id in night.kicked:
        raise Refusal("night-kicked")
    is_closed = night.heat == HEATS or night.stage == "final"
    if is_closed and not (guest and (guest.results or night.table_of(guest))):
        raise Refusal("night-last-heat")
    if not guest and len(night.guests) >= MOST_GUESTS:
        raise Refusal("night-full", count=MOST_GUESTS)
    guest = guest or night.add_guest(actor.id, actor.name)
    person.note_group(await uow.group(night.chat_id))
    guest.ready = person.reachable
    if not guest.is_here:
        guest.attendance = "here" if night.is_running and person.reachable else "expected"
    await _changed(uow, night, guest)
    return guest


async def depart(uow: UnitOfWork, night: Night, guest: Guest, why: LeaveReason) -> None:
    """From their table too, which then comes back here by `seat_given_up`."""
    playing = night.table_of(guest)
    table = await uow.find_table(playing.id) if playing else None
    if table and guest.user in table.people:
        await unseating.unseat(uow, table, table.people[guest.user], why)
        return
    if why == "kicked" and guest.user:
        news.tell(uow, night, "kicked", [Viewer("person", guest.user)])
    await seat_given_up(uow, night, guest, kicked=why == "kicked")


async def seat_given_up(uow: UnitOfWork, night: Night, guest: Guest, *, kicked: bool) -> None:
    """Someone who has played keeps their points, unless they are kicked."""
    assert guest.user
    if playing := night.table_of(guest):
        playing.gone.append(guest.number)
    guest.attendance = "left"
    if kicked:
        night.kicked.append(guest.user)
    is_struck_off = kicked or not (guest.results or playing)
    if is_struck_off:
        night.guests.remove(guest)
    await _changed(uow, night, guest)
    if is_struck_off and guest.user != night.host:
        await news.take_off_agenda(uow, night, Viewer("person", guest.user))
    if kicked and guest.user == night.host:
        await pass_host_on(uow, night)


async def pass_host_on(uow: UnitOfWork, night: Night) -> None:
    """To the first guest who is still in. With none, only admins can run the night."""
    assert night.host
    if not night.guest(night.host):
        await news.take_off_agenda(uow, night, Viewer("person", night.host))
    heirs = (each for each in night.guests if each.attendance != "left" and each.user != night.host)
    night.host, night.host_name = next(((each.user, each.name) for each in heirs), (None, ""))
    await news.publish(uow, night)


async def _changed(uow: UnitOfWork, night: Night, guest: Guest) -> None:
    if night.stage == "roll-call" and course.has_everyone(night):
        night.due_at = uow.now
    await news.publish(uow, night, [guest])
