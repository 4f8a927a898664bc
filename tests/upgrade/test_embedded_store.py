"""A release's `store.sqlite` opens whole, with its uploaded deck, its buttons and its links."""

import shutil
import time
from contextlib import AsyncExitStack
from itertools import count
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from aiohttp import ClientSession

from tests.app_client import AppClient
from tests.tgbot.harness import hand, trophies
from tests.upgrade import snapshot
from tests.upgrade.conftest import LATIN
from tgbot.playground.world import BOT_ID
from tgbot.store.embedded.saving import saved_store


@pytest.fixture
async def store():
    """Before `harness_with`, so that it closes after the bot."""
    async with AsyncExitStack() as stack:
        yield lambda folder: stack.enter_async_context(saved_store(folder, BOT_ID))


@pytest.fixture(params=sorted(path.name for path in snapshot.SAMPLES.glob("store-*")))
async def bot(request, store, harness_with, tmp_path, monkeypatch):
    """Today's bot on that file. See `write_store_sample.py`."""
    sample = snapshot.read_sample(f"{request.param}/bot.json")
    shutil.copy(snapshot.SAMPLES / request.param / "store.sqlite", tmp_path)
    real_time, age = time.time, time.time() - sample["saved_at"]
    monkeypatch.setattr(time, "time", lambda: real_time() - age)  # keys expire by the real clock
    harness = await harness_with(store=await store(tmp_path), app=True, main_app=True)
    harness.clock.now = sample["time"]
    harness.telegram.update_ids = count(900_001)  # the store remembers the earlier ones
    members = snapshot.restore_chats(harness, sample)
    cast = {LATIN.get(name, name.lower()): member for name, member in members.items()}
    return SimpleNamespace(harness=harness, sample=sample, **cast)


async def test_every_key_is_there(bot):
    def unordered(keys):
        return {key: (kind, sorted(values)) for key, (kind, *values) in keys.items()}

    assert unordered((await snapshot.take(bot.harness))["keys"]) == unordered(bot.sample["keys"])


async def test_a_game_with_the_uploaded_deck_plays_on_to_its_end(bot):
    harness = bot.harness
    await harness.tap(bot.taras, hand(bot.taras).button("Answer for me"))
    assert "about to answer" in hand(bot.taras).text
    assert "із 2019 року" in (await harness.say(bot.olya, "/rules Синя ізолента", bot.office)).text
    await harness.tap(bot.taras, (await harness.say(bot.taras, "/settings")).button("Answer for"))

    await harness.play_out(bot.office, [bot.olya, bot.taras])

    top = await harness.say(bot.olya, "/top", bot.office)
    assert all(name in top.text for name in ("Оля", "Тарас", "Ірина", "Max"))


async def test_the_buttons_of_a_preview_work(bot):
    harness, preview = bot.harness, bot.olya.chat.find("for Office")
    await harness.tap(bot.olya, preview.buttons[0])
    assert "for Office" not in preview.text and preview.button("Apply")

    await harness.tap(bot.olya, preview.button("Try"))

    assert (await harness.table(bot.olya)).deck == (await harness.table(bot.taras)).deck
    assert "solo" in hand(bot.olya).text


async def test_skip_a_step_and_rematch_work(bot):
    harness = bot.harness
    await harness.tap(bot.sasha, hand(bot.sasha).button("Skip to the result"))
    assert "wins round 1" in hand(bot.sasha).text

    await harness.tap(bot.ira, hand(bot.ira).buttons[1])
    assert "You play" in hand(bot.ira).text and hand(bot.ira).button("Back")

    await harness.tap(bot.olya, (await harness.say(bot.olya, "/stop", bot.office)).button("Yes"))
    await harness.wait(3600)
    await harness.tap(bot.max, trophies(bot.office)[0].button("Rematch"))
    assert "1. Max 👑" in bot.office.last.text and "2 rounds" in bot.office.last.text


async def test_links_to_the_rules_and_the_sheet_work(bot):
    harness, links = bot.harness, bot.sample["links"]
    assert "Throw Bugs" in (await harness.follow(bot.stranger, links["rules"])).text
    assert (await harness.follow(bot.stranger, links["sheet"])).document.name == "Office.xlsx"


async def test_links_to_the_app_name_their_table(bot):
    harness, (_, from_group) = bot.harness, bot.office.last.buttons
    from_hand = hand(bot.taras).markup[0][0]["web_app"]["url"]
    url = harness.service.settings.app_url
    assert urlsplit(from_hand).path == urlsplit(url).path
    (table,) = {link.rpartition("=")[2] for link in (from_hand, from_group.url)}
    async with ClientSession() as http:
        app = await AppClient.open(http, url, harness.telegram, bot.taras, table)
        assert app.moves == ["accept"]
        await app.close()
