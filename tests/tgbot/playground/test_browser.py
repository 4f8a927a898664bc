"""A new user starts `stolyk run` with no token, and plays in the page."""

import random

import pytest
from playwright.async_api import expect

from tests.replicas import PATIENCE, Replica

OLYA, TARAS = 1001, 1002
UNPACED = dict.fromkeys(
    ("private_chat_interval", "group_chat_interval", "user_rate_limit", "computer_delay"), 0
)

# Moves and steps toward one. Back ends in a colon, and a look has no decision between two.
WAYS = (
    ":is([data-callback^='m:'], [data-callback^='u:'])"
    ":not([data-callback$=':'], [data-callback*='::'])"
)
BOT_TEXTS = "[data-from=bot] [data-text]"

# What a person looks for: the winner, or else a phone that asks for something.
LOOK = f"""([results, phones]) => {{
  const texts = [...document.querySelectorAll(`${{results}} {BOT_TEXTS}`)];
  if (texts.some((text) => text.textContent.startsWith("🏆"))) return {{ over: true }};
  for (const phone of phones) {{
    const keys = [...document.querySelectorAll(`${{phone}} {WAYS}`)];
    if (keys.length) return {{ phone, ways: keys.map((key) => key.dataset.callback) }};
  }}
}}"""


def private(player):
    return f"[data-player='{player}']"


@pytest.fixture
async def playground_page(page, tmp_path):
    with Replica(tmp_path, UNPACED | {"webhook_url": None, "turn_seconds": 0}) as process:
        await process.healthy()
        page.set_default_timeout(PATIENCE * 1000)
        await page.goto(process.url)
        yield page
    assert '"level": "error"' not in process.log


async def play_out(page, results, players):
    chance = random.Random(7)
    phones = [private(player) for player in players]
    while True:
        seen = await (await page.wait_for_function(LOOK, arg=[results, phones])).json_value()
        if "over" in seen:
            return
        await tap(page, seen["phone"], chance.choice(seen["ways"]))


async def tap(page, phone, data):
    """Found and pressed in one step, since a repaint may take the button away at any time."""
    key = f"{phone} [data-callback='{data}']"
    await page.evaluate("(key) => document.querySelector(key)?.click()", key)
    await page.wait_for_function("(key) => !document.querySelector(key)", arg=key)


async def expect_a_winner(chat):
    await expect(chat.locator(BOT_TEXTS).filter(has_text="🏆")).to_have_count(1)


async def test_two_newcomers_play_ducks_in_the_group(playground_page):
    page = playground_page
    group = page.locator("[data-chat=group]")

    def lobby(action):
        return group.locator(f"[data-callback^='l:'][data-callback*=':{action}:']").first

    await group.locator("[data-callback=p]").click()
    await page.locator(f"{private(OLYA)} [data-start=invited]").click()
    await page.locator(f"{private(OLYA)} [data-from=bot]").first.wait_for()
    await expect(group.locator("[data-url*='?startapp=']")).to_be_visible()
    await lobby("menu:options").click()
    for choice in (lobby("game:ducks"), lobby("length")):
        await choice.click()
        await choice.filter(has_text="✓").wait_for()
    await group.locator(f"[data-actor='{TARAS}']").click()
    await lobby("join").click()
    await page.locator(f"{private(TARAS)} [data-start=invited]").click()
    await page.locator(f"{private(TARAS)} [data-from=bot]").first.wait_for()
    await lobby("menu:").click()  # Back
    await lobby("start").click()

    await play_out(page, "[data-chat=group]", [OLYA, TARAS])

    await expect_a_winner(group)


async def test_a_shared_invitation_seats_a_friend(playground_page):
    page = playground_page
    group, olya = page.locator("[data-chat=group]"), page.locator(private(OLYA))
    await olya.locator("[data-start]").click()
    await olya.locator("[data-callback=i]").click()
    await olya.get_by_text("📤").click()

    await group.locator(f"[data-actor='{TARAS}']").click()
    await group.locator("[data-url*='start=i_']").click()
    await page.locator(f"{private(TARAS)} [data-start=invited]").click()

    await expect(olya.locator(BOT_TEXTS).last).to_contain_text("2. Тарас")


@pytest.mark.parametrize("game", ["prod", "ducks"])
async def test_a_newcomer_finishes_a_solo_game(playground_page, game):
    chat = playground_page.locator(private(OLYA))
    await chat.locator("[data-start]").click()
    await chat.locator("[data-callback='s::0']").click()
    await chat.locator(f"[data-callback^='s:{game}:']").first.click()

    await play_out(playground_page, private(OLYA), [OLYA])

    await expect_a_winner(chat)


async def test_the_app_opens_in_a_players_phone_with_no_set_up(playground_page):
    phone = playground_page.locator(private(OLYA))
    app = phone.frame_locator("iframe")
    await phone.locator("[data-start]").click()
    await phone.locator(".composer [data-app]").click()
    await app.get_by_role("button", name="Качки").click()
    await app.get_by_role("button", name="Грати з комп’ютером").click()
    await expect(app.locator(".hand button")).to_have_count(7)

    await phone.locator("[data-app-close]").click()
    await phone.locator(".keyboard [data-app]").click()
    await expect(app.locator(".asked .hand button")).to_have_count(7)


async def test_one_deals_in_the_app_and_another_watches_and_reacts(playground_page):
    page = playground_page
    group, host, fan = (
        page.locator("[data-chat=group]"),
        *map(page.locator, map(private, (OLYA, TARAS))),
    )
    playing, watching = (phone.frame_locator("iframe") for phone in (host, fan))
    await group.locator("[data-callback=p]").click()
    await host.locator("[data-start=invited]").click()
    await group.locator("[data-url*='?startapp=']").click()
    await playing.get_by_role("button", name="Легкий").click()
    await playing.locator("footer .primary", has_text="Роздати").click()
    await group.locator("[data-callback^='W:']").wait_for()

    await group.locator(f"[data-actor='{TARAS}']").click()
    await group.locator("[data-url*='?startapp=']").click()
    await fan.get_by_role("button", name="Дозволити").click()
    await watching.get_by_role("button", name="Надіслати реакцію").click()
    await watching.get_by_role("button", name="Вогонь").click()

    await expect(playing.locator(".reaction")).to_have_text("👀🔥")
    await expect(playing.locator(".crowd")).to_have_text("👀 1")
    await expect(watching.locator(".hand")).to_have_count(0)
