"""What the page makes of a move and of a result, and the screens around a game."""

import pytest
from playwright.async_api import expect

from tests.browser import FAULTS
from tests.engine.prod.position import DECK, Position
from tests.tgbot.miniapp import journeys
from tests.tgbot.miniapp.test_page import BUG, address, card

# Whether all of it is on the screen, and nothing lies over its middle.
IN_SIGHT = """(node) => {
  const box = node.getBoundingClientRect();
  const top = document.elementFromPoint(box.left + box.width / 2, box.bottom - 2);
  return node.scrollHeight <= node.clientHeight + 1 && node.parentNode.contains(top);
}"""
COUNT_NOTES = """window.notes = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };"""


async def test_every_screen_of_the_journey_fits_a_phone(harness_with, browser):
    harness = await harness_with(app=True, main_app=True)
    async for name, page in journeys.shown(harness, browser, "uk"):
        assert await page.evaluate(FAULTS) == [], name
        for own in await page.locator(".standings .own").all():
            assert await own.evaluate(IN_SIGHT), name
    await expect(page.locator(".more-below")).to_be_hidden()

    await page.set_viewport_size({"width": 360, "height": 520})

    await expect(page.locator(".more-below")).to_be_visible()
    assert await page.locator(".standings .own").evaluate(IN_SIGHT)


async def test_every_screen_of_a_night_fits_a_phone(harness, browser):
    async for name, page in journeys.night(harness, browser, "uk"):
        assert await page.evaluate(FAULTS) == [], name
    assert await page.locator(".company .own").evaluate(IN_SIGHT)


async def test_every_screen_of_a_slow_game_fits_a_phone(harness, browser):
    async for name, page in journeys.slow(harness, browser, "uk", timezone_id="Asia/Tokyo"):
        assert await page.evaluate(FAULTS) == [], name
    zones = [(await harness.uow().person(user)).zone for user in harness.telegram.world.users]
    assert zones.count("Asia/Tokyo") == 1


@pytest.mark.parametrize("seats", [3, 8])
async def test_what_any_card_does_to_the_viewer_is_shown_first_and_whole(harness, browser, seats):
    users = [harness.telegram.add_user(name, "ru") for name in journeys.LONG_NAMES[:seats]]
    for user in users:
        await harness.say(user, "/start")
    await harness.say(users[1], "/lang ru")
    await harness.deal(await harness.group(users), users, "prod")
    page, touched = await browser.app(address(harness, users[1])), set()
    mine = "backend_bug frontend_bug security_tool infra_tool backend_tool frontend_tool"
    for kind in (*DECK.features, *DECK.chaos):
        harness.clock.now += 1
        hands = [kind, mine, *["security_bug"] * (seats - 2)]
        start = Position(
            *hands, bugs=(1, 1), discard="infra_tool", reputation=(0, 1, *[0] * (seats - 2))
        )
        await harness.set_position(users[0], start.state)
        plays = sorted(code for code in start.moves(0) if code.startswith(f"p.{kind}"))
        await harness.play_unseen(users[0], plays[0])
        match = await harness.match(users[0])
        await page.locator(f"[data-decision='{match.decision.number}']").wait_for()
        events = next(match.play.log.newest_first(1)).events
        if any(1 in (event.seat, event.target) for event in events):
            touched.add(kind)
            await expect(page.locator(".news p").first).to_have_class("outcome")
            await expect(page.locator(".outcome small")).to_have_count(0)  # it is this card's
            assert await page.locator(".outcome").evaluate(IN_SIGHT), kind
        assert await page.evaluate(FAULTS) == [], kind
    assert touched >= {*DECK.chaos, "git_blame", "headhunter", "meeting", "code_review"}


async def test_an_outcome_outlasts_later_moves_and_a_lesson_stands_beside_it(harness, browser):
    _, users = await harness.prod("friday_deploy", "", "")
    page = await browser.app(address(harness, users[2]))
    await page.locator(".table").wait_for()
    await harness.play(users[0], "p.friday_deploy")
    await harness.play(users[1], "skip")

    await expect(page.locator(".news .rest")).to_contain_text("Тарас skips")
    await expect(page.locator(".outcome")).to_contain_text("Bug (1/3)Friday Deploy")
    await expect(page.locator(".tip")).to_be_visible()
    await page.locator(".outcome").click()
    await expect(page.locator(".sheet")).to_contain_text("Оля plays “Friday Deploy”")


async def test_the_offer_of_automatic_answers_is_not_among_the_moves(harness, browser):
    _, users = await harness.prod(BUG, "", "")
    await harness.play(users[0], "attack.infra.1.x1")
    page = await browser.app(address(harness, users[2]))
    await expect(page.locator(".tip [data-offer]")).to_be_visible()
    await expect(page.locator(".actions button")).to_have_text(["Pass"])
    await expect(page.locator(".news")).to_contain_text("Оля attacks")


async def test_a_played_card_shows_its_joke_and_holds_nobody_up(harness, browser):
    _, (olya, taras) = await harness.prod("hotfix", BUG, bugs=(1, 0))
    page = await browser.app(address(harness, taras), reduced_motion="no-preference")
    await page.locator(".table").wait_for()
    await harness.play(olya, "p.hotfix")
    await expect(page.locator(".showing .quip")).to_contain_text("temporary, remove in 2014")

    await card(page, "Infra Bug").click()

    assert not await page.locator(".showing").count()
    await expect(page.locator(".seat.lit")).to_have_count(1)


@pytest.mark.parametrize(
    ("game", "move", "moment"),
    [("prod", "p.friday_deploy", "Your prod is down!"), ("ducks", "quack", "Оля is wrong")],
)
async def test_a_round_ends_with_its_scene_and_then_its_result(
    harness, browser, game, move, moment
):
    _, (olya, taras) = await (
        harness.prod("friday_deploy", "", bugs=(0, 2)) if game == "prod" else harness.game()
    )
    page = await browser.tab(reduced_motion="no-preference")
    await page.clock.install()
    await page.goto(address(harness, taras))
    await page.locator(".table").wait_for()
    await harness.play(olya, move)
    await expect(page.locator(".moment")).to_contain_text(moment)
    assert not await page.locator(".result").count()
    await page.clock.run_for(3000)
    await page.locator(".result").wait_for()


async def test_a_result_does_not_close_under_the_rules(harness, browser):
    _, (olya, taras) = await harness.game()
    page = await browser.tab(reduced_motion="reduce")
    await page.clock.install()
    await page.goto(address(harness, taras))
    await page.get_by_role("button", name="Rules").click()
    await harness.play(olya, "quack")
    await page.locator(".result").wait_for()

    async def let_time_pass():
        for _ in range(4):  # in steps, so that the socket is heard from
            await page.clock.run_for(3000)

    await let_time_pass()
    await page.keyboard.press("Escape")
    await expect(page.locator(".result")).to_be_visible()
    await let_time_pass()
    await expect(page.locator(".result")).to_have_count(0)


async def test_only_a_winner_gets_a_trophy_and_home_forgets_an_end_once_seen(harness, browser):
    _, users = await harness.prod("friday_deploy", "", bugs=(0, 2), reputation=(2, 0))
    await harness.play(users[0], "p.friday_deploy")
    for user, verdict, trophies in zip(users, ("You win!", "Place 2 of 2"), (1, 0), strict=True):
        page = await browser.app(harness.telegram.launch(user, harness.service.settings.app_url))
        await page.locator(".link").click()
        await expect(page.locator(".verdict")).to_have_text(verdict)
        await expect(page.locator(".trophy")).to_have_count(trophies)
        await page.get_by_role("button", name="Home").click()
        await page.locator(".home").wait_for()
        await expect(page.locator(".link")).to_have_count(0)


async def test_sound_and_reactions_can_be_muted_for_good(harness, connect, browser):
    _, (olya, taras) = await harness.prod("", "")
    page, rival = await browser.tab(reduced_motion="reduce"), await connect(taras)
    await page.add_init_script(COUNT_NOTES)
    await page.goto(address(harness, olya))

    async def hears_and_sees():
        await page.locator("[data-move=skip]").click()
        await rival.until(lambda: rival.scene["asked"])
        await rival.send("react", what=0)
        await rival.here()
        await rival.move("skip")
        await expect(page.locator(".news")).to_contain_text("Тарас skips")
        return await page.evaluate("notes") > 0, await page.locator(".reaction").count()

    assert await hears_and_sees() == (True, 1)
    await page.get_by_role("button", name="Menu").click()
    for name in ("Sound and vibration", "Show reactions"):
        await page.get_by_role("button", name=name).click()
    await page.evaluate("sessionStorage.clear()")
    await page.reload()
    assert await hears_and_sees() == (False, 0)


@pytest.mark.parametrize("game", ["Prod Down", "Ducks"])
async def test_a_newcomer_wins_the_guided_round_by_tapping_what_is_marked(harness, browser, game):
    (olya,) = await harness.people(1)
    page = await browser.app(harness.telegram.launch(olya, harness.service.settings.app_url))
    await page.get_by_role("button", name=game).click()
    await page.get_by_role("button", name="Learn in two minutes").click()
    await page.locator(".table").wait_for()
    began = harness.clock.now
    while await harness.table(olya):
        harness.clock.now += 0.2
        assert harness.clock.now - began < 180
        match = await harness.match(olya)
        if 0 not in match.waiting:
            await harness.wait(1.5)
            continue
        asked = page.locator(f".asked[data-decision='{match.decision.number}']")
        await expect(asked.locator(".tip")).to_be_visible()
        assert await page.evaluate(FAULTS) == []
        while not await (marked := asked.locator(".hinted").first).get_attribute("data-move"):
            await marked.click()
        await marked.click()
        await asked.wait_for(state="detached")
    await expect(page.locator(".final.won")).to_contain_text("Now you know how to play")
