from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from typing import NamedTuple

import pytest
from PIL import Image, ImageColor

from engine.ducks.cards import VALUE
from engine.prod.effects import EFFECTS
from tests.tgbot.decks.author import GAMES, Author, wordiest
from tgbot import pictures
from tgbot.decks import load_editions
from tgbot.games import GAMES as SPECS
from tgbot.games.ducks.pictures import cards as ducks
from tgbot.games.prod.pictures.icons import icon_of
from tgbot.narration.article import pictures_in
from tgbot.pictures import canvas
from tgbot.pictures.canvas import SCALE, Box, Canvas, Surface
from tgbot.pictures.lettering import BOLD, ICONS, ITALIC, PLAIN, fitted, glyph, has_glyph
from tgbot.support.i18n import LOCALES

EDITIONS = load_editions(GAMES, None)


def draw(edition, name, locale):
    return pictures.draw(SPECS[edition.game.id], edition, name, locale)


class Pen:
    """Notes where letters would land, and paints nothing: hundreds of pictures take seconds."""

    def __init__(self):
        self.lines = []

    def text(self, at, text, _colour, font, anchor):
        left, top, right, bottom = font.getbbox(text, anchor=anchor)
        edges = (at[0] + left, at[1] + top, at[0] + right, at[1] + bottom)
        self.lines.append((text, font.size / SCALE, Box(*(edge / SCALE for edge in edges))))


class Written(NamedTuple):
    text: str
    box: Box
    lines: list


@pytest.fixture
def written(monkeypatch):
    """Every text that is written, with the lines that it was set in."""
    texts, write = [], Canvas.write.__wrapped__

    def noted(self, text, box, *style):
        assert inside(box, self.box)
        self._pen = Pen()
        write(self, text, box, *style)
        texts.append(Written(text, box, list(self._pen.lines)))

    monkeypatch.setattr(Canvas, "write", noted)
    monkeypatch.setattr(Surface, "encoded", lambda *_: None)
    return texts


def inside(inner, outer):
    return (
        outer.left <= inner.left <= inner.right <= outer.right
        and outer.top <= inner.top <= inner.bottom <= outer.bottom
    )


def assert_whole_and_inside(texts, smallest):
    assert texts
    for text, box, lines in texts:
        # A letter without a glyph would be missing from the lines.
        assert "".join("".join(line for line, _, _ in lines).split()) == "".join(text.split())
        assert all(inside(ink, box) and size >= smallest for _, size, ink in lines), text


@pytest.mark.parametrize("locale", LOCALES)
def test_every_text_is_whole_legible_and_inside_its_box(written, locale):
    for game, edition in EDITIONS.items():
        for name in pictures_in(
            SPECS[game].screens.articles(edition.deck, edition.translator(locale))
        ):
            draw(edition, name, locale)
    assert_whole_and_inside(written, smallest=32)


@pytest.mark.parametrize("filler", ["Щ", "ЩЖЮШФЩЖЮШФЩЖЮШ ", "Ґїj ", "Звичайні слова тут "])
def test_the_longest_texts_that_a_deck_may_have_fit(written, tmp_path, filler):
    edition = wordiest(tmp_path, filler)["prod"]
    for name in ("card-long_0_xxxxxxxxxxxxx", "card-backend_tool_1"):
        draw(edition, name, "uk")
    assert max(len(text) for text, _, _ in written) == 160
    assert_whole_and_inside(written, smallest=15)


def test_the_overflow_check_can_fail(written, monkeypatch):
    monkeypatch.setattr(canvas, "fitted", lambda *text: fitted(*text[:3], 9999, 9999))
    draw(EDITIONS["prod"], "card-audit", "uk")
    with pytest.raises(AssertionError):
        assert_whole_and_inside(written, smallest=0)


@pytest.mark.parametrize("face", [BOLD, PLAIN, ITALIC])
def test_the_fonts_have_all_three_alphabets(face):
    letters = "".join(map(chr, [*range(0x21, 0x7F), *range(0x410, 0x450)])) + "ґҐєЄіІїЇёЁ’ʼ«»“”—−…№"
    assert [letter for letter in letters if not has_glyph(face, letter)] == []


def test_what_the_font_lacks_is_left_out():
    assert fitted("Піца 🍕 披萨 тут", PLAIN, 40, 999, 99).lines == ["Піца тут"]


def test_every_icon_is_in_the_font(written):
    own = [icon_of(card) for card in EDITIONS["prod"].deck.cards.values()]
    assert len(set(own)) == len(own)
    custom = [effect.icon for effect in EFFECTS.values()]
    assert len(set(custom)) == len(custom)
    assert all(has_glyph(ICONS, glyph(icon)) for icon in own + custom)
    for card in VALUE:  # with the values that only a custom deck has
        ducks.face(card, EDITIONS["ducks"].translator("en"))


@pytest.mark.parametrize(
    ("game", "name", "colour"),
    [
        ("prod", "card-infra_bug_1", "#e5383b"),
        ("prod", "card-infra_tool_1", "#2479e9"),
        ("prod", "card-audit", "#ffbe1a"),
        ("ducks", "card-b3", "#2468e0"),
        ("ducks", "lifebuoys", "#1fa35c"),
    ],
)
def test_a_picture_is_a_png_in_its_colour_and_suits_a_chat(game, name, colour):
    content = draw(EDITIONS[game], name, "uk")
    image = Image.open(BytesIO(content))
    assert (image.format, image.mode) == ("PNG", "RGB")
    assert max(image.size) <= 1280 and 0.9 <= image.width / image.height <= 1.5
    assert len(content) < 300_000
    areas = {shade: area for area, shade in image.getcolors(image.width * image.height)}
    assert areas[ImageColor.getrgb(colour)] > 20_000


def test_threads_draw_an_authors_card_alike(tmp_path):
    author = Author(tmp_path)
    author.add_card()
    edition = author.editions()["prod"]
    with ThreadPoolExecutor(3) as pool:
        first, second, other = pool.map(draw, [edition] * 3, ["card-pizza"] * 3, ["uk", "uk", "en"])
    assert first == second != other


@pytest.mark.parametrize("game", EDITIONS)
def test_an_unknown_picture_is_an_error(game):
    with pytest.raises(KeyError):
        draw(EDITIONS[game], "card-nothing", "en")


def test_a_fingerprint_changes_with_what_is_drawn_and_with_nothing_else(monkeypatch):
    built_in = EDITIONS["prod"]
    renamed = replace(built_in, texts={"en": "card-hotfix =\n  .name = Tape\n  .effect = Sticks"})

    def of(edition, name="card-hotfix", locale="en"):
        return pictures.fingerprint(SPECS["prod"], edition, name, locale).name

    monkeypatch.setattr(Image, "new", None)  # nothing is painted
    known = of(built_in)
    assert of(renamed, "card-audit") == of(built_in, "card-audit") != known == of(built_in)
    one, other = (replace(built_in, art={"hotfix": image}) for image in "ab")
    assert of(one, "card-audit") == of(built_in, "card-audit")
    assert len({known, of(renamed), of(built_in, locale="uk"), of(one), of(other)}) == 5
    monkeypatch.setattr(pictures, "VERSION", pictures.VERSION + 1)
    assert of(built_in) != known
