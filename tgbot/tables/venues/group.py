"""A table in a group: open to its members, run by whoever is seated, and counted on its ladder."""

from dataclasses import replace

from engine.game import Outcome
from tgbot.tables import rights
from tgbot.tables.actions import opening, seating
from tgbot.tables.lobby import dealing
from tgbot.tables.model.actor import Actor, Role
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.rematch import Rematch
from tgbot.tables.model.table import Table
from tgbot.tables.model.venue import GroupVenue
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venues.ladder_rules import LadderRules


class GroupRules(LadderRules[GroupVenue]):
    async def require_may_join(self, actor: Actor, link_secret: str = "") -> None:
        await rights.require_member(self.uow, actor, self.venue.chat_id)

    async def require_may_watch(self, actor: Actor, link_secret: str = "") -> None:
        await rights.require_may_look_on(self.uow, actor, self.venue.chat_id)

    async def require_may_open_options(self, actor: Actor) -> None:
        """An admin needs no seat."""
        self.require_lobby()
        chat_id = self.venue.chat_id
        if actor.user in self.table.people or self.uow.role_of(actor, chat_id) is not Role.ADMIN:
            self.require_may_arrange(actor)

    async def require_may_set_terms(self, actor: Actor) -> None:
        """They are settings, which a group may keep for its admins."""
        await self.require_may_open_options(actor)
        if (await self.uow.group(self.venue.chat_id)).admins_only:
            await self._require_here(actor)
            await rights.managed_group(self.uow, actor)

    async def require_may_kick(self, actor: Actor) -> None:
        await self._require_host_or_admin(actor, Refusal("host-only"))

    async def require_may_call_last(self, actor: Actor) -> None:
        await self._require_host_or_admin(actor, Refusal("host-only"))

    async def require_may_stop(self, actor: Actor) -> None:
        await self._require_here(actor)
        if self.uow.now < self.table.idle_at:
            await self._require_host_or_admin(actor, Refusal("host-or-idle"))

    async def game_dealt(self) -> None:
        """A slow game gives up its message, and leaves the topic to the next table."""
        if self.table.options.slow:
            await self.table_cleared()
            self.uow.dismiss(self.table, self.venue.home_chat.viewer)
            group = await self.uow.group(self.venue.chat_id)
            self.venue.number = group.add_slow_table(self.table.id)
            await self.uow.tell([self.venue.home_chat.viewer], "dealt", self.table)

    async def game_finished(self, outcome: Outcome) -> None:
        await super().game_finished(outcome)
        if self.venue.number:
            await self.uow.tell([self.venue.home_chat.viewer], "game-over", self.table)

    async def table_cleared(self) -> None:
        group, venue = await self.uow.group(self.venue.chat_id), self.venue
        for tables, key in ((group.tables, venue.topic), (group.slow_tables, venue.number)):
            if tables.get(key) == self.table.id:
                del tables[key]

    async def next_table(self) -> Table | None:
        return await self.uow.table_in(await self.uow.group(self.venue.chat_id), self.venue.topic)

    @classmethod
    async def rematch(
        cls, uow: UnitOfWork, actor: Actor, key: str, past: Rematch, locale: str
    ) -> Table:
        venue = past.venue
        assert isinstance(venue, GroupVenue)
        group, game = await uow.group(venue.chat_id), uow.game(past.game)
        if table := await uow.table_in(group, venue.topic):
            if table.play:
                raise Refusal("game-running")
            if table.options.slow != past.options.slow:
                raise Refusal("lobby-open")
            if actor.id not in table.people:
                await seating.join(uow, actor, table)
            return table
        await rights.require_member(uow, actor, group.chat_id)
        options = group.rematch_options(game, past.options, past.dealt_at)
        member = replace(actor, group=group.chat_id)  # the button may stand in their own chat
        table = await opening.open_lobby(uow, member, venue.topic, game, options, by_shortcut=True)
        dealing.seat_computers(uow, table, past.computers)
        return table

    def _require_arranger(self, actor: Actor) -> None:
        """Anyone who is seated will do."""

    async def _require_host_or_admin(self, actor: Actor, refusal: Refusal) -> None:
        await self._require_here(actor)
        if not (self.table.is_host(actor.user) or await rights.is_admin(self.uow, actor)):
            raise refusal

    async def _require_here(self, actor: Actor) -> None:
        """Else an admin of any group would be one at every table."""
        if (await rights.group_of(self.uow, actor)).chat_id != self.venue.chat_id:
            raise Refusal("unknown-button")
