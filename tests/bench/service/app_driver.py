"""Steady load from players who are all in the Mini App."""

import asyncio
from contextlib import asynccontextmanager

from aiohttp import ClientSession, TCPConnector

from tests.app_client import AppClient, release_of
from tests.bench.service import processes
from tests.bench.service.drivers import Driver
from tests.bench.service.table import pick, seated

HERE_SECONDS = 4  # as the page's


class AppDriver(Driver):
    """A turn is a whole move."""

    def __init__(self, process, http):
        super().__init__(process)
        self._http, self.release = http, None
        self.pages = {}  # by user

    async def open_page(self, user, table_id=""):
        page = self.pages[user] = await AppClient.open(
            self._http, self.process.app_url, self.telegram, user, table_id, release=self.release
        )
        return page

    async def keep_watching(self):
        while True:
            await asyncio.sleep(0.1)
            pages = list(self.pages.values())
            for at in range(batches := HERE_SECONDS * 10 - 1):
                for page in pages[at::batches]:
                    if not page.socket.closed:
                        await page.send("here")
                await asyncio.sleep(0.1)

    async def enter(self, table):
        for user in table.users:
            if earlier := self.pages.pop(user, None):
                await earlier.close()
            await self.open_page(user, table.id)

    async def take_turn(self, table):
        while not (page := next((p for p in self._pages_of(table) if p.moves), None)):
            await table.deal()
            await self.enter(table)
        code = pick(table.dice, page.moves)
        assert not (await page.move(code))["refused"]
        for other in self._pages_of(table):
            await other.until(lambda other=other: other.scene["decision"] == page.scene["decision"])
            other.frames.clear()
            if other.scene["asked"] and code != "pass":
                await other.send("here")
        self.moves += 1

    def _pages_of(self, table):
        return [self.pages[user] for user in table.users]


@asynccontextmanager
async def in_app(checkout, game, tables, kind=AppDriver, **settings):
    """Its CPU starts with what it cost to seat the tables and open their pages."""
    async with (
        processes.bot(checkout, app=True, **settings) as process,
        ClientSession(connector=TCPConnector(limit=0)) as http,
    ):
        driver = kind(process, http)
        watching = asyncio.create_task(driver.keep_watching())
        try:
            async with driver.metered():
                driver.release = await release_of(http, process.app_url)
                driver.tables += await seated(process.telegram, tables, game)
                await asyncio.gather(*map(driver.enter, driver.tables))
            driver.calls = 0
            yield driver
        finally:
            watching.cancel()
