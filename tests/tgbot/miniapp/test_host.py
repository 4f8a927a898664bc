"""The page in Telegram's apps, of which it may assume little, and on old devices."""

import json
from urllib.parse import quote

import pytest
from playwright.async_api import expect

from tests.browser import FAULTS, PHONE
from tests.replicas import ROOT
from tests.tgbot.harness import hand, ways_to_move
from tests.tgbot.miniapp.test_page import BUG, address, card
from tgbot.support.clock import DAY

# Notes what the page tells Telegram, as a phone's Telegram would hear it.
HOST = """window.told = [];
window.TelegramWebviewProxy = { postEvent: (type, data) => told.push([type, JSON.parse(data)]) };"""
THEME = "&tgWebAppThemeParams=" + quote(
    json.dumps({"bg_color": "#101010", "text_color": "#eeeeee"})
)
FOCUS = """(has) => {
  document.hasFocus = () => has;
  dispatchEvent(new Event(has ? "focus" : "blur"));
}"""


async def hosted(browser, url, script=""):
    page = await browser.tab(viewport=PHONE, reduced_motion="reduce")
    await page.add_init_script(HOST + script)
    await page.goto(url)
    return page


async def told(page, event):
    return [data for type, data in await page.evaluate("told") if type == event]


async def tell(page, type, **data):
    await page.evaluate("(event) => Telegram.WebView.receiveEvent(...event)", [type, data])


async def test_it_takes_telegrams_theme_insets_and_visibility(harness, browser):
    _, (olya, _) = await harness.prod(BUG, "")
    page = await hosted(browser, address(harness, olya) + THEME)
    await page.locator(".table").wait_for()

    await expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    await tell(page, "theme_changed", theme_params={"bg_color": "#fefefe"})
    await expect(page.locator("html")).to_have_attribute("data-theme", "light")
    await expect(page.locator("html")).to_have_css("background-color", "rgb(254, 254, 254)")
    await tell(page, "safe_area_changed", top=20, bottom=10, left=0, right=0)
    await tell(page, "content_safe_area_changed", top=30, bottom=0, left=0, right=0)
    await expect(page.locator("#app")).to_have_css("padding", "50px 0px 10px")
    await tell(page, "visibility_changed", is_visible=False)
    await harness.unwatched(olya)


async def test_it_expands_and_needs_no_other_host(harness, browser):
    _, (olya, _) = await harness.prod(BUG, "")
    page, asked = await hosted(browser, "about:blank"), []
    page.on("request", lambda request: asked.append(request.url))
    await page.goto(address(harness, olya))
    await card(page, "Infra Bug").click()
    await page.locator(".preview").click()

    assert await told(page, "web_app_expand") == [""]
    assert await told(page, "web_app_setup_swipe_behavior") == [{"allow_vertical_swipe": False}]
    assert asked and all(url.startswith(harness.service.settings.app_url) for url in asked)


async def test_it_says_only_what_telegrams_own_script_would(harness, browser):
    script = ROOT / "node_modules/@twa-dev/sdk/dist/telegram-web-apps.js"
    if not script.exists():
        pytest.skip("needs `npm ci`")
    _, (olya, _) = await harness.prod("friday_deploy", "", bugs=(2, 0), reputation=(0, 2))
    button = next(each for each in hand(olya).buttons if each.app)
    await harness.do(harness.telegram.block(olya))  # so that it asks for write access
    url = harness.telegram.launch(olya, button.app) + THEME
    page = await hosted(browser, url)
    await card(page, "Friday").click()
    await page.locator("[data-move]").click()
    await page.get_by_role("button", name="Home").click()
    await page.get_by_role("button", name="Play with friends").click()
    await page.get_by_role("button", name="Invite friends").click()
    [shared] = await told(page, "web_app_open_tg_link")
    host = await page.locator("[href$='/host.js']").get_attribute("href")
    await page.evaluate("async (host) => (await import(host)).closer()()", host)

    theirs = await browser.app("about:blank#" + url.partition("#")[2])
    await theirs.add_script_tag(content=HOST)
    await theirs.add_script_tag(path=script)
    await theirs.evaluate(
        """(path) => {
          const app = Telegram.WebApp;
          app.ready(), app.expand(), app.disableVerticalSwipes(), app.close();
          app.requestWriteAccess(), app.openTelegramLink(`https://t.me${path}`);
          app.BackButton.show().hide();
          app.HapticFeedback.selectionChanged().impactOccurred("medium");
          app.HapticFeedback.notificationOccurred("warning").notificationOccurred("error");
        }""",
        shared["path_full"],
    )
    ours, theirs = [{*map(str, await each.evaluate("told"))} for each in (page, theirs)]
    assert {said for said in theirs if "bottom_bar" not in said} == ours


async def test_sheets_stay_in_sight_on_a_phone_that_has_not_expanded(harness, browser):
    _, (olya, _) = await harness.prod(BUG, "")
    page = await hosted(browser, address(harness, olya))
    await page.locator(".seat.own").click()
    await page.locator(".sheet .listed button").click()
    await tell(page, "viewport_changed", height=380, is_state_stable=True, is_expanded=False)
    for part in (".sheet", ".zoom .card", ".zoom button"):
        box = await page.locator(part).bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= 380, part


async def test_the_back_button_follows_the_page_even_through_a_reload(harness, browser):
    _, (olya, _) = await harness.prod(BUG, "")
    page = await hosted(browser, address(harness, olya))

    async def shown():
        return [data["is_visible"] for data in await told(page, "web_app_setup_back_button")]

    await card(page, "Infra Bug").click()
    await page.evaluate("TelegramGameProxy.receiveEvent('back_button_pressed', null)")  # Desktop
    await card(page, "Infra Bug").click()
    assert await shown() == [False, True, False, True]
    await page.reload()
    await page.locator(".table").wait_for()
    assert await shown() == [False]


async def test_a_window_behind_another_stays_live_while_the_chat_calls(harness, browser):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    page = await hosted(browser, address(harness, taras))
    await page.locator(".table").wait_for()
    await page.evaluate(FOCUS, False)
    await harness.unwatched(taras)
    await harness.wait(31)

    await harness.play(olya, "skip")

    assert ways_to_move(taras) and not hand(taras).silent
    await expect(page.locator(".prompt")).to_contain_text("Your turn")
    await expect(page.get_by_role("alert")).to_have_text("")


@pytest.mark.parametrize(("platform", "watched"), [("android", True), ("tdesktop", False)])
async def test_only_a_phone_is_watched_without_the_focus(harness, browser, platform, watched):
    _, (olya, _) = await harness.prod("hotfix", "hotfix")
    url = address(harness, olya).replace("Platform=web", f"Platform={platform}")
    page = await hosted(browser, url, "document.hasFocus = () => false;")
    await page.get_by_role("button", name="Rules").click()
    await page.locator(".sheet section").first.wait_for()  # so all before it has been heard
    assert bool(await harness.uow().tx.watched(olya.id)) == watched


async def test_an_ended_table_gives_way_to_the_next_game(harness, browser):
    group, users = await harness.prod("friday_deploy", "", bugs=(2, 0), reputation=(0, 2))
    page = await hosted(browser, address(harness, users[1]))
    await page.locator(".table").wait_for()
    await harness.play(users[0], "p.friday_deploy")
    await page.locator(".final").wait_for()

    await harness.deal(group, users, "ducks")

    await expect(page.locator(".hand .of-ducks")).to_have_count(7)


async def test_a_bad_launch_is_told_what_to_do_in_its_language(harness, browser):
    _, (olya, _) = await harness.game()
    url, expired = harness.service.settings.app_url, address(harness, olya)
    forged = address(harness, olya).replace("%2522en%2522", "%2522uk%2522")
    harness.clock.now += DAY + 1
    for launch, words in (
        (url, "opens from Telegram"),
        (forged, "відкривається з Telegram"),
        (expired, "restart Telegram"),
    ):
        page = await hosted(browser, launch)
        await expect(page.locator("main")).to_contain_text(words)
    await page.get_by_role("button", name="Back to the chat").click()
    assert await told(page, "web_app_close") == [{}]


async def test_a_full_process_sends_its_player_to_the_chat(harness_with, browser, monkeypatch):
    monkeypatch.setattr("tgbot.support.open_files.limit", lambda: 0)
    full = await harness_with(app=True, redis_url=None)
    _, (olya, _) = await full.game()
    page = await hosted(browser, address(full, olya))
    await expect(page.locator("main")).to_contain_text("full right now. Play in your chat")
    assert await page.evaluate(FAULTS) == []


@pytest.mark.parametrize(
    ("language", "words"), [("uk", "застарий"), ("ru", "слишком старый"), ("de", "too old")]
)
async def test_an_old_web_view_is_told_to_play_in_the_chat(harness, browser, language, words):
    user = harness.telegram.add_user("Оля", language)
    url = harness.telegram.launch(user, harness.service.settings.app_url)
    page = await hosted(browser, url, "CSS.supports = () => false;")
    await expect(page.get_by_text(words)).to_be_in_viewport()
    await expect(page.locator("main")).to_have_count(0)


async def test_a_page_that_lacks_a_file_says_so(harness, browser):
    _, (olya, _) = await harness.game()
    page = await browser.tab()
    await page.route("**/felt.js", lambda route: route.abort())
    await page.goto(address(harness, olya))
    await expect(page.get_by_text("has not loaded")).to_be_in_viewport()


async def test_it_asks_once_for_write_access_and_only_of_one_who_has_not_given_it(harness, browser):
    (olya,), kim = await harness.people(1), harness.telegram.add_user("Kim", "en")
    for user, times in ((olya, 0), (kim, 1)):
        page = await hosted(
            browser, harness.telegram.launch(user, harness.service.settings.app_url)
        )
        await page.get_by_role("button", name="Play the computer").click()
        await page.locator(".asked").wait_for()
        assert len(await told(page, "web_app_request_write_access")) == times
