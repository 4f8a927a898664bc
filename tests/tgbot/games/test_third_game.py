"""A new game is one GameSpec and its texts. Nothing in `tgbot` knows of this one."""

import shutil
from importlib.resources import files

import pytest

from engine.record import Record, replay
from tests.tgbot.games import lowball
from tests.tgbot.harness import lobby_button
from tgbot.games import GAMES
from tgbot.support import i18n


@pytest.fixture
def _lowball_texts(tmp_path, monkeypatch):
    """As if `lowball.ftl` lay in each folder of `locales/`."""

    def forget_texts():
        i18n._catalog.cache_clear()
        i18n.translator_for.cache_clear()

    for locale in i18n.LOCALES:
        shutil.copytree(files("locales") / locale, tmp_path / locale)
        shutil.copy(files(lowball) / "lowball.ftl", tmp_path / locale)
    monkeypatch.setattr(i18n, "files", lambda _: tmp_path)
    forget_texts()
    yield
    forget_texts()


@pytest.fixture
async def harness(harness_with, _lowball_texts):
    return await harness_with(games={**GAMES, "lowball": lowball.SPEC})


async def test_it_is_played_to_its_trophy_and_counted(harness):
    olya, _ = users = await harness.people(2)
    group = await harness.group(users)
    assert "Lay the lowest card." in group.last.text
    lobby = await harness.lobby(group, users, "prod")
    await harness.choose(olya, lobby, "Options", "Lowball")
    for action in ("addbot", "start"):
        await harness.tap(olya, lobby_button(lobby, action))

    trophy = await harness.play_out(group, users)

    assert trophy.text.startswith("🏆 Lowest of all:")
    assert sum("takes the round" in message.text for message in group.bot_messages) == 3
    for command in ("/stats", "/top", "/settings"):
        assert "🎱 Lowball" in (await harness.say(olya, command, group)).text
    await harness.tap(olya, trophy.button("record"))
    record = Record.model_validate_json(olya.chat.last.document.content)
    assert len(list(replay(lowball.SPEC.game, record))) == 1 + 3 * 3


async def test_it_is_played_alone_with_a_hint(harness):
    (olya,) = await harness.people(1)
    await harness.say(olya, "/play lowball quick")
    hint = await harness.tap(olya, olya.chat.button("Hint"))
    assert hint.text.endswith(f"“{olya.chat.last.buttons[0].label}”")
    assert await harness.play_out(olya.chat, [olya])


async def test_it_has_rules(harness):
    (olya,) = await harness.people(1)
    page = await harness.say(olya, "/rules")
    await harness.tap(olya, page.button("Lowball"))
    assert "the lowest takes the round" in page.text
    assert (await harness.say(olya, "/rules numbers")).text == "The deck has 8 cards."
