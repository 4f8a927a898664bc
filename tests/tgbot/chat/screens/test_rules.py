from html import unescape
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tgbot.decks.author import GAMES, Author, wordiest
from tgbot.chat.screens.rules import RulesPage, look_up, page, reference
from tgbot.decks import load_editions
from tgbot.games import GAMES as SPECS
from tgbot.narration.article import pictures_in
from tgbot.support.i18n import LOCALES

EDITIONS = load_editions(GAMES, None)
RULES = reference(SPECS, EDITIONS)


def buttons(screen):
    return [button for row in screen.keyboard for button in row]


def tap(screen, label, locale="en"):
    [button] = [button for button in buttons(screen) if label in button.label]
    return page(RULES, locale, RulesPage.unpack(button.data))


def shown(screen):
    """The text without its markup, which must be Telegram's."""
    message = ElementTree.fromstring(f"<b>{screen.text}</b>")
    assert {tag.tag for tag in message.iter()} <= {"b", "i", "code"}
    return "".join(message.itertext())


def every_page(editions, locale):
    screens, waiting = {}, [RulesPage().pack()]
    while waiting:
        if (data := waiting.pop()) not in screens:
            screens[data] = page(editions, locale, RulesPage.unpack(data))
            waiting += [button.data for button in buttons(screens[data])]
    return list(screens.values())


def assert_within_telegrams_limits(screen):
    assert 0 < len(shown(screen).encode("utf-16-le")) // 2 <= (1024 if screen.picture else 4096)
    assert 0 < len(buttons(screen)) <= 20
    assert all(button.label and len(button.data.encode()) <= 64 for button in buttons(screen))


@pytest.mark.parametrize("locale", LOCALES)
def test_buttons_reach_every_card_and_every_page_fits(locale):
    screens = every_page(RULES, locale)
    for screen in screens:
        assert_within_telegrams_limits(screen)
        for row in screen.keyboard:
            assert max(len(button.label) for button in row) <= {1: 30, 2: 17, 3: 11}[len(row)]
    assert screens.count(page(RULES, locale, RulesPage())) == 1  # no button leads nowhere
    for game, edition in EDITIONS.items():
        seen = {s.picture.name for s in screens if s.picture and s.picture.game == game}
        articles = SPECS[game].screens.articles(edition.deck, edition.translator(locale))
        assert seen == set(pictures_in(articles))
        if SPECS[game].picture:
            assert seen >= {"anatomy", *(f"card-{card}" for card in edition.deck.cards)}


@pytest.mark.parametrize("filler", ["<&>", "😀"])
def test_the_largest_deck_is_paged_and_its_texts_stay_text(tmp_path, filler):
    screens = every_page(reference(SPECS, wordiest(tmp_path, filler)), "uk")
    for screen in screens:
        assert_within_telegrams_limits(screen)
    long = [s for s in screens if s.picture and s.picture.name.startswith("card-long")]
    assert len(long) == 82
    assert all(filler * 50 in shown(screen) for screen in long)


def test_a_caption_says_all_that_the_picture_does():
    assert shown(look_up(RULES, "en", "deadlock")).splitlines() == [
        "🔴 Deadlock",
        "Bug · Backend · 1 copy in the deck",
        "",
        "Attack with it, or throw it in on an attack. A Tool of the same category clears it.",
        "",
        "After you. No, no, after you.",
    ]


def test_lists_give_the_counts():
    cards = tap(page(RULES, "en", RulesPage(game="prod")), "All cards")
    for count in ("99 cards", "Bugs ×36", "Tools ×20", "Dev ×2", "Features ×25", "Chaos ×16"):
        assert count in cards.text
    assert "Hotfix ×5\nDiscard your newest table Bug." in shown(tap(cards, "Features"))
    ducks = page(RULES, "en", RulesPage(game="ducks"))
    assert "69 cards" in tap(ducks, "All cards").text
    assert "Round 5: +10 or −4" in tap(ducks, "Lifebuoys").text


def test_a_kind_says_what_it_does_and_lists_its_cards():
    category = tap(tap(page(RULES, "en", RulesPage(game="prod")), "Categories"), "Infra")
    assert "🔴 Infra Bug ×9\n🔵 Infra Tool ×5" in category.text
    tools = tap(category, "Infra Tool")
    assert "5 copies" in tools.text and "clears every Infra Bug" in tools.text
    assert tap(tools, "Rollback") == look_up(RULES, "en", "rollback")
    assert tap(tools, "Contents") == category


def test_a_card_in_two_lists_has_one_picture():
    edition = EDITIONS["prod"]
    articles = SPECS["prod"].screens.articles(edition.deck, edition.translator("en"))
    assert pictures_in(articles).count("card-infra_bug_1") == 1


@pytest.mark.parametrize("locale", LOCALES)
def test_a_penalty_has_a_real_minus_unless_it_is_nothing(tmp_path, locale):
    author = Author(tmp_path)
    author.replace("ducks/deck.toml", "red = -2", "red = 0")
    text = look_up(reference(SPECS, author.editions()), locale, "lifebuoys").text
    penalties = [line.split()[-1] for line in text.splitlines()[-5:]]
    assert penalties == ["0", "\u22122", "\u22123", "\u22123", "\u22124"]


def test_a_card_leads_to_its_neighbours_and_back_to_its_sheet():
    card = look_up(RULES, "en", "disk full")
    assert tap(card, "Next") == look_up(RULES, "en", "oom killer")
    assert tap(tap(card, "Contents"), "Disk Full") == card


@pytest.mark.parametrize(
    "where",
    [{"game": "chess"}, {"game": "prod", "article": "card-r1"}, {"article": "tips"}]
    + [{"game": "prod", "article": "bug", "page": page} for page in (-1, 4)],
)
def test_made_up_data_gives_the_front_page(where):
    assert page(RULES, "uk", RulesPage(**where)) == look_up(RULES, "uk", " ")


@pytest.mark.parametrize(
    ("query", "game", "article"),
    [
        ("prod", "prod", ""),
        ("ПРОД УПАЛ", "prod", ""),
        ("качки", "ducks", ""),
        ("hotfix", "prod", "card-hotfix"),
        ("хотфікс", "prod", "card-hotfix"),
        (" «ХОТФИКС» ", "prod", "card-hotfix"),
        ("rm -rf", "prod", "card-rm_rf"),
        ("senior dev", "prod", "card-senior_dev"),
        ("верстка поехала", "prod", "card-frontend_bug_1"),
        ("код рев'ю", "prod", "card-code_review"),
        ("код-ревʼю", "prod", "card-code_review"),
        ("кря", "ducks", "quack"),
        ("желтая 5", "ducks", "card-y5"),
        ("R0", "ducks", "card-r0"),
    ],
)
def test_a_name_goes_straight_to_its_page(query, game, article):
    found = look_up(RULES, "uk", query)
    assert found == page(RULES, "uk", RulesPage(game=game, article=article))
    assert found != page(RULES, "uk", RulesPage())


@pytest.mark.parametrize("locale", LOCALES)
def test_every_card_is_found_by_its_name_in_any_language(locale):
    edition = EDITIONS["prod"]
    for card in edition.deck.cards:
        name = edition.translator(locale)(f"card-{card}.name")
        assert look_up(RULES, "en", name.upper()).picture[:3] == ("prod", f"card-{card}", "en")


@pytest.mark.parametrize(
    ("query", "label"),
    [("hotfx", "Hotfix"), ("хотфыкс", "Hotfix"), ("frida", "Friday Deploy"), ("5", "🔴 5")],
)
def test_a_near_miss_gets_suggestions(query, label):
    screen = look_up(RULES, "en", query)
    assert label in buttons(screen)[0].label
    assert tap(screen, label).picture


def test_an_authors_card_is_found(tmp_path):
    author = Author(tmp_path)
    author.add_card(name="Піца")
    text = shown(look_up(reference(SPECS, author.editions()), "en", "піца"))
    assert "2 copies" in text and "Everyone draws 3." in text


def test_the_query_stays_text():
    screen = look_up(RULES, "en", "<a href='x'>/stop @all\u202e &amp;" + "z" * 4000)
    assert "<code><a href='x'>/stop @all &amp;zzz" in unescape(screen.text)
    assert len(shown(screen)) < 200


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text())
def test_any_query_gets_a_screen(query):
    assert_within_telegrams_limits(look_up(RULES, "ru", query))
