"""Kills a replica at the worst moment, and times what happens next with no tap."""

import asyncio
import time
from typing import NamedTuple

from tests.chaos.cluster import eventually
from tests.chaos.party import Party, Plan
from tgbot.playground import Fault


class Recovery(NamedTuple):
    """Seconds from the kill."""

    timers: float
    repaint: float


async def kill_mid_call(cluster, tables, *, survivor, rest=0):
    """Without a `survivor`, both replicas die and one is started again at once.

    Each table has had a move, whose repaint is in flight and whose computer is yet to answer.
    """
    await cluster.revive()
    victim, other = cluster.replicas
    parties = [Party(cluster, Plan("ducks", 1, computers=1, timed=True)) for _ in range(tables)]
    moves = await asyncio.gather(*map(_up_to_a_move, parties))
    await asyncio.sleep(rest)  # for pacing, or the other replica might be the one to repaint

    for party, move in zip(parties, moves, strict=True):
        cluster.telegram.faults.fail_next(Fault("timeout"), chat=party.users[0].chat)
        assert (await cluster.telegram.deliver(move, victim.webhook)).acknowledged
    for party in parties:
        await cluster.hanging_call(party.users[0].chat)
    victim.kill()
    killed_at = time.monotonic()
    if not survivor:
        other.kill()
        victim.start()

    async def seconds_until(condition):
        for party in parties:
            await eventually(lambda party=party: condition(party))
        return time.monotonic() - killed_at

    timers = await seconds_until(_computer_has_answered)
    return Recovery(timers, await seconds_until(Party.shows_the_table))


async def _up_to_a_move(party):
    (user,) = (await party.sit_down()).users
    button = await party.find_move(user)
    await eventually(party.shows_the_table)
    return party.tap(user, button).update


async def _computer_has_answered(party):
    return len(await party.moves()) > 1
