"""The PDF, as a printer would render it."""

from collections import Counter
from dataclasses import replace

import pytest
from PIL import Image
from pypdfium2 import PdfDocument
from reportlab.lib.units import mm

from tests.tgbot.chat.test_card_art import open_studio
from tests.tgbot.chat.test_deck import in_this_process, open_office
from tests.tgbot.cli.test_deck import run
from tests.tgbot.decks.author import Author
from tests.tgbot.decks.photos import is_near, plain, shows
from tests.tgbot.harness import refusal
from tgbot.decks import art
from tgbot.decks.edition import built_in
from tgbot.games import GAMES
from tgbot.support.clock import HOUR
from tgbot.support.i18n import LOCALES
from tgbot.workshop import printing

SPEC = GAMES["prod"]
EDITION = built_in(SPEC)
KIT = SPEC.workshop().print_kit(EDITION, "en")
COLOURS = {
    name: (at % 5 * 60, at // 5 % 5 * 60, at // 25 * 60)
    for at, name in enumerate(dict.fromkeys([*KIT.cards, KIT.back, *KIT.tokens]))
}
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.fixture
def swatches(monkeypatch):
    """Each picture is a colour of its own. Drawing a whole deck takes seconds."""

    def draw(_game, _edition, name, _locale, _size):
        return Image.new("RGB", (8, 8), COLOURS.get(name, (255, 0, 0)))

    monkeypatch.setattr(printing, "draw_to_size", draw)


def laid_on(page):
    """Each picture's name, by its left, bottom, right and top in mm."""
    image, found = page.render(scale=1 / mm).to_pil(), {}
    for form in page.get_objects(max_depth=1, filter=[5]):
        left, bottom, right, top = (round(edge / mm, 1) for edge in form.get_bounds())
        pixel = image.getpixel((int(left + 9), image.height - int(bottom + 9)))
        (found[left, bottom, right, top],) = (n for n, c in COLOURS.items() if is_near(pixel, c))
    return found


def text_of(pdf):
    *_, rules = PdfDocument(pdf)
    return " ".join(rules.get_textpage().get_text_range().split())


@pytest.mark.parametrize("paper", PAPERS)
def test_every_copy_is_there_at_its_size_and_has_a_back_behind_it(swatches, paper):
    *pages, _rules = PdfDocument(printing.as_pdf(SPEC, EDITION, KIT, "en", paper))
    (width, height), printed = PAPERS[paper], Counter()
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert [side / mm for side in front.get_size()] == pytest.approx([width, height])
        fronts, backs = laid_on(front), laid_on(back)
        printed.update(fronts.values())
        assert len(fronts) == len(backs)
        for (left, bottom, right, top), name in fronts.items():
            turned = pytest.approx((width - right, bottom, width - left, top), abs=0.11)
            (behind,) = (each for box, each in backs.items() if box == turned)
            size, reverse = ((30, 30), name) if name == "token" else ((63, 88), "back")
            assert (right - left, top - bottom) == pytest.approx(size, abs=0.11)
            assert behind == reverse and min(left, bottom) > 7
    copies = {f"face-{card.id}": card.copies for card in EDITION.deck.cards.values()}
    assert printed == copies | {"token": 24} and len(pages) == 2 * (99 // 9 + 1)


def test_cut_marks_are_in_line_with_the_cards_on_the_front_alone(swatches):
    front, back, *_ = PdfDocument(printing.as_pdf(SPEC, EDITION, KIT, "en", "a4"))
    for page, marks in ((front, {10, 73, 136, 199}), (back, set())):
        image = page.render(scale=4 / mm).to_pil().convert("L")
        assert {x // 4 for x in range(image.width) if image.getpixel((x, 14 * 4)) < 230} == marks


@pytest.mark.parametrize("locale", LOCALES)
def test_the_rules_fit_their_sheet(swatches, locale):
    kit = SPEC.workshop().print_kit(EDITION, locale)
    text = text_of(printing.as_pdf(SPEC, EDITION, kit._replace(cards=[]), locale, "letter"))
    assert text.startswith(kit.title) and "100%" in text and "<" not in text
    assert all(" ".join(rule.split()[-3:]).removesuffix("</i>") in text for rule in kit.rules)


def test_a_card_is_drawn_at_300_dpi_with_its_picture():
    edition = replace(EDITION, art={"coffee": "a"}, images={"a": art.prepared(plain())})
    kit = KIT._replace(cards=["face-coffee"], tokens=[])
    page = PdfDocument(printing.as_pdf(SPEC, edition, kit, "en", "a4"))[0]
    (image,) = page.get_objects(filter=[3])
    assert min(image.get_px_size()[0] / 63, image.get_px_size()[1] / 88) * 25.4 >= 300
    assert shows(page.render().to_pil())


@pytest.mark.e2e
def test_the_built_in_deck_is_under_20_mb(tmp_path):
    result = run("print", file := tmp_path / "new" / "deck.pdf")
    assert result.exit_code == 0 and "99 cards" in result.stdout and file.stat().st_size < 20e6
    assert text_of(file).startswith("Прод упав")


def test_the_command_prints_a_folder_in_its_language(swatches, tmp_path):
    author, file = Author(tmp_path / "mine", exported=False), tmp_path / "deck.PDF"
    author.write("cards.csv", "Type,Name,Copies,What\nFeature,Pizza,2,freeze\n")
    run("import", author.folder / "cards.csv", author.folder)
    assert run("print", file, "--deck", author.folder, "--paper", "Letter").exit_code == 0
    assert text_of(file).startswith("Prod Down") and PdfDocument(file)[0].get_size() == (612, 792)


def test_bad_arguments_are_named(swatches, tmp_path):
    (folder := tmp_path / "folder.pdf").mkdir()
    for arguments, cause in [
        ([tmp_path], "FILE"),
        ([folder], "FILE"),
        ([tmp_path / "a.pdf", "--paper", "a3"], "neither a4 nor letter"),
        ([tmp_path / "a.pdf", "--lang", "ua"], "none of uk, ru, en"),
    ]:
        result = run("print", *arguments)
        assert result.exit_code == 2 and cause in result.stderr


async def test_any_member_gets_the_groups_deck_in_private(harness, swatches, monkeypatch):
    in_this_process(harness, monkeypatch)
    office = await open_office(harness)
    taras, newcomer = office.users[1], harness.telegram.add_user("Kim", "en")
    office.group.statuses[newcomer.id] = "member"
    overview = await harness.say(taras, "/deck", office.group)

    assert "Drawing the cards" in (await harness.tap(taras, overview.button("A4"))).text
    await harness.follow(newcomer, (await harness.tap(newcomer, overview.button("Letter"))).url)

    for user, width in ((taras, 210), (newcomer, 215.9)):
        file = user.chat.find("Print at 100%").document
        assert file.name == "Friends.pdf" and text_of(file.content).startswith("Prod Down")
        assert PdfDocument(file.content)[0].get_width() / mm == pytest.approx(width)
    assert office.group.last is overview
    await harness.wait(HOUR)
    assert not taras.chat.find("could not finish")


async def test_a_stranger_with_the_link_gets_nothing(harness):
    office, stranger = await open_office(harness), harness.telegram.add_user("Kim", "en")
    told = await harness.say(stranger, f"/start d_{office.group.id}_print-a4")
    assert told.text == refusal("outsider") and not told.document


@pytest.mark.e2e
async def test_the_workshops_process_prints_a_groups_pictures(harness):
    studio = await open_studio(harness)
    await studio.apply("Senior Dev")
    overview = await harness.say(studio.admin, "/deck", studio.office.group)
    await harness.tap(studio.admin, overview.button("A4"))
    pages = PdfDocument(studio.admin.chat.last.document.content)
    assert any(shows(page.render(scale=0.3).to_pil()) for page in pages)
