"""A table of friends who share no group: open to whoever holds its link."""

import secrets

from engine.game import Outcome
from tgbot.store import Document
from tgbot.support.clock import DAY, HOUR
from tgbot.tables import rights
from tgbot.tables.actions import invitations
from tgbot.tables.lobby import dealing
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.rematch import Rematch
from tgbot.tables.model.table import Table
from tgbot.tables.model.venue import InvitationVenue
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import VenueRules, rules_at


class Guests(Document):
    """Who played by invitation, for as long as they would care to hear of a rematch."""

    kind = "guests"
    lifetime = HOUR

    users: list[int]


class InvitationRules(VenueRules[InvitationVenue]):
    async def require_may_join(self, actor: Actor, link_secret: str = "") -> None:
        """By the link as it is now, or by an alert."""
        rights.require_private(actor, Refusal("unknown-button"))
        offered, current = link_secret.encode(errors="replace"), self.venue.code.encode()
        is_alerted = not link_secret and actor.id in self.table.alerted
        if not (secrets.compare_digest(offered, current) or is_alerted):
            raise Refusal("invitation-replaced")

    require_may_watch = require_may_join

    async def may_host(self, user: int) -> bool:
        return not await invitations.open_one_of(
            self.uow, Actor(user), slow=self.table.options.slow
        )

    async def require_may_stop(self, actor: Actor) -> None:
        is_abandoned = self.table.is_abandoned(self.uow.now)
        if not (is_abandoned and actor.group is None and actor.user in self.table.people):
            await super().require_may_stop(actor)

    async def game_finished(self, outcome: Outcome) -> None:
        assert self.table.play
        self.uow.tx.put(self.table.play.rematch, Guests(users=list(self.table.people)))
        if self.table.options.slow:
            self.uow.tx.expire(Guests, self.table.play.rematch, DAY)

    async def next_table(self) -> Table | None:
        assert self.table.play
        past = await self.uow.tx.get(Rematch, self.table.play.rematch)
        return await self.uow.find_table(past.lobby) if past and past.lobby else None

    @classmethod
    async def rematch(
        cls, uow: UnitOfWork, actor: Actor, key: str, past: Rematch, locale: str
    ) -> Table:
        rights.require_private(actor, Refusal("unknown-button"))
        if past.lobby and (table := await uow.find_table(past.lobby)):
            rules_at(uow, table).require_lobby()
            if actor.id not in table.people:
                await dealing.seat_person(uow, table, actor)
            return table
        table = await invitations.invite(uow, actor, uow.game(past.game), past.options, locale)
        past.lobby = table.id
        dealing.seat_computers(uow, table, past.computers)
        # They share no chat in which to see it, so they are alerted, once.
        if guests := await uow.tx.get(Guests, key):
            await dealing.alert(uow, table, guests.users)
            uow.tx.delete(Guests, key)
        return table
