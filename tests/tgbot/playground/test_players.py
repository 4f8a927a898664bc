"""Choosing and adding players in the page."""

import pytest
from playwright.async_api import expect

from tests.tgbot.playground.conftest import add_player
from tests.tgbot.playground.test_page import OLYA, TARAS
from tgbot.playground import open_playground


async def expect_to_be(page, player):
    await expect(page.locator("[aria-pressed=true]")).to_have_attribute("data-actor", str(player))


async def test_the_chosen_player_survives_a_reload(page, group_phone):
    await group_phone.locator(f"[data-actor='{TARAS}']").click()
    await page.reload()
    await expect_to_be(page, TARAS)
    await group_phone.locator("[data-input]").fill("still me")
    await group_phone.locator("[data-send]").click()
    await expect(group_phone.locator(f"[data-from='{TARAS}']")).to_contain_text("still me")


@pytest.mark.parametrize("stale", ["1004", "{not an id"])
async def test_a_stale_choice_is_forgotten(page, group_phone, stale):
    await page.evaluate("id => sessionStorage.setItem('stolyk-actor', id)", stale)
    await page.reload()
    await expect_to_be(page, OLYA)
    await expect(await add_player(page, "Іра")).to_have_attribute("data-player", "1004")
    await page.reload()
    await expect_to_be(page, OLYA)


async def test_the_page_works_without_storage(page):
    await page.add_init_script(
        "Object.defineProperty(window, 'sessionStorage', { get() { throw Error('denied') } })"
    )
    async with open_playground(0, "en") as playground:
        await page.goto(playground.url)
        await page.locator(f"[data-actor='{TARAS}']").click()
        await add_player(page, "Іра")
        await expect_to_be(page, TARAS)


@pytest.mark.parametrize("width", [320, 1200])
async def test_only_a_new_phone_is_scrolled_to(page, group_phone, width):
    await page.set_viewport_size({"width": width, "height": 640})
    for name in ("Іра", "Макс"):
        await expect(await add_player(page, name)).to_be_in_viewport(ratio=1)
    await page.add_init_script("Element.prototype.scrollIntoView = () => (window.moved = true)")
    await page.reload()
    await group_phone.wait_for()
    assert await page.evaluate("window.moved") is None
