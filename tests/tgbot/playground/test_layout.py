"""Sizes: a narrow window, and the phone that the bot's screens are designed for."""

import pytest
from aiogram.types import BotCommand
from playwright.async_api import expect

from tests.tgbot.playground.conftest import add_player, keyboard
from tests.tgbot.playground.test_page import GROUP, OLYA
from tgbot.playground import open_playground
from tgbot.support.i18n import LOCALES

NARROW = {"width": 320, "height": 568}
LINE = "Твій хід: обери карту, а потім ціль."
ROW = ["Зіграти 1", "Пропустив", "Підказати", "До столів"]

# What sticks out of its phone's side, or out of the window.
STICKING_OUT = """() => [...document.querySelectorAll(".top *, .phone *")].filter((node) => {
  const frame = (node.closest(".phone") ?? document.body).getBoundingClientRect();
  const box = node.getBoundingClientRect();
  const low = !node.closest(".scroller, .menu") && box.bottom > frame.bottom;
  return box.width && (box.left < frame.left || box.right > frame.right || low);
}).map((node) => node.outerHTML)"""
HAS_PHONE_FONT = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const width = (font) => Object.assign(pen, { font: `16px ${font}` }).measureText("i").width;
  return width("Roboto, Arial, monospace") !== width("monospace");
}"""
CUT_SHORT = "nodes => nodes.filter((n) => n.scrollWidth > n.clientWidth).map((n) => n.textContent)"


async def expect_to_fit(page):
    assert await page.evaluate(STICKING_OUT) == []
    boxes = page.locator("html, .top, .top button, .scroller, .actors, .menu, .bubble")
    assert await boxes.evaluate_all(CUT_SHORT) == []
    await expect(page.locator("html")).to_have_js_property("scrollHeight", NARROW["height"])


@pytest.mark.parametrize("locale", LOCALES)
async def test_the_header_fits_a_narrow_window(page, locale):
    await page.set_viewport_size(NARROW)
    async with open_playground(0, locale) as playground:
        await page.goto(playground.url)
        await expect(page.locator("[data-chat=group]")).to_be_in_viewport(ratio=1)
        await expect_to_fit(page)
        assert (await page.locator(".top input").bounding_box())["width"] >= 60


async def test_eight_long_names_fit_a_narrow_window(page, hosted_bot, group_phone):
    await page.set_viewport_size(NARROW)
    for letter in "ЖШЩЮФМ":
        phone = await add_player(page, letter * 64)
    await expect(phone).to_be_in_viewport(ratio=1)
    await hosted_bot.set_my_commands([BotCommand(command="c" * 32, description="d" * 256)])
    await hosted_bot.send_message(GROUP, "Ж" * 99, reply_markup=keyboard(ROW, ["W" * 64]))
    await group_phone.locator("[data-callback^=W]").click()
    await expect(group_phone.locator("[data-alert] button")).to_be_in_viewport(ratio=1)
    await expect_to_fit(page)
    await group_phone.locator("[data-alert] button").click()
    await group_phone.locator("[data-open-menu]").click()
    await expect_to_fit(page)
    assert (await group_phone.locator(".screen").bounding_box())["height"] >= 260


async def test_a_narrow_row_snaps_to_a_phone(page, group_phone):
    await page.set_viewport_size(NARROW)
    await page.locator("main").evaluate("row => row.scrollTo(220, 0)")
    await expect(page.locator(f"[data-player='{OLYA}']")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("width", "line_height"), [(1200, 21), (360, 21), (320, 19)])
async def test_a_private_chat_holds_36_characters(
    page, hosted_bot, group_phone, width, line_height
):
    assert len(LINE) == len("".join(ROW)) == 36
    if not await page.evaluate(HAS_PHONE_FONT):
        pytest.skip("no Roboto, Arial or Liberation Sans, and other fonts are wider")
    await page.set_viewport_size({"width": width, "height": 640})
    phone = page.locator(f"[data-player='{OLYA}']")
    await phone.locator("[data-start]").click()
    await phone.locator("[data-text]").wait_for()
    await hosted_bot.send_message(OLYA, f"{LINE}\n{LINE}", reply_markup=keyboard(ROW, ROW))
    await hosted_bot.send_message(OLYA, f"{LINE} Ще одна")
    texts = phone.locator("[data-from=bot] [data-text]")
    tops = "node => [...new Set([...node.getClientRects()].map((line) => line.top))]"
    first, second = await texts.nth(0).evaluate(tops)
    assert second - first == pytest.approx(line_height, abs=0.5)
    assert len(await texts.nth(1).evaluate(tops)) == 2
    assert await phone.locator("[data-callback]").evaluate_all(CUT_SHORT) == []
    upper, lower = [await row.bounding_box() for row in await phone.locator(".keyboard > *").all()]
    assert lower["y"] - upper["y"] == 42
