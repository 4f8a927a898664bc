"""The page in a browser, against the bot on a fake clock."""

import re

import pytest
from playwright.async_api import expect

from tests.browser import FAULTS, PHONE
from tests.tgbot.harness import hand, ways_to_move
from tests.tgbot.miniapp import gallery

BUG = "infra_bug"
# Notes the path of each card that takes to the air.
AIR = """window.flown = [];
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    const frames = node.getAnimations()[0].effect.getKeyframes();
    const spots = frames.map(({ transform }) => {
      const [x, y] = transform.match(/[\\d.]+/g).map(Number);
      return document.elementsFromPoint(x, y).find((each) => each.dataset.spot).dataset.spot;
    });
    flown.push([node.querySelector(".title").textContent, ...new Set(spots)].join(" "));
  }
}).observe(document.querySelector("#air"), { childList: true });"""


def address(harness, user):
    """Where the button of the user's hand leads."""
    return harness.telegram.launch(user, next(b.app for b in hand(user).buttons if b.app))


def card(page, name):
    return page.locator(".hand").get_by_role("button", name=name)


def seat(page, name):
    return page.locator(".ring").get_by_role("button", name=name).first


async def codes(harness, user):
    return [code for _, code in await harness.moves(user)]


@pytest.mark.parametrize(
    ("game", "seats", "locale"), [("prod", 8, "ru"), ("prod", 2, "uk"), ("ducks", 5, "uk")]
)
async def test_every_kind_of_decision_fits_a_phone(harness, browser, game, seats, locale):
    options = {"viewport": PHONE}
    async for name, page in gallery.shown(harness, browser, game, seats, locale, **options):
        assert await page.evaluate(FAULTS) == [], name


async def test_an_attack_is_two_taps_and_an_answer_one(harness, browser):
    _, users = await harness.prod(f"{BUG} backend_tool", "security_tool infra_tool", "security_bug")
    olya, taras, iryna = [await browser.app(address(harness, user)) for user in users]

    await card(olya, "Backend Tool").click()
    await expect(olya.locator(".prompt")).to_contain_text("This card is for defence")
    await card(olya, "Infra Bug").click()
    await expect(olya.locator(".seat.lit")).to_have_count(2)
    await seat(olya, "Тарас").click()
    await card(iryna, "Security Bug").click()
    await card(taras, "Infra Tool").click()

    await expect(olya.locator(".news")).to_contain_text("Тарас clears Infra")
    assert await codes(harness, users[0]) == ["attack.infra.1.x1", "throw.security", "tool.infra"]
    await olya.get_by_role("button", name="History").click()
    await expect(olya.locator(".sheet")).to_contain_text("You attack Тарас")
    await card(taras, "Security Tool").click()
    await expect(olya.locator(".sheet")).to_contain_text("Тарас clears Security")


async def test_a_double_tap_makes_one_move(harness_with, browser):
    harness = await harness_with(app=True, user_rate_limit=100)
    _, (olya, taras) = await harness.prod(f"{BUG} {BUG}", "")
    await harness.wait(1)
    await harness.play(olya, "attack.infra.1.x2")
    page = await browser.app(address(harness, taras))
    accept = page.locator("[data-move=accept]:not([aria-disabled])")
    tap_again = """async () => {
      const shown = document.querySelector(".table").dataset.decision;
      document.querySelector("[data-move=accept]").click();
      document.querySelector("[data-move=accept]").click();
      await new Promise((done) => new MutationObserver(() => {
        const changed = document.querySelector(".table").dataset.decision !== shown;
        if (changed) setTimeout(done, 30);
      }).observe(document.body, { subtree: true, attributes: true }));
      document.querySelector("[data-move=accept]").click();
    }"""
    await accept.wait_for()
    await page.evaluate(tap_again)
    await accept.wait_for()
    assert await codes(harness, olya) == ["attack.infra.1.x2", "accept"]


async def test_it_is_played_by_keyboard_alone(harness, browser):
    _, (olya, taras) = await harness.prod(f"{BUG} hotfix", "")
    page = await browser.app(address(harness, olya))
    await page.locator(".asked").wait_for()

    async def press(target):
        for _ in range(20):
            if await target.evaluate("(node) => node === document.activeElement"):
                return await page.keyboard.press("Enter")
            await page.keyboard.press("Tab")
        raise AssertionError("Tab does not reach it")

    await press(seat(page, "Оля"))
    await press(page.locator(".sheet").get_by_role("button", name="Hotfix"))
    await expect(page.locator(".zoom")).to_contain_text("temporary, remove in 2014")
    for layer in (".zoom", ".sheet"):
        await page.keyboard.press("Escape")
        await expect(page.locator(layer)).to_have_count(0)
    await press(card(page, "Infra Bug"))
    await press(seat(page, "Тарас"))
    await expect(page.locator(".seat.attacked")).to_contain_text("Тарас")
    assert await codes(harness, taras) == ["attack.infra.1.x1"]


async def test_holding_a_card_reads_it_and_does_not_play_it(harness, browser):
    _, (olya, taras) = await harness.prod(BUG, "infra_tool")
    await harness.play(olya, "attack.infra.1.x1")
    page = await browser.app(address(harness, taras))
    await card(page, "Infra Tool").hover()
    await page.mouse.down()
    await page.locator(".zoom").wait_for()
    await page.mouse.up()
    await expect(page.locator(".zoom")).to_be_visible()
    assert await codes(harness, olya) == ["attack.infra.1.x1"]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_others_moves_fly_in_order_unless_motion_is_reduced(harness, browser, motion):
    _, users = await harness.prod(BUG, "", "security_bug", "")
    page = await browser.app(address(harness, users[3]), reduced_motion=motion)
    await page.locator(".table").wait_for()
    await page.evaluate(AIR)

    for at, code in ((0, "attack.infra.1.x1"), (2, "throw.security"), (1, "accept")):
        await harness.play(users[at], code)

    await expect(seat(page, "Тарас")).to_have_accessible_name(re.compile("Table Bugs: 1 of 3"))
    flights = ["Infra seat:0 seat:1 stack", "Security seat:2 stack", "Infra stack seat:1"]
    assert await page.evaluate("flown") == (flights if motion != "reduce" else [])


async def test_a_move_does_not_wait_for_an_animation(harness, browser):
    _, (olya, taras) = await harness.prod(BUG, "infra_tool")
    page = await browser.app(address(harness, taras), reduced_motion="no-preference")
    await page.locator(".table").wait_for()
    await page.evaluate(  # so that no card ever lands
        """() => {
          const { animate } = Element.prototype;
          Element.prototype.animate = function (frames) { return animate.call(this, frames, 1e9); };
        }"""
    )
    await harness.play(olya, "attack.infra.1.x1")
    await card(page, "Infra Tool").locator("visible=true").and_(page.locator(".lit")).click()
    await expect(page.locator(".prompt")).to_contain_text("Your turn")


async def test_a_rounds_end_shows_all_hands_once(harness, browser):
    _, (olya, taras) = await harness.game("ducks")
    page = await browser.app(address(harness, taras))
    await page.locator(".table").wait_for()
    await harness.play(olya, "quack")
    await expect(page.locator(".result")).to_contain_text("Оля quacks in vain")
    await expect(page.locator(".result .shown .card")).to_have_count(14)
    await page.get_by_role("button", name="Play on").click()
    await page.reload()
    await page.locator(".table").wait_for()
    await expect(page.locator(".result")).to_have_count(0)


async def test_people_who_share_a_tab_each_get_their_lesson(harness, browser):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    page = await browser.app(address(harness, olya))
    lesson = await page.locator(".tip p").text_content()
    await page.locator("[data-move=skip]").click()
    await page.locator(".asked").wait_for(state="detached")

    await page.goto("about:blank")
    await page.goto(address(harness, taras))

    await expect(page.locator(".tip p")).to_have_text(lesson)


async def test_the_hint_leads_tap_by_tap_to_the_computers_move(harness, browser):
    (olya,) = await harness.people(1)
    page = await browser.app(harness.telegram.launch(olya, harness.service.settings.app_url))
    await page.get_by_role("button", name="Ducks").click()
    assert await page.evaluate(FAULTS) == []
    await page.get_by_text("Options").click()
    await page.get_by_role("button", name="More rivals").click()
    await page.get_by_role("button", name="Play the computer").click()
    await expect(page.locator(".seat")).to_have_count(4)
    match = await harness.match(olya)

    await page.get_by_role("button", name="Hint").click()
    await page.locator(".hinted").first.wait_for()
    assert not await page.locator(".tip i").count() and await page.locator(".tip").text_content()
    while not await (hinted := page.locator(".hinted").first).get_attribute("data-move"):
        await hinted.click()
    await hinted.click()

    await page.locator(".asked").wait_for(state="detached")
    assert await codes(harness, olya) == [match.game.computer_move(match.view(0)).code]


async def test_a_hidden_page_hands_over_to_the_chat_and_comes_back(harness, browser):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    page = await browser.app(address(harness, taras))
    await page.locator(".table").wait_for()
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    await page.evaluate(hide, True)
    await harness.unwatched(taras)
    await harness.play(olya, "skip")
    assert ways_to_move(taras)
    await expect(page.get_by_role("alert")).to_have_text("Reconnecting…")

    await page.evaluate(hide, False)
    await expect(page.locator(".prompt")).to_contain_text("Your turn")
    await expect(page.get_by_role("alert")).to_have_text("")


async def test_a_page_of_an_older_release_reloads_itself(harness, browser):
    _, (olya, _) = await harness.game()
    page = await browser.tab()
    await page.add_init_script(
        """sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
        const { send } = WebSocket.prototype;
        if (sessionStorage.loads === "1") {
          WebSocket.prototype.send = function (frame) {
            send.call(this, JSON.stringify({ ...JSON.parse(frame), release: "01d" }));
          };
        }"""
    )
    await page.goto(address(harness, olya), wait_until="commit")
    await page.locator(".table").wait_for()
    assert await page.evaluate("sessionStorage.loads") == "2"


async def test_names_stay_text(harness, browser):
    names = ["<b>x</b>", "<img src=x>&lt;"]
    users = [harness.telegram.add_user(name, "en") for name in names]
    for user in users:
        await harness.say(user, "/start")
    await harness.deal(await harness.group(users, "<i>club"), users, "ducks")
    page = await browser.app(address(harness, users[1]))
    await expect(page.locator(".prompt")).to_contain_text("<b>x<∕b> to move")
    await expect(page.locator(".seat.own")).to_contain_text(names[1])
    await expect(page.locator(".heading")).to_contain_text("<i>club")
    await harness.play(users[0], "quack")
    await expect(page.locator(".standings")).to_contain_text(names[1])
    assert await page.locator("img").count() == 0
