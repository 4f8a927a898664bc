"""The Mini App's figures: calls, the time to every frame, the first load and idle sockets."""

import asyncio
import resource
import time
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import ClientSession, TCPConnector

from tests.app_client import AppClient, release_of
from tests.bench.service.counts import PLAYERS
from tests.bench.service.drivers import BotDriver, driving
from tests.browser import open_browser
from tests.redis_server import free_port
from tests.tgbot.harness import hand, open_harness

HERE_SECONDS = 4  # as the page's
TRANSFERRED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


async def count_calls(redis, game, games):
    """With pacing off, so that no moves merge: moves, calls, and the calls at rounds' ends."""
    moves = calls = for_results = 0
    for _ in range(games):
        redis.client.flushall()
        async with open_harness(redis.url, app=True) as harness, ClientSession() as http:
            _, users = await harness.game(game, PLAYERS)
            url, table = harness.service.settings.app_url, await harness.table(users[0])
            pages = [await AppClient.open(http, url, harness.telegram, u, table.id) for u in users]
            while await harness.table(users[0]):
                match, before = await harness.match(users[0]), len(harness.calls())
                place, now = match.waiting[0], {"id": table.id, "decision": match.decision.number}
                await pages[place].move(match.game.computer_move(match.view(place)).code, now)
                await harness.settle()
                made = len(harness.calls()) - before
                moves, calls = moves + 1, calls + made
                for_results += made * bool(pages[place].last("table")["result"])
            await asyncio.gather(*(page.close() for page in pages))
    return moves, calls, for_results


async def load_page(game):
    """Bytes over the wire, with every font in use: the first time, and the second."""
    async with open_harness(None, app=True) as harness, open_browser() as browser:
        _, (olya, _) = await harness.game(game)
        url = harness.telegram.launch(olya, next(b.app for b in hand(olya).buttons if b.app))
        page, sizes = await browser.app("about:blank"), []
        for _ in range(2):
            await page.goto(url)
            await page.locator(".hand button").first.click(button="right")
            await page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
            sizes.append(await page.evaluate(TRANSFERRED))
            await page.goto("about:blank")
    return sizes


class AppDriver(BotDriver):
    """Tables whose players are all in the app. A turn is a whole move."""

    async def enter(self, http, url):
        self.http, self.url, self.release = http, url, await release_of(http, url)
        self.pages = {}  # by user

    async def open_page(self, user, table=""):
        page = await AppClient.open(
            self.http, self.url, self.telegram, user, table, release=self.release
        )
        self.pages[user] = page
        return page

    async def keep_watching(self):
        while True:
            for page in (pages := list(self.pages.values())):
                if not page.closed:
                    await page.send("here")
                await asyncio.sleep(HERE_SECONDS / len(pages))
            await asyncio.sleep(0 if pages else 0.1)

    async def deal(self, group, users):
        for page in filter(None, (self.pages.pop(user, None) for user in users)):
            await page.close()
        await self.telegram.until(lambda: not any(map(hand, users)), within=60)
        await super().deal(group, users)
        for user in users:
            button = next(button for button in hand(user).buttons if button.app)
            await self.open_page(user, button.app.rpartition("=")[2])

    async def take_turn(self, group, users):
        pages = [self.pages[user] for user in users]
        if not (page := next((page for page in pages if page.moves), None)):
            return await self.deal(group, users)
        calm = [code for code in page.moves if code != "quack"]
        code = self.random.choice(calm if self.random.random() < 0.9 else page.moves)
        began = time.perf_counter()
        assert not (await page.move(code))["refused"]
        for other in pages:
            await other.until(lambda other=other: other.scene["decision"] == page.scene["decision"])
        self.waits.append(time.perf_counter() - began)
        self.taps += 1
        for each in pages:
            each.frames.clear()
            if each.scene["asked"] and code != "pass":
                await each.send("here")
        return None


@asynccontextmanager
async def driving_app(folder, redis_url):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    url = f"http://127.0.0.1:{(port := free_port())}/app"
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(driving(folder, redis_url, app_url=url, port=port))
        driver = AppDriver(bot.telegram, bot.replica)
        await driver.enter(
            await stack.enter_async_context(ClientSession(connector=TCPConnector(limit=0))), url
        )
        stack.callback(asyncio.create_task(driver.keep_watching()).cancel)
        yield driver


async def idle_socket_bytes(driver, game, sockets):
    """Each shows a solo game. They are counted in a fresh process, which has no memory to spare."""
    users = [driver.telegram.add_user("Оля", "uk", started=True) for _ in range(sockets + 50)]
    tables = {}
    for user in users:
        page = await driver.open_page(user)
        length = page.last("home")["home"]["games"][game == "ducks"]["lengths"][0]["length"]
        await page.ask("solo", game=game, length=length, switches=[], rivals=3, easy=True)
        tables[user] = page.scene["id"]
        await driver.pages.pop(user).close()
    await driver.replica.terminate()
    driver.replica.start()
    await driver.replica.healthy()
    for user in users:
        if len(driver.pages) == len(users) - sockets:  # the first ones have warmed the caches
            before = driver.resident_bytes
        await driver.open_page(user, tables[user])
    await asyncio.sleep(2 * HERE_SECONDS)
    assert not any(page.closed for page in driver.pages.values())
    return (driver.resident_bytes - before) / sockets
