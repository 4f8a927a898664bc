"""The page in a browser, against the tiny bot."""

import time

from aiogram.types import BotCommand, BufferedInputFile
from playwright.async_api import expect

from tests.tgbot.playground.conftest import keyboard, picture
from tests.tgbot.playground.test_page import GROUP, TARAS


async def test_a_newcomer_goes_from_the_group_to_start(page, playground, hosted_bot, group_phone):
    await hosted_bot.set_my_commands([BotCommand(command="play", description="Open a lobby")])
    await group_phone.locator(f"[data-actor='{TARAS}']").click()
    await group_phone.locator("[data-open-menu]").click()
    await group_phone.get_by_text("Open a lobby").click()
    await expect(group_phone.locator("[data-notified]")).to_have_text("🔔 1")
    await group_phone.locator("[data-callback=Join]").click()
    await expect(group_phone.locator("[data-alert] p")).to_have_text("Got Join")
    await expect(group_phone.locator("[data-notified]")).to_be_hidden()
    await group_phone.locator("[data-alert] button").click()
    await group_phone.locator("[data-callback=Start]").click()
    private = page.locator(f"[data-player='{TARAS}']")
    await private.locator("[data-start=invited]").click()
    await expect(private.locator("[data-text]")).to_have_text("/start")
    assert playground.telegram.world.chats[TARAS].messages[0].text == "/start seat-1"

    link = f"https://t.me/{playground.telegram.username}?startgroup=new"
    await hosted_bot.send_message(TARAS, f'<a href="{link}">Add me</a> or /play')
    await private.get_by_text("Add me").click()
    await expect(group_phone.locator("[data-text]").last).to_contain_text("Bot new")
    await private.locator("[data-text] [data-command='/play']").click()
    await expect(private.locator("[data-text]").last).to_have_text("Lobby")


async def test_text_stays_text_and_media_show(page, hosted_bot, group_phone):
    hostile = "<img src=x onerror=alert(1)><b>"
    await page.locator("[data-add-player] input").fill(hostile)
    await page.locator("[data-add-player] button").click()
    await expect(page.locator("[data-chat=private] h2").last).to_have_text(hostile)
    await group_phone.locator("[data-input]").fill(hostile)
    await group_phone.locator("[data-send]").click()
    await expect(group_phone.locator("[data-text]")).to_have_text(hostile)
    await hosted_bot.send_message(GROUP, hostile, parse_mode=None, reply_markup=keyboard([hostile]))
    await expect(group_phone.locator("[data-callback]")).to_have_text(hostile)
    assert await page.locator("img[src=x]").count() == 0

    deadline = f'<tg-time unix="{int(time.time()) + 3 * 3600 + 600}" format="r">soon</tg-time>'
    await hosted_bot.send_photo(GROUP, picture(), caption=f"🦆 <b>a<i>b</i></b> {deadline}")
    await expect(group_phone.locator("[data-photo]")).to_have_js_property("naturalWidth", 60)
    await expect(group_phone.locator("b > i")).to_have_text("b")
    await expect(group_phone.locator("time")).to_have_text("через 3 години")
    await hosted_bot.send_document(GROUP, BufferedInputFile(b"{}", "game.json"))
    async with page.expect_download() as download:
        await group_phone.locator("[data-document]").click()
    assert (await download.value).suggested_filename == "game.json"


async def test_a_repaint_keeps_scroll_typing_and_a_click(page, hosted_bot, group_phone):
    await hosted_bot.send_message(GROUP, "line\n" * 80)
    table = await hosted_bot.send_message(GROUP, "before", reply_markup=keyboard(["Old"]))
    await expect(group_phone.locator("[data-callback=Old]")).to_be_in_viewport()
    await group_phone.locator("[data-input]").fill("half a thou")
    await group_phone.locator("[data-callback=Old]").hover()
    await page.mouse.down()
    await hosted_bot(table.edit_text("after", reply_markup=keyboard(["New"])))
    await page.evaluate("new Promise(got => new EventSource('/scene').onmessage = () => got())")
    await page.mouse.up()
    await expect(group_phone.locator("[data-alert] p")).to_have_text("Got Old")
    await expect(group_phone.locator("[data-callback]")).to_have_text("New")

    scroller = group_phone.locator(".scroller")
    await scroller.evaluate(
        "node => new Promise(done => { node.onscroll = () => done(); node.scrollTop = 100 })"
    )
    await hosted_bot.send_message(GROUP, "newest")
    await expect(group_phone.get_by_text("newest")).not_to_be_in_viewport()
    await expect(group_phone.locator("[data-text]").last).to_have_text("newest")
    await expect(scroller).to_have_js_property("scrollTop", 100)
    await expect(group_phone.locator("[data-input]")).to_have_value("half a thou")


async def test_a_phone_goes_on_following_after_a_message_shrinks(page, hosted_bot, group_phone):
    await hosted_bot.send_message(GROUP, "line\n" * 80)
    await hosted_bot.send_message(GROUP, "tall\n" * 10, reply_markup=keyboard(["Last"]))
    await expect(group_phone.locator("[data-callback=Last]")).to_be_in_viewport()

    # The browser tells of a scroll a frame late, and by then the chat has grown again.
    await group_phone.locator("[data-text]").last.evaluate(
        """async (text) => {
          const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
          await frame();
          text.textContent = "short";
          await frame();
          text.closest(".messages").style.paddingBottom = "50px";
          await frame();
        }"""
    )
    await hosted_bot.send_message(GROUP, "newest")

    await expect(group_phone.get_by_text("newest")).to_be_in_viewport()
