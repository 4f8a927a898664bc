"""A stand-in for Telegram: the Bot API on one side, people on the other.

    async with Telegram() as telegram:
        ...  # start a bot with telegram.url and telegram.token
        olya = telegram.add_user("Оля", "uk")
        group = telegram.add_group("Друзі", admins=[olya])
        await telegram.add_bot(group, by=olya)
        await telegram.say(olya, "/play", group)
        join = await telegram.until(lambda: group.button("Join"))
        result = await telegram.tap(olya, join)  # .update, .status, .answer
        await telegram.open_link(olya, result.answer.url)
        print(olya.chat.last.text, olya.chat.last.buttons)

        update = telegram.tap(olya, join).update  # not awaited: built, but not sent
        await telegram.deliver(update, replica_url)  # one attempt; also has .headers
        await telegram.tap(olya, join.message.made_up_button("anything"))

        telegram.faults.fail_next(Fault("429", retry_after=5), method="sendMessage", chat=group)
        telegram.limits.enforced = True
        telegram.update_sender.backoff_scale = 0.01
        refused = [call for call in telegram.log.calls if call.error]

`people.py` lists what people can do, and `world.py` what can be inspected.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack
from typing import Self, TypeVar

from tgbot.playground.api import BotApi
from tgbot.playground.launch import launch_data, launch_url
from tgbot.playground.loopback import serve
from tgbot.playground.people import People
from tgbot.playground.update_sender import Result
from tgbot.playground.world import BOT_ID, BOT_USERNAME, Chat, Json, User, World
from tgbot.support.clock import Clock

T = TypeVar("T")


class Telegram(People):
    url: str  # the Bot API's base URL, once entered
    username = BOT_USERNAME

    def __init__(self, clock: Clock = time.time) -> None:
        self.token = f"{BOT_ID}:{secrets.token_hex(16)}"
        world = World(clock)
        self.api = api = BotApi(world, self.token)
        super().__init__(world, api.update_sender)
        self.log, self.faults, self.limits = api.log, api.faults, api.limits
        self.profile = api.profile
        api.on_leaving = lambda group: self.bot_leaves(group).send()
        self._exits = AsyncExitStack()

    async def __aenter__(self) -> Self:
        self._exits.push_async_callback(self.update_sender.close)
        self.url = await self._exits.enter_async_context(serve(self.api.app))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._exits.aclose()

    async def deliver(self, update: Json, url: str | None = None) -> Result:
        """Posts any update once, with the webhook's secret, to `url` or else to the webhook."""
        return await self.update_sender.deliver(update, url)

    def launch(self, user: User, url: str, start_param: str = "") -> str:
        """The address at which this user's Telegram would open a Mini App."""
        return launch_url(url, launch_data(self.token, user, self.world.clock(), start_param))

    async def until(
        self,
        predicate: Callable[[], T | None],
        *,
        within: float | None = 10,
        chats: Iterable[Chat] = (),
    ) -> T:
        """The predicate's first true value. With many waiters, name the `chats` that it reads."""
        try:
            async with asyncio.timeout(within):
                return await self.world.until(predicate, chats)
        except TimeoutError:
            calls = "".join(
                f"\n  {call.method} {call.chat_id} {call.status} {call.error} {call.text[:80]!r}"
                for call in self.log.calls[-5:]
            )
            raise TimeoutError(f"Still false after {within} s. The last calls:{calls}") from None
