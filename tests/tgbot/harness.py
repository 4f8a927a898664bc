"""The whole bot and the stand-in for Telegram, on a clock that a test moves.

Updates go through the real webhook. The workers do not run by themselves: after each action the
harness lets them do all that is due, so a test reads the chats as soon as the action returns.
"""

import asyncio
import random
import re
from contextlib import asynccontextmanager

from tests.clock import FakeClock
from tests.engine.prod.position import Position
from tests.redis_server import free_port
from tgbot.chat.screens.buttons import LobbyTap, MoveTap
from tgbot.games import GAMES
from tgbot.playground import Telegram
from tgbot.service.registration import claim_updates
from tgbot.service.service import assembled, listening
from tgbot.service.settings import Settings
from tgbot.store.timers import OUTAGE_SECONDS
from tgbot.support.i18n import translator_for
from tgbot.tables.actions.moves import make_move
from tgbot.tables.model.actor import Actor
from tgbot.tables.play.match import Match
from tgbot.tables.standings.ladder import Ladder
from tgbot.tables.unit_of_work import UnitOfWork

NAMES = ("Оля", "Тарас", "Ірина", "Max", "Саша", "Женя", "Kim", "Богдан")
GONE_BY_THE_REAL_CLOCK = ("limit:", "woken", "tap:")


@asynccontextmanager
async def open_harness(redis_url, games=GAMES, app=False, main_app=False, store=None, **settings):
    clock, port = FakeClock(), free_port()
    async with Telegram(clock) as telegram:
        telegram.profile.has_main_web_app = main_app
        defaults = {
            "bot_token": telegram.token,
            "telegram_api_url": telegram.url,
            "webhook_url": f"http://127.0.0.1:{port}/telegram",
            "app_url": f"http://127.0.0.1:{port}/app" if app else None,
            "port": port,
            "redis_url": redis_url,
            "private_chat_interval": 0,
            "group_chat_interval": 0,
            "user_rate_limit": 0,
        }
        async with (
            assembled(Settings(**defaults | settings), clock, games, store) as service,
            listening(service),
        ):
            await claim_updates(service.bot, service.settings, take_over=False)
            service.ready = True
            yield Harness(telegram, service, clock)


def buttons(message, *prefixes):
    return [b for b in message.buttons if b.data and b.data.split(":")[0] in prefixes]


def lobby_button(message, action, **details):
    """The button on show, or else the one that a menu holds: `test_lobby_menus.py` finds those."""
    taps = {button: LobbyTap.unpack(button.data) for button in buttons(message, "l")}
    wanted = {"action": action, **details}
    shown = (b for b, tap in taps.items() if wanted.items() <= tap.model_dump().items())
    table = next(iter(taps.values())).table
    return next(shown, None) or message.made_up_button(LobbyTap(table=table, **wanted).pack())


def hand(user):
    """The newest message with a game in progress. Each has a look, Back or "I'm back"."""
    return next((m for m in reversed(user.chat.bot_messages) if buttons(m, "u", "b")), None)


def ways_to_move(user, message=None):
    """Moves and steps toward them. A look, which has no decision in it, is neither."""
    message = message or hand(user)
    found = buttons(message, "m", "u") if message else []
    return [b for b in found if b.data.split(":")[2] and not b.data.endswith(":")]


def invitation_link(user):
    """The link in the newest lobby of the user's chat."""
    return re.search(r"https://t\.me/\S+", user.chat.find("?start=i_").text)[0]


def refusal(reason, **details):
    return translator_for("en")(f"refusal-{reason}", **details)


def trophies(chat):
    return [m for m in chat.bot_messages if m.text.startswith("🏆")]


class Harness:
    def __init__(self, telegram, service, clock):
        self.telegram = telegram
        self.service = service
        self.clock = clock
        self.store = service.core.store
        self.random = random.Random(7)

    # Time

    async def settle(self):
        await self.service.sheets.catch_up()
        while await self.service.delivery.catch_up() | await self.service.timers.catch_up():
            pass

    async def wait(self, seconds):
        """Time passes with the bot up. A long wait goes from one due time to the next."""
        end = self.clock.now + seconds
        while self.clock.now < end:
            due = [end]
            for queue in ("due:timers", "due:nights", "due:chats", "due:reminders"):
                first = await self.store.call(
                    "ZRANGE", self.store.prefix + queue, 0, 0, "WITHSCORES"
                )
                due += [float(first[1])] if first else []
            if await self.store.call("EXISTS", self.store.prefix + "due:backlog"):
                due.append(self.clock.now + 0.05)
            self.clock.now = max(self.clock.now, min(due))
            await self.store.call("HSET", self.store.prefix + "pulse", "beat", self.clock.now)
            await self.settle()

    async def be_down(self, seconds):
        assert seconds > OUTAGE_SECONDS
        self.clock.now += seconds
        await self.settle()

    # Actions

    async def do(self, action):
        async with asyncio.timeout(20):
            result = await action
        await self.settle()
        return result

    async def say(self, user, text, chat=None, **how):
        """Returns the bot's newest message in that chat."""
        await self.do(self.telegram.say(user, text, chat, **how))
        return (chat or user.chat).last

    async def tap(self, user, button):
        """Returns the answer to the tap."""
        assert button, "there is no such button"
        return (await self.do(self.telegram.tap(user, button))).answer

    async def choose(self, user, message, *labels):
        """Taps through a message's menus. Returns the answer to the last tap."""
        for label in labels:
            answer = await self.tap(user, message.button(label))
        return answer

    async def people(self, count, *languages):
        """People who have pressed Start."""
        users = [
            self.telegram.add_user(name, languages[at % len(languages)] if languages else "en")
            for at, name in enumerate(NAMES[:count])
        ]
        for user in users:
            await self.say(user, "/start")
        return users

    async def group(self, users, title="Friends", **kind):
        """The group's admin, `group.admin`, is none of `users`."""
        admin = self.telegram.add_user("Admin", "en")
        group = self.telegram.add_group(title, users, admins=[admin], **kind)
        group.admin = admin
        await self.do(self.telegram.add_bot(group, admin))
        return group

    async def lobby(self, group, users, game="ducks", topic=None):
        lobby = await self.say(users[0], f"/play {game}", group, topic=topic)
        for user in users[1:]:
            await self.tap(user, lobby_button(lobby, "join"))
        return lobby

    async def invitation(self, users, words="ducks"):
        """A lobby without a group, whose host is `users[0]`. Returns its link."""
        await self.say(users[0], f"/invite {words}")
        link = invitation_link(users[0])
        for user in users[1:]:
            await self.follow(user, link)
        return link

    async def follow(self, user, link):
        """Returns the bot's newest message in the user's chat."""
        await self.do(self.telegram.open_link(user, link))
        return user.chat.last

    async def deal(self, group, users, game="ducks", topic=None):
        """A game in which `users[0]` is the host and moves first. Returns the table's message."""
        lobby = await self.lobby(group, users, game, topic)
        await self.tap(users[0], lobby_button(lobby, "first"))
        await self.tap(users[0], lobby_button(lobby, "start"))
        return lobby

    async def game(self, game="ducks", players=2):
        users = await self.people(players)
        group = await self.group(users)
        await self.deal(group, users, game)
        return group, users

    async def move(self, user):
        """Random buttons, up to and including one move."""
        while True:
            button = self.random.choice(ways_to_move(user))
            await self.tap(user, button)
            if button.data.startswith("m:"):
                return button

    async def play_out(self, chat, users, after_move=None):
        """Plays by buttons alone until a new 🏆 message is in `chat`, and returns that."""
        before = len(trophies(chat))
        for _ in range(10_000):
            if len(trophies(chat)) > before:
                return trophies(chat)[-1]
            if asked := [user for user in users if ways_to_move(user)]:
                await self.move(self.random.choice(asked))
            else:
                await self.wait(self.service.settings.computer_delay)
            if after_move:
                await after_move()
        raise AssertionError("the game does not end")

    # Behind the scenes

    def uow(self):
        return UnitOfWork(self.service.core)

    async def table(self, user):
        """The stored table that the user sat down at last."""
        uow = self.uow()
        tables = await uow.tables(await uow.person(user.id))
        return tables[-1] if tables else None

    async def match(self, user):
        return await Match.at(self.uow(), await self.table(user))

    async def set_position(self, user, state):
        """Puts a position on the user's table, as if a move had led to it."""

        async def put(uow):
            match = await Match.at(uow, (await uow.tables(await uow.person(user.id)))[-1])
            match.state = state._replace(decision=match.decision.number + 1)
            match.play.state = match.game.dump(match.state)
            await match.settle()

        await self.service.core.transact(put)
        await self.settle()

    async def prod(self, *hands, **position):
        """A game of Prod Down in this position, with `users[0]` to move."""
        group, users = await self.game("prod", len(hands))
        await self.set_position(users[0], Position(*hands, **position).state)
        return group, users

    async def play(self, user, code):
        """Makes a move without walking through its menus. Returns the answer to the tap."""
        table = await self.table(user)
        tap = MoveTap(table=table.id, decision=table.play.decision, code=code)
        return await self.tap(user, hand(user).made_up_button(tap.pack()))

    async def play_unseen(self, user, code):
        """Makes a move through no front end, for a user who may have no hand in the chat."""

        async def make(uow):
            table = (await uow.tables(await uow.person(user.id)))[-1]
            await make_move(uow, Actor(user.id), table, table.play.decision, code)

        await self.do(self.service.core.transact(make))

    async def unwatched(self, user):
        """Waits until the bot has noticed that the user's app is closed."""
        async with asyncio.timeout(20):
            while await self.uow().tx.watched(user.id):
                pass
        await self.settle()

    async def moves(self, user):
        return await self.uow().tx.moves((await self.table(user)).id)

    async def ladder(self, group, game="ducks"):
        """Games and wins of the best, by name."""
        uow = self.uow()
        ladder = await Ladder.of(uow, await uow.group(group.id))
        return {row.name: (row.games, row.wins) for row in await ladder.top(game, all_time=True)}

    async def keys(self):
        found = await self.store.call("KEYS", "*")
        keys = {key.decode().removeprefix(self.store.prefix) for key in found}
        return {key for key in keys if not key.startswith(GONE_BY_THE_REAL_CLOCK)}

    def calls(self, chat=None):
        return [
            call
            for call in self.telegram.log.calls
            if not call.riding and (chat is None or call.chat_id == chat.id)
        ]
