"""The stand-in, a durable Redis and two replicas, with a way to look into what they store."""

import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from tests.redis_server import RedisServer, free_port
from tests.replicas import PATIENCE, Replica, settings_for
from tgbot.chat.front_end import ChatFrontEnd
from tgbot.chat.renderer import Renderer
from tgbot.decks import load_editions
from tgbot.games import GAMES
from tgbot.playground import Telegram
from tgbot.playground.world import BOT_ID
from tgbot.store import Store, StoreAwayError
from tgbot.tables.deck_registry import DeckRegistry
from tgbot.tables.unit_of_work import Core, UnitOfWork
from tgbot.tables.venues import VENUES


@asynccontextmanager
async def open_cluster(folder, replicas=2, redis=None, **settings):
    """The replicas are not yet started: `revive` does that."""
    folder.mkdir(exist_ok=True)
    async with AsyncExitStack() as stack:
        telegram = await stack.enter_async_context(Telegram())
        redis = redis or stack.enter_context(RedisServer(folder, durable=True))
        # They share one public address, and the stand-in takes the proxy's part.
        ports = [free_port() for _ in range(replicas)]
        public = {"webhook_url": f"http://127.0.0.1:{ports[0]}/telegram"}
        shared = settings_for(telegram, redis.url, **public | settings)
        cluster = Cluster(
            telegram, redis, [Replica(folder, shared | {"port": port}) for port in ports]
        )
        stack.push_async_callback(cluster.store.close)
        for replica in cluster.replicas:
            stack.callback(replica.kill)
        yield cluster


async def eventually(condition, within=PATIENCE, every=0.05):
    """The first true value of an async `condition`, which may find Redis away."""
    async with asyncio.timeout(within):
        while True:
            with suppress(StoreAwayError):
                if value := await condition():
                    return value
            await asyncio.sleep(every)


class Cluster:
    def __init__(self, telegram, redis, replicas):
        self.telegram = telegram
        self.redis = redis
        self.replicas = replicas
        self.store = Store.at(redis.url, BOT_ID)
        self.answers = defaultdict(list)  # by tap, the text of each answer that it got
        decks = DeckRegistry(self.store, load_editions(GAMES.values(), None), time.time)
        self.renderer = Renderer(GAMES, decks, telegram.username)
        self.core = Core(
            self.store, decks, [ChatFrontEnd()], VENUES, None, time.time, "en", 0, 0, 0
        )
        telegram.update_sender.replicas = [replica.webhook for replica in replicas]
        telegram.update_sender.backoff_scale = 0.1
        telegram.log.listeners.append(self._note_answer)

    def _note_answer(self, call):
        if call.method == "answerCallbackQuery":
            self.answers[call.params.text("callback_query_id")].append(call.text)

    def answers_to(self, update):
        return self.answers[update["callback_query"]["id"]]

    @property
    def secrets(self):
        token, secret = self.telegram.token.partition(":")[2], self.telegram.update_sender.secret
        return {"the token": token} | ({"the webhook's secret": secret} if secret else {})

    def uow(self):
        return UnitOfWork(self.core)

    async def revive(self, *replicas):
        """Starts those that are down, all at once, and waits until each is healthy."""
        replicas = replicas or self.replicas
        for replica in replicas:
            if not replica.alive:
                replica.start()
        for replica in replicas:
            await replica.healthy()

    async def revive_redis(self):
        await asyncio.to_thread(self.redis.start)

    async def hanging_call(self, chat):
        """Waits for a call that the stand-in has been told to leave unanswered."""
        calls = self.telegram.log.calls
        await self.until(lambda: ("timeout", chat.id) in ((c.error, c.chat_id) for c in calls))

    async def until(self, predicate, *chats):
        return await self.telegram.until(predicate, within=PATIENCE, chats=chats)
