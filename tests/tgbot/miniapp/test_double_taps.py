"""A second tap does nothing new. The page's clock is fake here too."""

import pytest
from playwright.async_api import expect

from tests.browser import PHONE
from tests.engine.ducks.positions import position
from tests.tgbot.miniapp.test_page import address, card, codes
from tgbot.chat.handlers.double_tap import GUARD_SECONDS

GUARD_MS = int(GUARD_SECONDS * 1000)
# Notes whether a tap has got past the guard.
TAPS = "window.taps = 0; document.addEventListener('click', () => (taps += 1));"


@pytest.fixture
async def harness(harness_with):
    return await harness_with(app=True, user_rate_limit=100)


async def opened(browser, url):
    page = await browser.tab(viewport=PHONE, reduced_motion="reduce")
    await page.clock.install(time=0)
    await page.clock.pause_at(60)
    await page.add_init_script(TAPS)
    await page.goto(url)
    await page.locator(".table, .home").wait_for()
    await page.clock.run_for(GUARD_MS)
    return page


async def ducks(harness, browser, hand):
    _, (olya, _) = await harness.game("ducks")
    await harness.set_position(olya, position(f"{hand} | y1", "r1 y2 b6 y7 | b5"))
    return olya, await opened(browser, address(harness, olya))


async def tap_twice(page, target, apart=GUARD_MS - 1):
    """Gives the number of taps that counted."""
    box, before = await target.bounding_box(), await page.evaluate("taps")
    for wait in (apart, GUARD_MS):
        await page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        await page.clock.run_for(wait)
    return await page.evaluate("taps") - before


@pytest.mark.parametrize(("apart", "counted"), [(GUARD_MS - 1, 1), (GUARD_MS + 1, 2)])
async def test_two_taps_on_quack_never_confirm_it(harness, browser, apart, counted):
    olya, page = await ducks(harness, browser, "r7 b5 y3")
    assert await tap_twice(page, page.locator("[data-step=quack]"), apart) == counted
    assert await codes(harness, olya) == []


async def test_what_opens_or_closes_under_the_finger_is_not_tapped(harness, browser):
    olya, page = await ducks(harness, browser, "r1 b2")  # so one tap would quack
    for target, layers in (
        (".bar .icon-book-open-variant", 1),
        (".sheet .prompt", 0),
        (".seat.own", 1),
        (".listed button >> nth=0", 2),
        (".zoom button", 1),
        (".sheet header button", 0),
    ):
        assert await tap_twice(page, page.locator(target)) == 1, target
        await expect(page.locator("dialog")).to_have_count(layers)
    assert await codes(harness, olya) == []


async def test_cards_are_picked_quickly_but_a_double_tap_drops_none(harness, browser):
    _, page = await ducks(harness, browser, "r4 y4 b7")
    first = await page.locator(".hand button").first.bounding_box()
    for aside in (-5, 5, 5):
        await page.mouse.click(first["x"] + first["width"] + aside, first["y"] + 30)
    await expect(page.locator(".hand [aria-pressed=true]")).to_have_count(2)


async def test_rivals_are_counted_quickly_but_a_double_tap_deals_once(harness, browser):
    (olya,) = await harness.people(1)
    page = await opened(browser, harness.telegram.launch(olya, harness.service.settings.app_url))
    await tap_twice(page, page.get_by_text("Options"))
    for name, apart, counted in (("More rivals", 100, 2), ("Play the computer", GUARD_MS - 1, 1)):
        await (target := page.get_by_role("button", name=name)).evaluate(
            "(n) => n.scrollIntoView()"
        )
        assert await tap_twice(page, target, apart) == counted
    await expect(page.locator(".seat")).to_have_count(5)


async def test_a_second_enter_is_dropped_unless_tab_comes_between(harness, browser):
    _, (olya, _) = await harness.prod("infra_bug hotfix", "")
    page = await opened(browser, address(harness, olya))
    await card(page, "Infra Bug").focus()
    for key in ("Enter", "Enter", "Shift+Tab", "Enter"):
        await page.keyboard.press(key)
    assert await page.evaluate("taps") == 2
