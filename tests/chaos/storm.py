"""Many games at once, while processes die and the network misbehaves."""

import asyncio
import random
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle, islice

from engine.record import LAST, RecordError
from tests.chaos import checks, night
from tests.chaos.cluster import eventually
from tests.chaos.party import Party, Plan
from tgbot.games import GAMES
from tgbot.playground.faults import EVERY_FAULT, Fault

SETTINGS = {"turn_seconds": 3, "throw_in_seconds": 2, "computer_delay": 0.05}
FAULT_SHARE = 0.1
FAULTS = (
    *3 * EVERY_FAULT,
    *(Fault("slow", seconds=seconds) for seconds in (2, 6)),
    *(Fault("late", seconds=seconds) for seconds in (2, 15)),
)
WHOLE_BOT_LIMITS = (None, None, None, 60, 60)  # calls a second, from one blow to the next
HEALING_SECONDS = 120  # a late call is looked for after a minute, and a shut group tried as rarely
REPEAT_SHARE = 0.05  # at once, and as many again later
DELAY_SHARE = 0.03
REMATCH_SHARE = LATECOMER_SHARE = 0.25
TABLES_AT_ONCE = 100
MOST_PEOPLE_IN_PROD = 4
GAME_SECONDS, NIGHT_SECONDS = 600, 1200


def plans(count, dice):
    """The longest first, so that no long game is left to run alone at the end."""
    made = []
    for game in islice(cycle(GAMES), count):
        sizes = GAMES[game].game.players
        seats = dice.choices(sizes, [1 / size**2 for size in sizes])[0]
        computers = dice.randrange(1, seats) if dice.random() < 0.3 else 0
        quick = dice.random() < 0.8
        if game == "prod" and seats > 3:  # or one such game would outlast all the others
            quick, computers = True, max(computers, seats - MOST_PEOPLE_IN_PROD)
        plan = Plan(game, seats - computers, computers, quick, timed=dice.random() < 0.3)
        plan = plan._replace(invited=dice.random() < 0.25, easy=dice.random() < 0.5)
        if dice.random() < 0.1:
            plan = Plan(game, 1, 2, solo=True)
        plan = plan._replace(switched=dice.random() < 0.4)
        if not (plan.solo or plan.invited):
            plan = plan._replace(shut=dice.choices(["", "muted", "silently"], [8, 1, 1])[0])
        # A game that is to be cut short is a full one. Its limit would race the host's call.
        if (ending := dice.random()) < 0.3:
            cut = {"minutes": 1} if ending < 0.2 else {"last": True}
            plan = plan._replace(quick=False, **cut)
        plan = plan._replace(rematch=plan.short and dice.random() < REMATCH_SHARE)
        may_be_joined = game != "prod" or seats <= 3
        if not (plan.solo or plan.invited) and may_be_joined and dice.random() < LATECOMER_SHARE:
            # A latecomer needs a computer's seat, and a next round. A quick Prod Down has none.
            computers, quick = computers or 1, plan.quick and game != "prod"
            plan = plan._replace(people=seats - computers, computers=computers, quick=quick)
            when = dice.choice(["at once", "in mid-game"])
            plan = plan._replace(latecomer=when, rematch=plan.rematch and plan.short)
        made.append(plan)
    return sorted(made, key=_length, reverse=True)


def _length(plan):
    game = GAMES[plan.game].game
    minutes = game.minutes(plan.people + plan.computers, game.lengths[0 if plan.short else -1])
    return minutes * (1 + plan.rematch)


class Storm:
    def __init__(self, cluster, seed, lull=6, hang_seconds=6):
        """`lull` is the mean time in seconds between one recovery and the next blow."""
        self.cluster = cluster
        self.dice = random.Random(seed)
        self.counts = Counter()
        self.violations = []
        self.evidence, self.nights_evidence = [], []
        self.games_left = 0
        self._lull, self._hang_seconds = lull, hang_seconds
        self._room = asyncio.Semaphore(TABLES_AT_ONCE)
        self._stragglers = set()

    async def run(self, plans, nights=()):
        cluster, telegram = self.cluster, self.cluster.telegram
        self.games_left = sum(1 + plan.rematch for plan in plans)
        await cluster.revive()
        telegram.log.keep = False
        telegram.faults.hang_seconds = self._hang_seconds
        telegram.faults.fail_share(FAULT_SHARE, self.dice.getrandbits(32), FAULTS)
        parties = [Party(cluster, plan, self.dice.random(), self._send) for plan in plans]
        evenings = [night.NightParty(cluster, n, self.dice.random(), self._send) for n in nights]
        async with asyncio.TaskGroup() as group:
            blows = group.create_task(self._strike())
            await asyncio.gather(*map(self.play, parties), *map(self._hold, evenings))
            await asyncio.gather(*self._stragglers)
            self._lull = None
            await blows
        telegram.faults.clear()
        telegram.limits.whole_bot = None
        telegram.faults.land_late_calls()

        await cluster.revive()
        self._healed_by = time.monotonic() + HEALING_SECONDS
        await self._wait_for("chats are still due for a repaint", self._all_painted)
        for party in parties:
            evidence = None
            for game in (party, party.rematch):
                if game and game.over():
                    evidence = await self._judge(game, evidence)
        for evening in evenings:
            if evening.over():
                await self._judge_night(evening)
        self._read_logs()

    # Trouble

    async def _strike(self):
        cluster = self.cluster
        limits = cycle(WHOLE_BOT_LIMITS)
        for blow in cycle(("redis", "one", "one", "redis", "both", "one")):
            if self._lull is None:
                return
            cluster.telegram.limits.whole_bot = next(limits)
            await asyncio.sleep(self._lull * self.dice.uniform(0.5, 1.5))
            if blow == "redis":
                cluster.redis.kill()
                self.counts["kills of Redis"] += 1
                await asyncio.sleep(self.dice.uniform(0, 2))
                await cluster.revive_redis()
            else:
                for replica in self.dice.sample(cluster.replicas, 2 if blow == "both" else 1):
                    replica.kill()
                    self.counts["kills of a replica"] += 1
            await cluster.revive()

    async def _send(self, action):
        """A player does not wait for a move that is held up, so later taps overtake it."""
        (update,), dice = action.updates, self.dice
        self.counts["updates"] += 1
        in_game = update.get("callback_query", {}).get("data", "").startswith(("m:", "u:"))
        if in_game and dice.random() < DELAY_SHARE:
            self.counts["updates held back"] += 1
            self._later(update, dice.uniform(0, 5))
            return
        for seconds in (0, dice.uniform(0, 5)):
            if dice.random() < REPEAT_SHARE:
                self.counts["updates repeated"] += 1
                self._later(update, seconds)
        # A task of its own, so that its answer is heard even if the player is called off.
        await asyncio.shield(self._later(update, 0))

    def _later(self, update, seconds):
        async def delivered():
            return (await self.cluster.telegram.deliver(update)).acknowledged

        async def insist():
            await asyncio.sleep(seconds)
            await self._wait_for("an update was never taken", delivered)

        task = asyncio.create_task(insist())
        self._stragglers.add(task)
        task.add_done_callback(self._stragglers.discard)
        return task

    # Games

    async def play(self, party, within=GAME_SECONDS):
        """Whether the game ended, and its rematch if one is planned."""
        async with self._room:
            ended = await self._play_one(party, within)
            if ended and party.plan.rematch:
                return await self._play_one(party.for_a_rematch(), within)
            return ended

    async def _play_one(self, party, within):
        """Once on its way, everyone stops to look at their chats."""
        dawdling = SETTINGS["turn_seconds"] + 1 if party.plan.timed else 0
        look_after = party.random.randrange(1, 15)
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                await party.sit_down()
                await party.join_late("at once")
                await party.play(lambda: len(party.taps) >= look_after or party.over(), dawdling)
                await self._look(party)
                await asyncio.gather(
                    party.play(party.over, dawdling),
                    party.shut_the_group(),
                    party.join_late("in mid-game"),
                )
        self.games_left -= 1
        if not party.over():
            self.violations.append(f"{party}: the game did not end")
        return party.over()

    async def _look(self, party):
        """Under a limit on the whole bot an onlooker may lag, so time in the backlog is free."""
        store, since = self.cluster.store, time.monotonic()

        async def verdict():
            nonlocal since
            chats = (chat.id for chat in party.chats)
            if any(await store.call("ZMSCORE", f"{store.prefix}due:backlog", *chats)):
                since = time.monotonic()
            untrue = await party.untrue_chat()
            return [untrue] if not untrue or time.monotonic() - since > HEALING_SECONDS else None

        if untrue := (await eventually(verdict, within=None, every=0.25))[0]:
            self.violations.append(f"{party}: a chat stays untrue: {untrue}")

    async def _wait_for(self, violation, condition):
        try:
            await eventually(condition, within=HEALING_SECONDS, every=0.25)
        except TimeoutError:
            self.violations.append(violation)

    async def _all_painted(self):
        store = self.cluster.store
        return not await store.call(
            "EXISTS", *(f"{store.prefix}due:{q}" for q in ("chats", "backlog"))
        )

    async def _judge(self, party, earlier):
        evidence = await checks.Evidence.of(party, earlier)
        self.evidence.append(evidence)

        async def healed():
            return not any(checks.last_screens(evidence))

        with suppress(TimeoutError, RecordError):
            await eventually(healed, within=self._healed_by - time.monotonic(), every=0.25)
        self.violations += [f"{party}: {line}" for line in checks.violations(evidence)]
        plan, counts = party.plan, self.counts
        counts["games ended"] += 1
        counts[f"games of {plan.game}"] += 1
        counts["games at full length"] += not plan.short
        counts["games whose group shut and opened again"] += bool(plan.shut)
        counts["games that were rematches"] += bool(party.earlier)
        counts["latecomers who asked for a seat"] += bool(plan.latecomer)
        counts["latecomers who got one"] += len(party.players) - len(party.users)
        counts["games by invitation"] += plan.invited
        counts["games with table options"] += plan.switched
        counts["games with a time limit"] += plan.minutes > 0
        counts["games cut short"] += (0, LAST) in evidence.record.moves
        counts["games with automatic answers"] += bool(party.auto_users)
        counts["games with computer players"] += plan.computers > 0
        counts["games that were slow"] += plan.slow
        counts["games with short turns"] += plan.timed
        counts["most seats at a table"] = max(
            counts["most seats at a table"], len(party.dealt.seats)
        )
        counts["moves recorded"] += len(evidence.record.moves)
        counts["moves acknowledged"] += sum(map(checks.applied, party.taps))
        counts["moves refused"] += sum(not checks.applied(tap) for tap in party.taps)
        counts["duplicate 🏆 messages"] += checks.spare_trophies(party)
        counts["duplicate messages left with buttons"] += (
            0 if party.rematch else checks.stray_keyboards(party)
        )
        return evidence

    # Nights

    async def _hold(self, evening):
        try:
            await asyncio.wait_for(evening.play(), NIGHT_SECONDS)
        except TimeoutError:
            self.violations.append(f"{evening}: the night did not end")

    async def _judge_night(self, evening):
        evidence = await night.judged(evening, self._healed_by - time.monotonic())
        self.nights_evidence.append(evidence)
        self.violations += [f"{evening}: {line}" for line in night.violations(evidence)]
        self.counts["nights ended"] += 1
        self.counts["games at nights"] += len(evidence.records)
        self.counts["moves recorded at nights"] += sum(
            len(r.moves) for r in evidence.records.values()
        )

    def _read_logs(self):
        telegram = self.cluster.telegram
        for replica in self.cluster.replicas:
            self.violations += checks.leaks(replica.log, self.cluster.secrets)
            self.violations += checks.errors(replica.log)
        self.counts["Bot API calls"] = telegram.log.by_method.total()
        self.counts["Bot API calls that failed"] = sum(
            telegram.log.by_status[status] for status in (0, 429, 502)
        )
        self.counts["Bot API calls refused by the whole bot's limit"] = telegram.limits.refused
