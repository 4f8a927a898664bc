"""What the core tells the nights: their timers, and what becomes of people and groups."""

from collections.abc import Sequence

from tgbot.nights import attendance, champions, course, ending, news
from tgbot.nights.model import Agenda, Night
from tgbot.store.timers import Span
from tgbot.tables.model.group import Group
from tgbot.tables.model.person import Person
from tgbot.tables.model.venue import NightVenue, Viewer
from tgbot.tables.unit_of_work import UnitOfWork


class NightOrganizer:
    queue = news.QUEUE

    async def attend(self, uow: UnitOfWork, name: str, outages: Sequence[Span]) -> None:
        night = await uow.tx.get(Night, name)
        if night and night.due_at <= uow.now:
            await course.attend(uow, night, outages)
        night = await uow.tx.get(Night, name)
        uow.tx.set_organizer_timer(self.queue, name, night.due_at if night else None)

    async def reach_changed(self, uow: UnitOfWork, person: Person) -> None:
        for night in await news.nights_of(uow, person.id):
            if (guest := night.guest(person.id)) and guest.ready != person.reachable:
                guest.ready = person.reachable
                await news.publish(uow, night, [guest])

    async def person_gone(self, uow: UnitOfWork, user: int, group: Group | None) -> None:
        for night in await news.nights_of(uow, user):
            if group and group.chat_id != night.chat_id:
                continue
            # First, since their going may end the night, and the next week's keeps its host.
            if night.host == user:
                await attendance.pass_host_on(uow, night)
            if guest := night.guest(user):
                await attendance.depart(uow, night, guest, "left" if group else "kicked")

    async def person_forgotten(self, uow: UnitOfWork, person: Person) -> None:
        """Their results stay under no name, since the others' places rest on them."""
        for night in await news.nights_of(uow, person.id, ended_too=True):
            if (guest := night.guest(person.id)) and night.stage != "over":
                await attendance.depart(uow, night, guest, "left")
            if night.host == person.id:
                await attendance.pass_host_on(uow, night)
            if guest:
                guest.user, guest.name, guest.twin = None, "", guest.number
            await news.publish(uow, night, night.guests)
        uow.tx.delete(Agenda, person.id)
        for chat_id in person.groups:
            await champions.erase(uow, await uow.group(chat_id), person.id)

    async def group_changed(self, uow: UnitOfWork, group: Group, former_id: int) -> None:
        nights = await news.nights_of(uow, former_id, ended_too=True)
        if former_id != group.chat_id and any(night.stage != "over" for night in nights):
            await self.close_all(uow, group)  # whatever was opened before word of the move came
        for night in nights:
            if night.chat_id != group.chat_id:
                await news.take_off_agenda(uow, night, Viewer("group", night.chat_id))
            night.chat_id, night.locale = group.chat_id, group.locale
            if night.starts_at is None:
                night.zone = uow.zone_of(group)
            for each in night.open_tables:
                table = await uow.find_table(each.id)
                if table and isinstance(table.venue, NightVenue):
                    table.venue.chat_id, table.locale = group.chat_id, group.locale
                    uow.announce_to_all(table)
            await news.publish(uow, night, night.guests)

    async def close_all(self, uow: UnitOfWork, group: Group) -> int:
        nights = await news.nights_of(uow, group.chat_id)
        tables = sum(len(night.open_tables) for night in nights)
        for night in nights:
            await ending.end(uow, night, "stopped", goes_on=False)
        return tables

    async def erase_group(self, uow: UnitOfWork, group: Group) -> None:
        for night in await news.nights_of(uow, group.chat_id, ended_too=True):
            await ending.delete(uow, night)
        uow.tx.delete(champions.Champions, group.first_id)
