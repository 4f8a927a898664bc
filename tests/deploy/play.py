"""Plays against a bot that runs in other processes, by its buttons alone."""

import random

from tests.replicas import PATIENCE
from tests.tgbot.harness import NAMES, buttons, hand, lobby_button, trophies, ways_to_move


class Party:
    """Two people and their group."""

    def __init__(self, telegram):
        self.telegram = telegram
        self.users = [telegram.add_user(name, "en") for name in NAMES[:2]]
        self.group = telegram.add_group("Friends", self.users, admins=self.users[:1])
        self.results = []  # of every tap
        self._random = random.Random(7)

    async def until(self, predicate):
        return await self.telegram.until(predicate, within=PATIENCE)

    async def say(self, user, text, chat=None):
        """Returns the bot's next message in that chat."""
        watched = chat or user.chat
        before = watched.last
        self.telegram.say(user, text, chat).send()
        return await self.until(lambda: watched.last is not before and watched.last)

    async def tap(self, user, button):
        [sent] = self.telegram.tap(user, button).send()
        await self.until(sent.done)
        self.results.append(sent.result())

    async def deal(self, game):
        """`game` is what follows /play."""
        host, guest = self.users
        for user in self.users:
            await self.say(user, "/start")
        self.telegram.add_bot(self.group, host).send()
        await self.until(lambda: self.group.last)
        lobby = await self.say(host, f"/play {game}", self.group)
        assert buttons(lobby, "l"), lobby.text
        await self.tap(guest, lobby_button(lobby, "join"))
        await self.tap(host, lobby_button(lobby, "start"))
        await self.until(self._asked)

    @property
    def over(self):
        return bool(trophies(self.group))

    async def step(self, *, may_quack=False):
        """One random tap, seen through to the screen of the one who made it.

        Without a quack, a game of Ducks outlasts a test's few steps.
        """
        user = await self.until(lambda: self.over or self._asked())
        if self.over:
            return
        shown = self._keys(user)
        ways = [way for way in ways_to_move(user) if may_quack or not way.data.endswith(":quack")]
        await self.tap(user, self._random.choice(ways))
        await self.until(lambda: self._keys(user) != shown)

    async def play_out(self):
        while not self.over:
            await self.step(may_quack=True)

    def _asked(self):
        return next((user for user in self.users if ways_to_move(user)), None)

    def _keys(self, user):
        return hand(user) and [button.data for button in hand(user).buttons]
