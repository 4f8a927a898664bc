"""The people at one table. They know only what their chats show."""

import asyncio
import random
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from tests.chaos.cluster import eventually
from tests.tgbot.harness import NAMES, buttons, invitation_link, lobby_button, trophies
from tgbot.chat.delivery.plan import screen_of
from tgbot.chat.screen_state import screen_state
from tgbot.chat.screens.buttons import MoveTap
from tgbot.games import GAMES
from tgbot.playground.markup import parse_html
from tgbot.playground.world import BOT_USERNAME
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.tables.model.table import Table

TAP_AGAIN_SECONDS = 3
LATECOMER = "Latecomer"
_SEATED = {translator_for(locale)("seated") for locale in LOCALES}
_REPLIES_TO_JOIN = {
    translator_for(locale)(key, name=LATECOMER, bot=BOT_USERNAME)
    for locale in LOCALES
    for key in ("late-join", "watch-after-game", "refusal-no-table")
}


class Plan(NamedTuple):
    game: str
    people: int
    computers: int = 0
    quick: bool = True
    timed: bool = False
    solo: bool = False  # then the bot seats the computer players
    invited: bool = False  # by link, with no group
    easy: bool = False  # the computer players' level, where they are added
    switched: bool = False  # with every table option
    minutes: int = 0
    last: bool = False  # the host calls the last round
    shut: str = ""  # for a while its group refuses the bot: "muted", with word of it, or "silently"
    latecomer: str = ""  # someone sends /join "at once" after the deal, or "in mid-game"
    rematch: bool = False  # afterwards everyone taps Rematch, and they play again

    @property
    def short(self):
        return self.quick or self.last or self.minutes > 0

    @property
    def slow(self):
        """Some of those by invitation, whose chats are the same at either pace."""
        return self.invited and self.easy and self.quick and not self.timed


class Tap(NamedTuple):
    """A move's button that was pressed, and each answer that its deliveries got."""

    seat: int
    decision: int
    code: str
    answers: list[str]


class Arrival(NamedTuple):
    """How many moves the game had had just before a latecomer's /join, and once it was taken."""

    before: int
    after: int


class Party:
    def __init__(self, cluster, plan, seed=0, send=None):
        """`send` takes an action to the bot. By default it goes once, and in order."""
        self.cluster, self.plan, self.telegram = cluster, plan, cluster.telegram
        self.random = random.Random(seed)
        self.users = [
            self.telegram.add_user(name, self.random.choice(LOCALES))
            for name in NAMES[: plan.people]
        ]
        self.latecomer = self.telegram.add_user(LATECOMER, "en") if plan.latecomer else None
        self.group = None
        if not (plan.solo or plan.invited):
            self.group = self.telegram.add_group("Friends", admins=self.people)
        self.earlier = None  # the party of the game that this is the rematch of
        # Who took the offer of automatic answers, which lasts. A slow game needs no offer.
        self.auto_users = frozenset(self.users if plan.slow else ())
        self._send = send or (lambda action: action)
        self._asides = set(_REPLIES_TO_JOIN)
        self._clear()

    def _clear(self):
        self.taps = []
        self.dealt = None  # the table as it was stored soon after the deal
        self.arrival = None
        self.rematch = None  # the party of the next game

    def __str__(self):
        return f"chat {self.main_chat.id}{', rematch' * bool(self.earlier)}, {self.plan}"

    @property
    def people(self):
        return [*self.users, *filter(None, [self.latecomer])]

    @property
    def players(self):
        """Those who have a seat at the end, by what the 🏆 says."""
        return self.people if self.latecomer and LATECOMER in self.trophy.text else self.users

    @property
    def chats(self):
        return self.chats_of(self.people)

    def chats_of(self, users):
        return [*(user.chat for user in users), *filter(None, [self.group])]

    def seat_of(self, user):
        """A latecomer is given the first computer's."""
        if user is self.latecomer:
            return next(place for place, seat in enumerate(self.dealt.seats) if seat.robot)
        return self.dealt.place_of(user.id)

    @property
    def main_chat(self):
        return self.group or self.users[0].chat

    def screen(self, chat):
        """The bot's newest message, unless that is a welcome or a reply to a latecomer."""
        messages = reversed(chat.bot_messages)
        return next((m for m in messages if not self.is_aside(m)), None)

    def is_aside(self, message):
        return message.html in self._asides

    # Sitting down

    async def open_lobby(self):
        host, telegram = self.users[0], self.telegram
        await asyncio.gather(*map(self._press_start, self.people))
        if self.group:
            await telegram.add_bot(self.group, host)
        for chat in self.chats:
            self._asides.add((await self.cluster.until(lambda c=chat: c.last, chat)).html)
        plan = self.plan
        words = [
            "/invite" if plan.invited else "/play",
            plan.game,
            *["quick"] * plan.quick,
            *["slow"] * plan.slow,
            *(GAMES[plan.game].game.switches if plan.switched else ()),
            *([f"{plan.minutes}m"] if plan.minutes else ()),
        ]
        await self._send(telegram.say(host, " ".join(words), self.group))
        await self.cluster.until(lambda: self.screen(self.main_chat), self.main_chat)

    async def _press_start(self, user):
        """Again if need be, since a reply that fails twice is given up."""
        while not user.chat.bot_messages:
            await self.telegram.say(user, "/start")
            with suppress(TimeoutError):
                await self.telegram.until(lambda: user.chat.last, within=20, chats=[user.chat])

    async def sit_down(self):
        """Up to the deal. The first user moves first, except in a rematch."""
        await (self._tap_rematch() if self.earlier else self._fill_a_lobby())
        self.dealt = await eventually(self._dealt_table)
        if self.plan.last:
            await self._send(self.telegram.say(self.users[0], "/last", self.group))
        return self

    async def _fill_a_lobby(self):
        host = self.users[0]
        await self.open_lobby()
        if not self.plan.solo:
            await asyncio.gather(*map(self._join, self.users[1:]))
            for _ in range(self.plan.computers):
                await self._in_lobby(host, "addeasy" if self.plan.easy else "addbot")
            if not (self.plan.timed or self.plan.slow):
                await self._in_lobby(host, "menu", name="time")
                await self._in_lobby(host, "timer", value=0)
            await self._in_lobby(host, "first")
            await self._in_lobby(host, "start")

    def for_a_rematch(self):
        """The same people and chats, with a latecomer who got a seat. They have yet to sit down."""
        again, users = copy(self), self.players
        again._clear()
        again.earlier, again.users, again.latecomer = self, users, None
        again.plan = self.plan._replace(
            people=len(users),
            computers=self.plan.computers + len(self.users) - len(users),
            shut="",
            latecomer="",
            rematch=False,
        )
        self.rematch = again
        return again

    async def _tap_rematch(self):
        """A group's players all tap at once. Friends by invitation let their host go first."""

        async def tap_in(chat, user):
            result = await self.telegram.until(
                lambda: self.earlier.results(chat), within=None, chats=[chat]
            )
            await self._send(action := self.telegram.tap(user, buttons(result[-1], "e")[0]))
            return self.cluster.answers_to(action.update)

        async def tap(user):
            chat = self.random.choice([user.chat, self.group or user.chat])
            # In private it is refused if Telegram fails to say that they are in the group.
            if not _SEATED & set(await tap_in(chat, user)) and self.group:
                await tap_in(self.group, user)

        first = 0 if self.group else 1
        for users in (self.users[:first], self.users[first:]):
            await asyncio.gather(*map(tap, users))
        if not self.plan.solo:
            await self._in_lobby(self.users[0], "start")

    async def _join(self, user):
        if self.group:
            await self._in_lobby(user, "join")
        else:
            await self._send(self.telegram.open_link(user, invitation_link(self.users[0])))

    async def _in_lobby(self, user, action, **details):
        def offered():
            with suppress(StopIteration):
                return lobby_button(self.screen(self.main_chat), action, **details)

        button = await self.cluster.until(offered, self.main_chat)
        await self._send(self.telegram.tap(user, button))

    async def _dealt_table(self):
        uow = self.cluster.uow()
        tables = await uow.tables(await uow.person(self.users[0].id))
        return next((table for table in tables if table.play), None)

    # Playing

    def choices(self, user):
        """Moves, steps toward one, "I'm back" and the offer to answer; not Back or a look."""
        screen = self.screen(user.chat)
        found = buttons(screen, "m", "u", "b", "v") if screen else []
        ours = [b for b in found if b.data.split(":")[1] == self.dealt.id]
        return [b for b in ours if "::" not in b.data and not b.data.endswith(":")]

    def tap(self, user, button):
        """The action, not yet sent."""
        action = self.telegram.tap(user, button)
        if button.data.startswith("m:"):
            move, seat = MoveTap.unpack(button.data), self.seat_of(user)
            answers = self.cluster.answers_to(action.update)
            self.taps.append(Tap(seat, move.decision, move.code, answers))
        elif button.data.startswith("v:"):
            self.auto_users |= {user}
        return action

    async def find_move(self, user, wanted=""):
        """Steps through menus to the button of a move, and leaves it unpressed."""
        seen = None
        for _ in range(10):
            seen = await self._new_choices(user, seen)
            usable = [b for b in seen if wanted in b.data and "quack" not in b.data]
            if move := next((b for b in usable if b.data.startswith("m:")), None):
                return move
            await self.tap(user, usable[0])
        raise AssertionError("the menus lead to no move")

    async def _new_choices(self, user, seen):
        return await self.cluster.until(
            lambda: (offered := self.choices(user)) != seen and offered, user.chat
        )

    async def play(self, until, dawdling=0):
        """Everyone presses random buttons. Now and then they first dawdle for so many seconds."""
        async with asyncio.TaskGroup() as group:
            players = [group.create_task(self._play_as(user, dawdling)) for user in self.people]
            await self.telegram.until(until, within=None, chats=self.chats)
            for player in players:
                player.cancel()

    async def _play_as(self, user, dawdling):
        seen = None
        while True:
            try:
                async with asyncio.timeout(TAP_AGAIN_SECONDS):
                    seen = await self._new_choices(user, seen)
            except TimeoutError:
                seen = None
                continue
            if dawdling and self.random.random() < 0.05:
                await asyncio.sleep(dawdling)
            await self._send(self.tap(user, self.random.choice(seen)))

    async def shut_the_group(self):
        group, host, seconds = self.group, self.users[0], self.random.uniform(2, 10)
        if self.plan.shut == "muted":
            await self.telegram.mute_bot(group, host)
            await asyncio.sleep(seconds)
            await self.telegram.unmute_bot(group, host)
        elif self.plan.shut:
            group.refusal = "CHAT_SEND_PLAIN_FORBIDDEN"
            await asyncio.sleep(seconds)
            group.refusal = ""

    async def join_late(self, when):
        async def moves_so_far():
            return [len(await self.moves())]

        if self.plan.latecomer == when:
            (before,) = await eventually(moves_so_far)
            await self._send(self.telegram.say(self.latecomer, "/join", self.group))
            self.arrival = Arrival(before, *await eventually(moves_so_far))

    def results(self, chat):
        """The messages that end this game: they have the button for its record."""
        record = self.dealt and f"d:{self.dealt.id}"
        return [m for m in chat.bot_messages if any(b.data == record for b in buttons(m, "d"))]

    def trophies(self, chat):
        return [message for message in self.results(chat) if message in trophies(chat)]

    @property
    def trophy(self):
        return self.trophies(self.main_chat)[-1]

    def over(self):
        return bool(self.trophies(self.main_chat))

    # Behind the scenes

    async def table(self):
        return await self.cluster.uow().tx.get(Table, self.dealt.id)

    async def moves(self):
        return await self.cluster.uow().tx.moves(self.dealt.id)

    async def shows_the_table(self):
        """Whether every chat shows what is stored. A game that is over has other checks."""
        return not await self.untrue_chat()

    async def untrue_chat(self):
        if not (table := await self.table()):
            return None
        for chat in self.chats_of(user for user in self.people if user.id in table.people):
            uow = self.cluster.uow()
            reader = await uow.person(chat.id) if chat.type == "private" else None
            ctx = await self.cluster.renderer.context(table, reader)
            true = screen_of(ctx, await screen_state(uow, table.id, chat.id), muted=False)
            shown = self.screen(chat)
            keys = [(key.label, key.data) for row in true.keyboard for key in row]
            same_text = shown and shown.formatted == parse_html(true.text)
            if not same_text or [(key.label, key.data) for key in shown.buttons] != keys:
                return f"chat {chat.id} shows {shown and shown.html!r}, not {true.text!r}"
        return None
