"""A result names the play that decided it, and in the group shows its card."""

import pytest

from tests.engine.ducks.positions import position
from tests.tgbot.decks.author import Author
from tests.tgbot.harness import trophies
from tgbot.chat.delivery import photo_cache
from tgbot.chat.delivery.sender import PICTURE_PATIENCE

AUDIT = "🟡 Оля plays “Audit”: Infra"


async def last_round(harness):
    return await harness.prod("audit infra_tool", "", "", bugs=(0, 2, 2), reputation=(2, 1, 0))


@pytest.mark.parametrize("photos", [True, False])
async def test_the_table_becomes_the_result_with_the_card_or_as_text(harness, photos):
    group, (olya, taras, _) = await last_round(harness)
    table, group.photos_allowed = group.last, photos

    await harness.play(olya, "p.audit.infra")

    _greeting, result, trophy = group.bot_messages
    assert result is table and bool(result.photo) == photos and not result.buttons
    assert not photos or result.photo.name == "card-audit.jpg"
    for message in (result, trophy, taras.chat.last):
        assert AUDIT in message.text and "1. Оля: ⭐3\n2. Тарас: ⭐1\n3. Ірина: ⭐0" in message.text
    assert "💀 Тарас, Ірина are out" in trophy.text and [trophy] == trophies(group)
    assert "You’re out" in taras.chat.last.text and "You play “Audit”" in olya.chat.last.text


async def test_an_attack_is_shown_by_its_last_bug(harness):
    group, (olya, taras) = await harness.prod("infra_bug", "", bugs=(0, 2))
    table = group.last
    await harness.play(olya, "attack.infra.1.x1")
    await harness.play(taras, "accept")
    assert "Оля attacks with “Backhoe”" in table.text and table.photo.name == "card-infra_bug_9.jpg"


@pytest.mark.parametrize(("hand", "side", "score"), [("r1", "green", "7"), ("r8 b8", "red", "−2")])
async def test_in_ducks_it_is_the_lifebuoy_won_or_lost(harness, hand, side, score):
    group, (olya, _) = await harness.game()
    table = group.last
    await harness.set_position(olya, position(hand, "y7 y8"))
    await harness.play(olya, "quack")
    assert table.photo.name == f"lifebuoy-{side}-1.jpg" and f"Оля: {score} points" in table.text


async def test_the_card_is_of_the_games_own_deck_when_the_operators_has_changed(
    harness_with, tmp_path
):
    Author(tmp_path).add_card()
    harness = await harness_with(deck_dir=tmp_path)
    decks = harness.service.core.decks
    group, (olya, _) = await harness.prod(
        "friday_deploy", "", bugs=(0, 2), deck=decks.current["prod"].deck
    )
    table, decks.current = group.last, {"prod": None}
    await harness.play(olya, "p.friday_deploy")
    assert table.photo


async def test_a_picture_that_cannot_be_drawn_costs_no_result(harness, logs, monkeypatch):
    group, (olya, *_) = await last_round(harness)
    monkeypatch.setattr(photo_cache, "draw", lambda *_: 1 / 0)
    await harness.play(olya, "p.audit.infra")
    assert AUDIT in group.bot_messages[1].text and trophies(group)
    assert [entry["event"] for entry in logs] == ["a picture cannot be drawn"]
    logs.clear()


async def test_a_result_does_not_wait_long_for_its_picture(harness, monkeypatch):
    group, (olya, *_) = await last_round(harness)

    async def slow(*_):
        harness.clock.now += PICTURE_PATIENCE / 2
        raise TimeoutError

    monkeypatch.setattr(photo_cache.PhotoCache, "_drawn", slow)
    await harness.play(olya, "p.audit.infra")
    assert AUDIT in group.bot_messages[1].text and not group.bot_messages[1].photo
