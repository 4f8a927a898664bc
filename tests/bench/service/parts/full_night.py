"""A night of 64 people who think, in chat, on a bot whose calls are limited."""

import asyncio
import json
import time

from tests.bench.service import processes
from tests.bench.service.crowd import Crowd
from tests.bench.service.figures import Figure, percentile
from tests.bench.service.parts.limited import CALL_SECONDS, CALLS_A_SECOND
from tests.bench.service.table import PATIENCE, Table, table_of
from tests.tgbot.harness import hand
from tests.tgbot.nights.evening import board, card, night_button

GUESTS = 64
LONGEST_WAIT, LONGEST_DEAL = 1, 10
HEAT_SECONDS = 8 * 60
SECOND_HEAT_SECONDS = 20  # of play, for the prompts that come right after its deal


class HeatTable(Table):
    """One that the bot has seated. When it ends, a tap on it can come too late."""

    def __init__(self, telegram, table_id, users, seed):
        super().__init__(telegram, None, seed, users)
        self.id, self._answered = table_id, dict.fromkeys(users, -1)

    def expects(self, answer):
        return True


async def full_night(bench, game):
    async with processes.bot(bench.checkouts[0], **processes.DEFAULT_PACING) as bot:
        telegram = bot.telegram
        users = [telegram.add_user(f"Гість {at}", "uk", started=True) for at in range(GUESTS)]
        group = telegram.add_group("Друзі", admins=users)
        await _sign_up(telegram, group, users, game)
        await bench.ready.wait()
        telegram.limits.enforced, telegram.limits.whole_bot = True, CALLS_A_SECOND
        telegram.faults.latency = CALL_SECONDS
        crowd, deals, known = Crowd(telegram), [], set()
        await telegram.say(users[0], "/go", group)
        async with asyncio.TaskGroup() as tasks:
            for heat in (1, 2):
                tables = await _dealt(telegram, users, known)
                deals.append(time.time() - _dealt_at(bot.redis.client))
                if heat == 1:
                    first = tasks.create_task(crowd.follow(tables).play(2 * HEAT_SECONDS))
            first.cancel()
            await crowd.follow(tables).play(SECOND_HEAT_SECONDS)
    wait, calls = percentile(crowd.waits, 95), telegram.log.by_method.total()
    yield Figure(
        f"{GUESTS} people: wait for a prompt or a menu, p95",
        f"{wait:.2f} s of {len(crowd.waits)}",
        f"< {LONGEST_WAIT} s",
        wait < LONGEST_WAIT,
    )
    yield Figure(
        "from a heat's deal to its last hand",
        " and ".join(f"{seconds:.1f} s" for seconds in deals),
        f"<= {LONGEST_DEAL} s",
        max(deals) <= LONGEST_DEAL,
    )
    yield Figure("calls refused", f"{telegram.log.by_status[429] / calls:.1%} of {calls}")


async def _sign_up(telegram, group, users, game):
    for user in users:
        await telegram.say(user, "/start")
    await telegram.add_bot(group, users[0])
    await telegram.say(users[0], f"/night {game} 1d", group)
    join = night_button(await telegram.until(lambda: board(group), within=PATIENCE), "join")
    for user in users[1:]:
        await telegram.tap(user, join)
    await telegram.until(lambda: all(map(card, users)), within=PATIENCE)


async def _dealt(telegram, users, known):
    """The next heat's tables, once everyone has a hand."""

    async def new_hand(user):
        def table():
            ours = (b for b in getattr(hand(user), "buttons", ()) if (b.data or "")[:2] == "u:")
            return next((table_of(b) for b in ours if table_of(b) not in known), None)

        return await telegram.until(table, within=HEAT_SECONDS, chats=[user.chat])

    found = dict(zip(users, await asyncio.gather(*map(new_hand, users)), strict=True))
    known.update(ids := set(found.values()))
    return [
        HeatTable(telegram, id, [user for user in users if found[user] == id], seed)
        for seed, id in enumerate(sorted(ids))
    ]


def _dealt_at(redis):
    (key,) = redis.keys("*:night:*")
    return json.loads(redis.get(key))["stage_at"]
