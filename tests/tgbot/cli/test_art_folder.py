"""Pictures in a deck folder, from the commands to the bot."""

import pytest

from tests.tgbot.cli.test_deck import OFFICE, run
from tests.tgbot.decks.author import Author
from tests.tgbot.decks.photos import BLUE, plain, shows
from tgbot import pictures
from tgbot.chat.delivery import photo_cache
from tgbot.cli import deck
from tgbot.games import GAMES


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path / "mine", exported=False)


def card(author, name):
    edition = deck.illustrated(author.folder)["prod"]
    return pictures.draw(GAMES["prod"], edition, f"card-{name}", "en", "JPEG")


@pytest.mark.parametrize(
    ("name", "kind"),
    [("senior_dev.png", "PNG"), ("SENIOR_DEV.JPG", "JPEG"), ("Senior Dev.webp", "WEBP")],
)
def test_a_folder_needs_nothing_but_a_picture(author, name, kind):
    author.write(f"prod/art/{name}", plain(kind=kind))
    for clutter in (".DS_Store", "._senior_dev.png", "Thumbs.db", "senior_dev.psd"):
        author.write(f"prod/art/{clutter}", b"?")
    assert run("check", author.folder).exit_code == 0
    assert shows(card(author, "senior_dev")) and not shows(card(author, "coffee"))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("prod/art/cofee.png", plain(), "did you mean coffee.png?"),
        ("prod/art/coffee.png", plain()[:50], "damaged"),
        ("prod/art/coffee.heic", b"?", "save it as .png, .jpg or .webp"),
        ("prod/art/senior_dev.webp", plain(kind="WEBP"), "another picture"),
        ("prod/coffee.png", plain(), "read only from"),
        ("art/coffee.png", plain(), "read only from"),
        ("ducks/art/quack.png", plain(), "not used"),
    ],
    ids=range(7),
)
def test_a_picture_that_is_not_used_is_named_and_spoils_nothing(author, name, content, cause):
    author.write("prod/art/senior_dev.png", plain())
    author.write(name, content)
    checked = run("check", author.folder)
    (line,) = checked.stderr.splitlines()
    assert checked.exit_code == 1 and line.startswith(str(author.folder / name)) and cause in line
    assert [*deck.illustrated(author.folder)["prod"].art] == ["senior_dev"]


def test_an_import_keeps_pictures_and_names_those_that_lose_their_card(author):
    author.write("cards.csv", "Type,Name,Copies,What\nFeature,Pizza,2,freeze\n")
    author.write("prod/art/pizza.png", plain())
    for _ in range(2):
        assert run("import", author.folder / "cards.csv", author.folder).exit_code == 0
    assert shows(card(author, "pizza"))

    imported = run("import", OFFICE, author.folder)
    assert imported.exit_code == 0 and "pizza.png: no card" in imported.stdout
    assert (author.folder / "prod/art/pizza.png").exists()


async def test_the_bot_shows_them_and_a_running_game_keeps_its_own(
    author, harness_with, monkeypatch, logs
):
    monkeypatch.setattr(photo_cache, "draw", pictures.draw)
    author.write("prod/art/coffee.png", plain())
    author.write("prod/art/senior_dev.png", b"broken")
    before = await harness_with(deck_dir=author.folder, art_store_mb=0)
    assert "senior_dev.png" in str([entry for entry in logs if entry["log_level"] == "warning"])
    _, (olya, _) = await before.game("prod")
    assert shows((await before.say(olya, "/rules coffee")).photo.content)

    author.write("prod/art/coffee.png", plain(BLUE))
    after = await harness_with(deck_dir=author.folder, store=before.store)
    registry = after.service.core.decks
    played = await registry.stored((await before.table(olya)).play.deck)
    assert played.art != registry.current["prod"].art
    assert shows(*(await registry.art.images(played.art.values())).values())
