"""The Mini App's weight: its first load, and an idle socket."""

import asyncio
import resource

from tests.bench.service.app_driver import HERE_SECONDS, in_app
from tests.bench.service.figures import Figure
from tests.browser import open_browser
from tests.tgbot.harness import hand, open_harness

SOCKETS, WARMING_SOCKETS = 2000, 50
TRANSFERRED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


async def app(bench, game):
    first, second = (size / 1024 for size in await _load_page(game))
    value = f"{first:.0f} KB, {second:.1f} KB"
    yield Figure("first load, and second", value, "< 250 KB", first < 250)

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    async with in_app(bench.checkouts[0], game, tables=0, computer_delay=3600) as driver:
        size = await _idle_socket_bytes(driver, game) / 1024
    name = f"memory for an idle socket, at {SOCKETS}"
    yield Figure(name, f"{size:.0f} KB", "< 100 KB", size < 100)


async def _load_page(game):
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


async def _idle_socket_bytes(driver, game):
    """Each shows a solo game. They are counted in a fresh process, which has no memory to spare."""
    process, tables = driver.process, {}
    for _ in range(WARMING_SOCKETS + SOCKETS):
        page = await driver.open_page(user := driver.telegram.add_user("Оля", started=True))
        length = page.last("home")["home"]["games"][game == "ducks"]["lengths"][0]["length"]
        await page.ask("solo", game=game, length=length, switches=[], rivals=3, easy=True)
        tables[user] = page.scene["id"]
        await driver.pages.pop(user).close()
    await process.replica.terminate()
    process.replica.start()
    await process.replica.healthy()
    for user, table_id in tables.items():
        if len(driver.pages) == WARMING_SOCKETS:
            before = process.resident_bytes
        await driver.open_page(user, table_id)
    await asyncio.sleep(2 * HERE_SECONDS)
    assert not any(page.closed for page in driver.pages.values())
    return (process.resident_bytes - before) / SOCKETS
