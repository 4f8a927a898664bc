"""A group's own cards, in the app and in the chat beside it."""

import pytest
from playwright.async_api import expect

from tests.browser import FAULTS, PHONE
from tests.engine.prod.position import Position
from tests.tgbot.chat.test_deck import in_this_process, open_office
from tests.tgbot.harness import trophies
from tests.tgbot.miniapp.test_page import address


@pytest.mark.parametrize("who", ["you", "everyone"])
async def test_the_last_reputation_ends_the_game_in_mid_round(harness, monkeypatch, browser, who):
    in_this_process(harness, monkeypatch)
    await (office := await open_office(harness)).ask()
    olya, group = office.admin, office.group
    sheet = f"Type,Name,Copies,Who,What\nFeature,Raise,2,{who},gains Reputation\n"
    await harness.tap(olya, (await office.send(sheet)).button("Apply"))
    await harness.deal(group, office.users, "prod")
    deck = (await harness.match(olya)).edition.deck
    position = Position("raise", "infra_bug", deck=deck, reputation=(2, 2))
    await harness.set_position(olya, position.state)
    page = await browser.app(address(harness, olya), viewport=PHONE)

    await harness.play(olya, "p.raise")

    await expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    assert await page.evaluate(FAULTS) == []

    (trophy,) = trophies(group)
    assert "Reputation: +1" in trophy.text and ("1. Тарас" in trophy.text) == (who == "everyone")
