from tests.tgbot.chat.handlers.test_history import forfeit
from tgbot.store import tallies
from tgbot.tables.standings.ladder import FormerLadder, Ladder


async def store_former(harness, group, players):
    rows = {
        10**6 + at: {"name": f"Player {at}", "games": at + 3, "wins": at % 40}
        for at in range(players)
    }
    month = str(tallies.day_of(harness.clock.now))[:7]
    former = FormerLadder(
        all_time={"ducks": rows, "prod": rows}, monthly={"ducks": rows}, month=month
    )
    await harness.store.call("SET", harness.store.prefix + former.key(group.id), former.to_json())


async def test_a_look_and_a_game_move_as_many_bytes_with_a_hundred_times_the_players(
    harness, monkeypatch
):
    users, call, sizes, costs = await harness.people(2), harness.store.call, [], []

    async def counted(*command, **how):
        reply = await call(*command, **how)
        sizes.append(len(repr(command)) + len(repr(reply)))
        return reply

    for players in (50, 5000):
        group = await harness.group(users)
        await store_former(harness, group, players)
        await forfeit(harness, group, *users)
        with monkeypatch.context() as patch:
            patch.setattr(harness.store, "call", counted)
            await forfeit(harness, group, *users)
            top = await harness.say(users[0], "/top", group)
        assert "1. Player 39 — 39 wins of 42" in top.text
        costs.append(sum(sizes) - sum(costs))
        assert (
            await harness.store.call("ZCARD", f"{harness.store.prefix}ranking:{group.id}:prod")
            == players
        )

    assert costs[1] < 1.1 * costs[0]


async def test_namesakes_keep_their_numbers_and_a_new_name_frees_one(harness):
    async def count(*players):
        async def work(uow):
            for user, name in players:
                await Ladder(uow, -1).count("ducks", user, name, won=user == 40)

        await harness.service.core.transact(work)
        rows = await Ladder(harness.uow(), -1).top("ducks", all_time=True)
        return [(row.name, row.twin) for row in rows]

    assert (await count(*((user, "Оля") for user in range(1, 41))))[0] == ("Оля", 40)
    assert (await count((40, "Оля"), (2, "Kim")))[0] == ("Оля", 40)
    assert (await count((40, "оля")))[0] == ("оля", 2)
    assert (await count((40, "Оля 3")))[0] == ("Оля 3", 2)
