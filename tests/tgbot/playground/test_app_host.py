"""The page as a Mini App's host, with a blank page for the app."""

from urllib.parse import parse_qs, urlsplit

import pytest
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup, MenuButtonWebApp, WebAppInfo
from aiogram.utils.web_app import safe_parse_webapp_init_data
from aiohttp import web
from playwright.async_api import expect

TARAS = 1002
BLANK_APP = """<body><script>
  addEventListener("message", ({ data }) => {
    const { eventType, eventData } = JSON.parse(data);
    document.body.textContent = `${eventType} ${eventData.status}`;
  });
  const post = (eventType, eventData) =>
    parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
</script>"""


@pytest.fixture
def phone(page):
    return page.locator(f"[data-player='{TARAS}']")


@pytest.fixture
async def app(playground, hosted_bot, group_phone, phone, host):
    """Opened by a link in the group, by a member who has never pressed Start."""

    async def blank(_):
        return web.Response(text=BLANK_APP, content_type="text/html")

    site, telegram = web.Application(), playground.telegram
    site.router.add_get("/", blank)
    menu = MenuButtonWebApp(text="Play", web_app=WebAppInfo(url=await host(site)))
    await hosted_bot.set_chat_menu_button(menu_button=menu)
    link = InlineKeyboardButton(text="Watch", url=f"https://t.me/{telegram.username}?startapp=t-1")
    keyboard = InlineKeyboardMarkup(inline_keyboard=[[link]])
    await hosted_bot.send_message(min(telegram.world.chats), "A table", reply_markup=keyboard)

    await group_phone.locator(f"[data-actor='{TARAS}']").click()
    await group_phone.get_by_role("button", name="Watch").click()
    frame = await (await phone.locator("iframe").element_handle()).content_frame()
    await frame.wait_for_url("**/*tgWebAppData*")
    return frame


async def test_a_newcomer_comes_by_a_link_and_is_asked_for_write_access(playground, app, phone):
    telegram, ask = playground.telegram, "post('web_app_request_write_access')"
    taras, said = telegram.world.users[TARAS], app.locator("body")
    launch = parse_qs(urlsplit(await app.evaluate("location.href")).fragment)["tgWebAppData"][0]
    data = safe_parse_webapp_init_data(telegram.token, launch)
    assert (data.start_param, data.user.id, data.user.allows_write_to_pm) == ("t-1", TARAS, None)

    await app.evaluate(ask)
    await phone.get_by_role("button", name="Cancel").click()
    await expect(said).to_have_text("write_access_requested cancelled")
    assert not taras.started

    await app.evaluate(ask)
    await phone.get_by_role("button", name="Allow").click()
    await expect(said).to_have_text("write_access_requested allowed")
    await expect(phone.locator(".service")).to_have_text("The bot may now message you")
    assert taras.started

    await app.evaluate(f"document.body.textContent = ''; {ask}")
    await expect(said).to_have_text("write_access_requested allowed")


async def test_the_apps_links_do_what_a_buttons_do(playground, app, phone, group_phone):
    follow = "(path_full) => post('web_app_open_tg_link', { path_full })"

    await app.evaluate(follow, "/share/url?url=a-link&text=Come%20and%20play")
    shared = group_phone.locator(f"[data-from='{TARAS}'] [data-text]")
    await expect(shared).to_have_text("a-link Come and play")

    await app.evaluate(follow, f"/{playground.telegram.username}?start=seat-1")
    await phone.locator("[data-start=invited]").click()
    chat = playground.telegram.world.users[TARAS].chat
    assert (await playground.telegram.until(lambda: chat.messages))[0].text == "/start seat-1"
