"""Tables of people who think before each tap, under a limit on the whole bot."""

import asyncio
import time
from collections import defaultdict

from tests.bench.service.drivers import decision_of
from tests.tgbot.harness import hand, ways_to_move

CALLS_A_SECOND = 30
CALL_SECONDS = (0.1, 0.3)
THINKING_SECONDS = (3, 8)


class Crowd:
    def __init__(self, driver):
        self.driver, self.telegram = driver, driver.telegram
        self.waits = []  # from a tap until the screen that it leads to, for whoever must act
        self.lags = []  # from a move until each chat of its table is painted
        self.calls = self.refused = self.moves = 0
        self._stale_since = {}
        self._answered = defaultdict(lambda: -1)

    async def play(self, seconds):
        telegram = self.telegram
        await asyncio.sleep(5)  # the deals were made under no limit
        telegram.limits.enforced, telegram.limits.whole_bot = True, CALLS_A_SECOND
        telegram.faults.latency = CALL_SECONDS
        telegram.log.listeners.append(self._heard)
        players = []
        for group, users in self.driver.tables:
            moved_at = {}  # by decision
            players += [
                asyncio.create_task(self._play_as(user, group, users, moved_at)) for user in users
            ]
        failed, _ = await asyncio.wait(players, timeout=seconds)
        for player in players:
            player.cancel()
        await asyncio.gather(*failed, asyncio.wait(players))
        self.lags += [time.time() - since for since in self._stale_since.values()]

    def _heard(self, call):
        if call.riding:
            return
        self.calls += 1
        self.refused += call.status == 429
        painted = call.status == 200 and call.method != "deleteMessage"
        if painted and (since := self._stale_since.pop(call.chat_id, None)):
            self.lags.append(time.time() - since)

    def _open_ways(self, user):
        ways = ways_to_move(user)
        return (
            [b.data for b in ways] if ways and decision_of(ways[0]) > self._answered[user] else []
        )

    async def _play_as(self, user, group, users, moved_at):
        while True:
            await self.telegram.until(lambda: self._open_ways(user), within=None, chats=[user.chat])
            decision = decision_of(ways_to_move(user)[0])
            if earlier := [at for number, at in moved_at.items() if number < decision]:
                self.waits.append(time.time() - max(earlier))
            if button := await self._walk_to_a_move(user):
                moved_at[decision := decision_of(button)] = now = time.time()
                self.moves += 1
                # A pass answers for one player, and shows on no other screen.
                for each in [user] if button.data.endswith(":pass") else [*users, group]:
                    self._answered[each] = decision
                    self._stale_since.setdefault(each.id, now)
                await self.telegram.tap(user, button)

    async def _walk_to_a_move(self, user):
        """None if someone else has moved meanwhile."""
        while True:
            await asyncio.sleep(self.driver.random.uniform(*THINKING_SECONDS))
            if not self._open_ways(user):
                return None
            if (button := self.driver.choose(user)).data.startswith("m:"):
                return button
            before, began = hand(user).html, time.time()
            await self.telegram.tap(user, button)
            await self.telegram.until(
                lambda before=before: not hand(user) or hand(user).html != before,
                within=None,
                chats=[user.chat],
            )
            self.waits.append(time.time() - began)
