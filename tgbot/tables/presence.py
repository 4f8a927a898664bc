"""What any front end can tell the core: who can be reached, and who sees what."""

from contextlib import suppress

from tgbot.store import UnreadableError
from tgbot.tables.lobby import unseating
from tgbot.tables.model.group import Group
from tgbot.tables.model.person import Person
from tgbot.tables.model.table import Table
from tgbot.tables.model.venue import Viewer
from tgbot.tables.play import ending, latecomers
from tgbot.tables.play.match import Match
from tgbot.tables.unit_of_work import UnitOfWork


def prompt_shown(uow: UnitOfWork, table_id: str, user: int, decision: int, at: float) -> None:
    """A player's time runs only from the first such report, by whichever front end."""
    uow.tx.add_receipt(table_id, decision, user, at)


def prompt_held_up(uow: UnitOfWork, table_id: str, user: int, decision: int) -> None:
    """A player waits for a screen that they need, and gets that time back."""
    uow.tx.withdraw_receipt(table_id, decision, user)


def watch_begun(uow: UnitOfWork, table: Table, user: int, watcher: str, until: float) -> None:
    """A front end shows the player this table live, so no other need call them to it."""
    watch_kept(uow, table.id, user, watcher, until)
    uow.watches.append((table, Viewer("person", user)))


def watch_kept(uow: UnitOfWork, table_id: str, user: int, watcher: str, until: float) -> None:
    """A watch runs out by itself, since its process may die."""
    uow.tx.set_watch(user, table_id, watcher, until)


async def watch_ended(uow: UnitOfWork, table_id: str, user: int, watcher: str) -> None:
    uow.tx.clear_watch(user, table_id, watcher)
    uow.announce(Viewer("person", user))
    person = await uow.person(user)
    with suppress(UnreadableError):  # which must not keep them from turning to another
        if table_id in person.tables and (table := await uow.find_table(table_id)):
            table.note_look(table.people[user])
            if not person.reachable:
                await _miss(uow, table, user)


async def zone_reported(uow: UnitOfWork, user: int, zone: str) -> None:
    """By their device. It holds unless they have chosen one."""
    person = await uow.person(user)
    if person.app_timezone != zone:
        person.app_timezone = zone
        uow.announce(Viewer("person", user))


def result_open(uow: UnitOfWork, table: Table, until: float) -> None:
    """Where nobody else waits, the computers wait while the player reads a round's result."""
    play, delay = table.play, uow.core.computer_delay
    if table.venue.is_practice and delay and play and play.computer_at is not None:
        play.computer_at = until + delay
        uow.tx.set_timer(table.id, table.due_at)


async def alert_sent(uow: UnitOfWork, table: Table, user: int) -> None:
    """The person has been told of this lobby, which is all that they asked of its group."""
    if group := await uow.group_of(table):
        group.unsubscribe(user)


async def person_reached(uow: UnitOfWork, person: Person, date: float) -> bool:
    """The person has been heard from, so they can be told things. True if that is new."""
    person.heard_at = max(person.heard_at, date)
    if person.reachable:
        return False
    person.reachable = True
    for table in await uow.tables(person):
        if not table.play:
            table.people[person.id].ready = True
            uow.touch(table)
    for organizer in uow.core.organizers:
        await organizer.reach_changed(uow, person)
    return True


async def person_lost(uow: UnitOfWork, user: int, date: float) -> None:
    """The person cannot be reached, as of `date`."""
    person = await uow.person(user)
    if date < person.heard_at:
        return
    person.reachable = False
    watched = await uow.tx.watched(user)  # there they can play all the same
    for table in await uow.tables(person):
        if table.id not in watched:
            await _miss(uow, table, user)
    for organizer in uow.core.organizers:
        await organizer.reach_changed(uow, person)


async def _miss(uow: UnitOfWork, table: Table, user: int) -> None:
    seat = table.people[user]
    if not table.play:
        seat.ready = False
        uow.announce_to_all(table)
    elif not (seat.away or table.options.slow):  # there only missed deadlines cost a seat
        match = await Match.at(uow, table)
        match.step_away(table.seats.index(seat))
        await match.settle()


async def member_left(uow: UnitOfWork, chat_id: int, user: int) -> None:
    group = await uow.group(chat_id)
    await latecomers.stop_waiting_in(uow, group, user)
    for table in await uow.tables(group):
        if user in table.people:
            await unseating.unseat(uow, table, table.people[user], "left")
    for organizer in uow.core.organizers:
        await organizer.person_gone(uow, user, group)


def group_reached(uow: UnitOfWork, table: Table) -> None:
    """There are signs of life from the table's group, so try it again."""
    if not table.group_venue.reachable:
        table.group_venue.reachable = True
        uow.announce_to_all(table)


async def group_reopened(uow: UnitOfWork, chat_id: int, topic: int | None = None) -> None:
    for table in await uow.tables(await uow.group(chat_id)):
        if topic in (None, table.group_venue.topic):
            group_reached(uow, table)


async def group_lost(uow: UnitOfWork, chat_id: int, topic: int | None = None) -> None:
    """The group, or one topic, cannot be reached. Its games go on in private."""
    group = await uow.group(chat_id)
    if group.chat_id != chat_id:
        return
    for table in await uow.tables(group):
        venue = table.group_venue
        if venue.shared_chat and venue.reachable and topic in (None, venue.topic):
            venue.reachable = False
            await uow.tell(table.viewers, "cut-off", table)
            if not table.play:
                await ending.close(uow, table, "cut-off")


async def group_moved(uow: UnitOfWork, old_id: int, new_id: int) -> None:
    """The group became a supergroup. Telegram says so several times, in any order."""
    old, early = await uow.group(old_id), await uow.group(new_id)
    if old is early:
        return
    moved = old.model_copy(update={"chat_id": new_id}, deep=True)
    for table in await uow.tables(early):
        if table.venue.slow_number:
            table.group_venue.number = moved.add_slow_table(table.id)
        elif table.group_venue.topic in moved.tables:
            await ending.close(uow, table, "stopped")
    for table in await uow.tables(old):
        venue = table.group_venue
        uow.dismiss(table, Viewer("group", venue.chat_id))
        venue.chat_id, venue.reachable = new_id, True
        uow.announce(Viewer("group", new_id))
    moved.tables = early.tables | moved.tables
    uow.tx.put(new_id, moved)
    # Buttons sent before the move still name the old chat.
    uow.tx.put(old_id, Group(chat_id=old_id, first_id=old_id, locale=old.locale, moved_to=new_id))
    for organizer in uow.core.organizers:
        await organizer.group_changed(uow, moved, old.chat_id)
