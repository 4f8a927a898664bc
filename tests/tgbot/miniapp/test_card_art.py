"""A card's own picture in the app."""

from playwright.async_api import expect

from tests.engine.prod.position import Position
from tests.tgbot.chat.test_card_art import open_studio
from tests.tgbot.chat.test_deck import in_this_process
from tests.tgbot.decks.photos import BLUE, shows
from tests.tgbot.miniapp.test_page import address, card


async def illustrated_game(harness, monkeypatch):
    in_this_process(harness, monkeypatch)
    studio = await open_studio(harness)
    await studio.apply("Coffee")
    await studio.apply("Senior Dev", BLUE)
    await harness.deal(studio.office.group, studio.office.users, "prod")
    await harness.set_position(studio.admin, Position("coffee infra_bug", "senior_dev").state)
    return studio.admin, (await studio.played()).art


async def test_it_is_served_by_its_hash_to_be_cached_for_good(harness, monkeypatch, http):
    _, art = await illustrated_game(harness, monkeypatch)
    base = f"{harness.service.settings.app_url}/art"
    async with http.get(f"{base}/{art['coffee']}.webp") as found:
        assert found.content_type == "image/webp" and "immutable" in found.headers["Cache-Control"]
        assert shows(await found.read())
    for name in ("0" * 16, "..%2Fdeck"):
        async with http.get(f"{base}/{name}.webp") as missing:
            assert missing.status == 404


async def test_the_page_fetches_only_the_pictures_that_it_shows(harness, monkeypatch, browser):
    olya, art = await illustrated_game(harness, monkeypatch)
    page = await browser.app(address(harness, olya))

    await expect(card(page, "Coffee").locator("img[data-loaded]")).to_be_visible()

    assert shows(await card(page, "Coffee").screenshot())
    fetched = str(await page.evaluate("performance.getEntries().map((each) => each.name)"))
    assert art["coffee"] in fetched and art["senior_dev"] not in fetched
