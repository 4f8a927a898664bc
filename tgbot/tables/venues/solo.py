"""Practice against the computer. Its one way out is to leave."""

from engine.game import Outcome
from tgbot.tables.actions import solo
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.rematch import Rematch
from tgbot.tables.model.venue import SoloVenue
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import VenueRules


class SoloRules(VenueRules[SoloVenue]):
    async def require_may_kick(self, actor: Actor) -> None:
        raise Refusal("group-only" if actor.group is None else "unknown-button")

    require_may_stop = require_may_kick

    async def game_finished(self, outcome: Outcome) -> None:
        if self.table.is_guided:
            for user in self.table.people:
                (await self.uow.person(user)).guides[self.table.game] = True

    @classmethod
    async def rematch(
        cls, uow: UnitOfWork, actor: Actor, key: str, past: Rematch, locale: str
    ) -> None:
        game = uow.game(past.game)
        await solo.start(uow, actor, game, past.options, locale, past.computers, past.deck)
