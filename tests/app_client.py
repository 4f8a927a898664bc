"""The Mini App's socket without a browser."""

import asyncio
import json
import re
from contextlib import suppress

from aiohttp import WSMsgType

from tgbot.playground.launch import launch_data


async def release_of(http, url):
    async with http.get(url) as page:
        return re.search(r'"release": "(\w+)"', await page.text())[1]


class AppClient:
    """`frames` has all that it was sent, and `scene` the last table."""

    def __init__(self, socket):
        self.socket, self.frames, self.scene = socket, [], None
        self.listeners = []
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, http, url, telegram, user, table="", **hello):
        """Returns once it has its first frame, or is closed."""
        client = cls(await http.ws_connect(f"{url}/socket", max_msg_size=0))
        if "release" not in hello:
            hello["release"] = await release_of(http, url)
        hello.setdefault("launch", launch_data(telegram.token, user, telegram.world.clock()))
        with suppress(ConnectionError):  # a full process does not wait for it
            await client.send("hello", table=table, **hello)
        await client.until(lambda: client.frames or client.closed)
        return client

    @property
    def closed(self):
        return self._reader.done()

    async def _read(self):
        try:
            async for message in self.socket:
                if message.type is WSMsgType.TEXT:
                    self.frames.append(frame := json.loads(message.data))
                    self.scene = frame.get("scene", self.scene)
                    for listener in self.listeners:
                        listener(frame)
                    self._news.set()
        finally:
            self._news.set()

    async def until(self, predicate, within=20):
        async with asyncio.timeout(within):
            while not (value := predicate()):
                assert not self.closed, f"closed with {self.socket.close_code}"
                self._news.clear()
                await self._news.wait()
        return value

    async def close_code(self):
        await self.until(lambda: self.closed)
        return self.socket.close_code

    async def send(self, type, **fields):
        await self.socket.send_json({"type": type, **fields})

    async def ask(self, type, answer="done", **fields):
        """Returns the next frame of the type `answer`."""
        seen = len(self.frames)
        await self.send(type, **fields)
        return await self.until(lambda: self.last(answer, since=seen))

    def last(self, type, since=0):
        return next((f for f in reversed(self.frames[since:]) if f["type"] == type), None)

    async def here(self):
        await self.ask("here", "here")

    @property
    def moves(self):
        choices = (choice for step in self.scene["steps"].values() for choice in step["choices"])
        return sorted({choice["move"] for choice in choices if "move" in choice})

    async def move(self, code, scene=None):
        scene = scene or self.scene
        return await self.ask("move", table=scene["id"], decision=scene["decision"], code=code)

    async def close(self):
        with suppress(ConnectionError):
            await self.socket.close()
        await self._reader
