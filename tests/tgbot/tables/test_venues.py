"""A higher package can bring a venue's rules, and any front end gets a role asked for."""

from dataclasses import replace

import pytest

from tgbot.store import ConflictError, Transaction
from tgbot.tables.actions import leaving, moves
from tgbot.tables.model.actor import Actor, Role
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.venues import VENUES


async def test_a_venue_hears_of_the_end_in_the_write_that_ends_the_game(harness, monkeypatch):
    _, (olya, taras) = await harness.prod("friday_deploy", "", bugs=(2, 0), reputation=(0, 2))
    stored, commit, losses = await harness.table(olya), Transaction.commit, [ConflictError]

    class Heat(VENUES["group"]):
        async def count_result(self, seat, *, won):
            """It has no ladder."""

        async def game_finished(self, outcome):
            (winner,) = outcome.winners
            (await self.uow.person(self.table.seats[winner].user)).solo_rivals += 1

    async def lose_once(*arguments):
        if losses:
            raise losses.pop()
        await commit(*arguments)

    async def last_move(uow):
        table = await uow.table(stored.id)
        await moves.make_move(uow, Actor(olya.id), table, table.play.decision, "p.friday_deploy")

    monkeypatch.setattr(Transaction, "commit", lose_once)
    await replace(harness.service.core, venues={"group": Heat}).transact(last_move)

    people = [await harness.uow().person(user.id) for user in (olya, taras)]
    assert [(person.solo_rivals, person.tables) for person in people] == [(2, []), (3, [])]
    assert not [key for key in await harness.keys() if key.startswith("ranking:")]


async def test_a_role_is_asked_of_the_port_with_no_chat_involved(harness):
    group, (olya, _) = await harness.game()
    stored, asked, roles = await harness.table(olya), [], [Role.MEMBER, Role.ADMIN]

    async def membership(chat_id, user):
        asked.append((chat_id, user))
        return roles.pop(0)

    async def stop(uow):
        await leaving.stop(uow, Actor(5, group=group.id), await uow.table(stored.id))

    core = replace(harness.service.core, membership=membership)
    with pytest.raises(Refusal, match="host-or-idle"):
        await core.transact(stop)
    await core.transact(stop)

    assert asked == [(group.id, 5)] * 2 and not await harness.table(olya)
