"""Four people and their group. They know only what their chats show, in any release."""

import asyncio
import random

from tests.tgbot.harness import NAMES, buttons, lobby_button, trophies, ways_to_move

PLAYERS = 4
PATIENCE = 180  # seconds: hundreds of tables may be sitting down at once


def table_of(button):
    return button.data.split(":")[1]


def decision_of(button):
    return int(button.data.split(":")[2])


def is_move(button):
    return button.data.startswith("m:")


def paints(call):
    return call.status == 200 and call.method.startswith(("send", "edit"))


def pick(dice, options, code=str):
    """People quack rarely, and random quacks would make every round a few turns long."""
    calm = [option for option in options if "quack" not in code(option)]
    return dice.choice(calm if calm and dice.random() < 0.9 else options)


async def seated(telegram, count, game):
    tables = [Table(telegram, game, seed) for seed in range(count)]
    await asyncio.gather(*(table.sit_down() for table in tables))
    return tables


class Table:
    def __init__(self, telegram, game, seed, users=None):
        self.telegram, self.game, self.dice = telegram, game, random.Random(seed)
        self.users = users or [telegram.add_user(n, "uk", started=True) for n in NAMES[:PLAYERS]]
        self.group = telegram.add_group("Друзі", admins=self.users)
        self.chats = [*(user.chat for user in self.users), self.group]
        self.id, self._moves = None, 0

    async def until(self, predicate):
        return await self.telegram.until(predicate, within=PATIENCE, chats=self.chats)

    async def sit_down(self):
        for user in self.users:
            await self.telegram.say(user, "/start")
        await self.telegram.add_bot(self.group, self.users[0])
        await self.deal()

    async def deal(self):
        telegram, (host, *guests) = self.telegram, self.users
        await telegram.say(host, f"/play {self.game}", self.group)
        lobby = await self.until(self._new_lobby)
        self.id = table_of(buttons(lobby, "l")[0])
        self._answered = dict.fromkeys(self.users, -1)  # the last decision of each
        self._games_before = len(trophies(self.group))
        for user in guests:
            await telegram.tap(user, lobby_button(lobby, "join"))
        await telegram.tap(host, lobby_button(lobby, "start"))
        await self.asked()

    def _new_lobby(self):
        offered = (b for message in self.group.bot_messages for b in buttons(message, "l"))
        return next((b.message for b in offered if table_of(b) != self.id), None)

    def ways(self, user):
        """The user's moves and steps, unless their hand is of a decision that has been made."""
        # A hand may have no button at all while it is not its player's turn.
        hands = (m for m in reversed(user.chat.bot_messages) if buttons(m, "m", "u"))
        ways = ways_to_move(user, hand) if (hand := next(hands, None)) else []
        is_open = ways and table_of(ways[0]) == self.id
        return ways if is_open and decision_of(ways[0]) > self._answered[user] else []

    async def asked(self):
        """Those who are to act, once a hand shows it. Nobody, if the game is over."""

        def who():
            return [user for user in self.users if self.ways(user)]

        await self.until(lambda: who() or len(trophies(self.group)) > self._games_before)
        return who()

    def choose(self, user):
        return pick(self.dice, self.ways(user), lambda button: button.data)

    async def press(self, user, button):
        """Returns once the bot has taken the tap, with a test of whether the chat shows it yet."""
        if is_move(button):
            # A pass answers for one player, and any other move for all.
            for each in [user] if button.data.endswith(":pass") else self.users:
                self._answered[each] = decision_of(button)
            self._moves += 1
        moves = self._moves
        hand = button.message

        def screen():
            return hand.html, hand.markup, user.chat.last

        before = screen()
        result = await self.telegram.tap(user, button)
        # In a throw-in window, another player's move can overtake a tap.
        overtaken = self._moves > moves
        assert result.acknowledged and (overtaken or self.expects(result.answer)), result.answer
        return lambda: screen() != before

    def expects(self, answer):
        return not answer.text
