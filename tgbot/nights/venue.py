"""A table at a night: run by the night's host, counted on the ladder, and reported back."""

from tgbot.nights import actions, attendance, course, news
from tgbot.nights.model import Night
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Seat
from tgbot.tables.model.venue import NightVenue
from tgbot.tables.venues.ladder_rules import LadderRules


class NightRules(LadderRules[NightVenue]):
    async def require_may_watch(self, actor: Actor, link_secret: str = "") -> None:
        night = await actions.night_named(self.uow, self.venue.place.night, ended_too=True)
        await actions.admit(self.uow, actor, night)

    async def require_may_kick(self, actor: Actor) -> None:
        night = await actions.night_named(self.uow, self.venue.place.night)
        await actions.require_may_run(self.uow, actor, night)

    async def require_may_stop(self, actor: Actor) -> None:
        raise Refusal("unknown-button")

    require_may_call_last = require_may_stop

    async def seat_left(self, seat: Seat) -> None:
        """Whoever leaves a table leaves the night."""
        await super().seat_left(seat)
        if (night := await self._night()) and (guest := night.guest(seat.user)):
            await attendance.seat_given_up(self.uow, night, guest, kicked=seat.kicked)

    async def table_cleared(self) -> None:
        night = await self._night()
        tables = night.open_tables if night else []
        if not (night and (own := next((t for t in tables if t.id == self.table.id), None))):
            return
        for user, seat in self.table.people.items():
            never_answered = seat.misses and not seat.own_moves
            if (seat.away or never_answered) and (guest := night.guest(user)):
                guest.attendance = "absent"
        await course.table_ended(self.uow, night, own, await self.places())

    async def _night(self) -> Night | None:
        """One that cannot be read must not keep its tables from ending."""
        return await news.readable(self.uow, self.venue.place.night)
