"""What the venues of a group share: their games count on its ladder, and in its ratings."""

from engine.game import Outcome
from tgbot.tables.model.group import Group
from tgbot.tables.model.table import Seat
from tgbot.tables.standings.ladder import Ladder
from tgbot.tables.standings.ratings import Ratings
from tgbot.tables.venue_rules import V, VenueRules


class LadderRules(VenueRules[V]):
    @property
    def is_ranked(self) -> bool:
        return len(self.table.people) > 1

    async def count_result(self, seat: Seat, *, won: bool) -> None:
        assert seat.user is not None
        group = await self._group()
        (await self.uow.person(seat.user)).note_group(group)
        ladder = await Ladder.of(self.uow, group)
        await ladder.count(self.table.game, seat.user, seat.name, won=won)

    async def seat_left(self, seat: Seat) -> None:
        """Leaving is last place, or it would be a way to keep one's rating."""
        if self._counts and not seat.kicked:
            places = [(user, 1 + (user == seat.user)) for user in self.table.people]
            await (await self._ratings()).count(self.table.game, places, only=seat.user)

    async def game_finished(self, outcome: Outcome) -> None:
        if self._counts:
            seats = zip(self.table.seats, await self.places(), strict=True)
            places = [
                (seat.user, place) for seat, place in seats if not (seat.robot or seat.kicked)
            ]
            await (await self._ratings()).count(self.table.game, places)

    @property
    def _counts(self) -> bool:
        assert self.table.play
        return self.table.play.ranked and not self.table.play.unranked

    async def _group(self) -> Group:
        group = await self.uow.group_of(self.table)
        assert group
        return group

    async def _ratings(self) -> Ratings:
        return Ratings(self.uow, (await self._group()).first_id)
