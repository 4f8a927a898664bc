"""Whatever a screen calls a thing, or a player would, opens its article."""

import re

import pytest

from tests.tgbot.chat.screens.test_rules import EDITIONS, RULES, buttons, shown
from tests.tgbot.decks.author import Author, card_texts, wordiest
from tgbot.chat.screens.rules import RulesPage, look_up, page, reference
from tgbot.games import GAMES as SPECS
from tgbot.games.ducks.words import faces as duck_faces
from tgbot.games.prod.words import faces
from tgbot.narration.article import aliases
from tgbot.support.i18n import LOCALES

SIGNS = {"bug": ["🔴", "⚔️", "⚔", "🐞"], "tool": ["🔵", "🛡", "🛡️"]}
every_locale = pytest.mark.parametrize("locale", LOCALES)


def opens(query, game, article, rules=RULES, prefer=None):
    wanted = page(rules, "uk", RulesPage(game=game, article=article))
    assert wanted != page(rules, "uk", RulesPage())
    return look_up(rules, "uk", query, prefer) == wanted


def offered(query, rules=RULES, prefer=None):
    screen = look_up(rules, "en", query, prefer)
    assert "one of these" in screen.text
    pages = [RulesPage.unpack(button.data) for button in buttons(screen)[:-1]]
    return [f"{where.game}/{where.article}" for where in pages]


def as_typed(name):
    return [name, name.upper(), f"«{name}»", f"“{name}”", f"{name} ×2", f"{name}×12", f"{name} x2"]


def every_article(game, locale):
    edition = EDITIONS[game]
    waiting = list(SPECS[game].screens.articles(edition.deck, edition.translator(locale)))
    while waiting:
        yield (article := waiting.pop())
        waiting += article.children


def prod_names(edition, locale):
    """Each way to show a card, with the article that it means."""
    tr = edition.translator(locale)
    for card in edition.deck.cards.values():
        name, face = faces.name(tr, card.id), faces.face(tr, card)
        for form in (name, f"{faces.MARKS[card.type]} {name}", face, face.partition(" ")[2]):
            yield form, f"card-{card.id}"
        if card.category:
            kind, category = faces.kind(tr, card), faces.category(tr, card.category)
            short = [f"{sign} {category}" for sign in SIGNS[card.type]]
            for form in (kind, kind.partition(" ")[2], *short):
                yield form, f"kind-{card.kind}"
            yield category, f"category-{card.category}"
            yield f"{short[0]}: {name}", f"card-{card.id}"


def lost_prod_names(editions, locale):
    rules = reference(SPECS, editions)
    return [
        query
        for name, article in set(prod_names(editions["prod"], locale))
        for query in as_typed(name)
        if not opens(query, "prod", article, rules)
    ]


@every_locale
def test_every_prod_card_is_found_as_it_is_shown(locale):
    assert lost_prod_names(EDITIONS, locale) == []


@every_locale
def test_every_duck_is_found_as_it_is_shown_and_spoken(locale):
    tr = EDITIONS["ducks"].translator(locale)
    for card in EDITIONS["ducks"].deck.kinds:
        face, name = (
            duck_faces.face(card.id),
            tr(f"ducks-rules-duck.{card.colour}", value=card.value),
        )
        colour, word = name.split()[0], aliases(tr, "ducks", f"value-{card.value}")[0]
        forms = [
            face,
            f"{face[0]}\ufe0f {card.value}",
            name,
            f"{colour} {word}",
            f"{word} {colour}",
        ]
        for query in (query for form in forms for query in as_typed(form)):
            assert opens(query, "ducks", f"card-{card.id}"), query


@every_locale
@pytest.mark.parametrize("game", ["prod", "ducks"])
def test_every_title_alias_and_list_line_opens_its_article(game, locale):
    game_title = shown(page(RULES, locale, RulesPage(game=game))).splitlines()[0]
    lost = []
    for article in every_article(game, locale):
        names = [article.title, *article.aliases]
        if article.line:
            names.append(re.sub("</?b>", "", article.line).splitlines()[0].replace("&#x27;", "'"))
        lost += [name for name in names if not opens(name, game, article.id, prefer=game)]
        if not opens(label := f"{game_title} · {article.title}", game, article.id):
            lost.append(label)
    assert lost == []


@every_locale
@pytest.mark.parametrize("game", ["prod", "ducks"])
def test_a_topic_uses_the_words_that_lead_to_it(game, locale):
    edition = EDITIONS[game]
    tr = edition.translator(locale)
    unused = [
        line
        for topic in SPECS[game].screens.articles(edition.deck, tr)
        for line in tr(f"{game}-aliases-{topic.id}").lower().splitlines()
        if not re.search(rf"\b({'|'.join(line.split(', '))})\b", topic.text.lower())
    ]
    assert unused == []


@every_locale
def test_every_card_with_an_effect_of_its_own_has_spoken_forms(locale):
    edition = EDITIONS["prod"]
    tr = edition.translator(locale)
    cards = [card.id for card in edition.deck.cards.values() if not card.category]
    assert [card for card in cards if not aliases(tr, "prod", card)] == []


SPOKEN = {
    "prod/kind-backend_bug": "Баг Backend, backend баг, баги бекенд, Backend Bugs, 🐞 бэкенд",
    "prod/kind-infra_tool": "🔵 Інструмент Infra, инструменты инфры, 🛡 Відбити Infra",
    "prod/kind-security_bug": "🔥 Подкинуть Security, 🐞 Accept the Security Bug",
    "prod/category-backend": "Backend, бекенд, бэкэнд, back-end",
    "prod/card-senior_dev": "сеньйор, сеньор, синьор, senior, 🧙 Senior Dev",
    "prod/card-git_blame": "гіт блейм, ґіт блейм, гит блэйм, blame",
    "prod/card-force_push": "форс пуш, форспуш, push --force",
    "prod/card-stack_overflow": "стек оверфлоу, стековерфлоу",
    "prod/card-friday_deploy": "пятница, п'ятниця, п’ятниця, пʼятниця, п`ятниця, п´ятниця, friday",
    "prod/card-coffee": "кава, кофе, фіча «Кава»",
    "prod/card-code_review": "ревью, рев'ю, review",
    "prod/bug": "баг, баги, bug, 🐞 Баги, 🐞",
    "prod/tool": "інструмент, инструменты, tool",
    "prod/feature": "фіча, фічі, фича, feature",
    "prod/play": "Репутація, ⭐ Репутация, вибути, выбыть, нічия, ничья, ⏭ Skip the turn",
    "prod/attack": "компенсація, докинути, подкинуть, throw-in, пас, pass, захист, стопка атаки",
    "ducks/card-r7": "🔴7, червона сімка, красная семёрка, красная семерка, red seven, 7 red",
    "ducks/card-y5": "⭐5, ⭐️5, жовта п'ятірка, 🟡 5",
    "ducks/card-b3": "синя 3, синяя тройка, 🔷 3",
    "ducks/card-y0": "жовтий нуль, жёлтый ноль, yellow zero",
    "ducks/quack": "штраф, penalty, кря, 🦆 Кря!, сума, сумма, sum",
    "ducks/plays": "ряд, run, set",
    "ducks/lifebuoys": "круг, рятувальний круг, lifebuoy, 🛟",
    "ducks/play": "рушничок, полотенчико, towel, качки скид",
}


@pytest.mark.parametrize("where", SPOKEN)
def test_what_players_say_opens_its_article_whatever_they_play(where):
    for prefer in (None, "prod", "ducks"):
        names = SPOKEN[where].split(", ")
        assert [name for name in names if not opens(name, *where.split("/"), prefer=prefer)] == []


@pytest.mark.parametrize("word", ["скид", "сброс", "discard pile", "колода", "Як грати"])
def test_a_word_of_both_games_offers_both_unless_one_is_being_played(word):
    assert offered(word) == offered(word, prefer="chess") == ["prod/play", "ducks/play"]
    assert opens(word, "prod", "play", prefer="prod")
    assert opens(word, "ducks", "play", prefer="ducks")


def test_a_typo_suggests_the_game_being_played_first():
    assert offered("колодда", prefer="ducks")[:2] == ["ducks/play", "prod/play"]
    assert offered("колодда", prefer="prod")[:2] == ["prod/play", "ducks/play"]


@pytest.mark.parametrize("value", ["7", "сімка", "seven"])
def test_a_value_alone_offers_its_three_colours(value):
    assert offered(value, prefer="ducks") == ["ducks/card-r7", "ducks/card-y7", "ducks/card-b7"]


def test_a_duck_that_the_deck_lacks_does_not_open_another_colour(tmp_path):
    author = Author(tmp_path)
    author.replace("ducks/deck.toml", "r8 = 1", "r8 = 1\nr9 = 1")
    rules = reference(SPECS, author.editions())
    assert opens("червона дев’ятка", "ducks", "card-r9", rules)
    assert offered("⭐9", rules) == ["ducks/card-r9"]


def test_an_authors_names_win_over_the_built_in_aliases(tmp_path):
    author = Author(tmp_path)
    author.add_card(name="Пятница")
    for number, name in enumerate(["C++", "C#", "🍕", "Пас"]):
        author.add_card(
            f'own_{number} = {{ copies = 1, effect = "freeze" }}', name=name, effect="-"
        )
    for locale in LOCALES:
        author.append(f"prod/{locale}.ftl", card_texts("git_blame", name="Стрілки"))
        author.append(f"prod/{locale}.ftl", "category-backend = Кухня\ncategory-infra = Backend")
    editions = author.editions()
    rules = reference(SPECS, editions)

    assert lost_prod_names(editions, "uk") == []
    assert opens("баги кухня", "prod", "kind-backend_bug", rules)
    assert opens("сеньор", "prod", "card-senior_dev", rules)
    assert not opens("блейм", "prod", "card-git_blame", rules)
    assert not opens("бекенд", "prod", "category-backend", rules)


def test_the_longest_name_that_a_deck_may_have_is_found_in_full(tmp_path):
    wordiest(tmp_path, "Щ")
    author = Author(tmp_path, exported=False)
    author.append("prod/uk.ftl", card_texts("backend_tool_1", name="Ю" * 24, effect="-"))
    edition = (editions := author.editions())["prod"]
    face = faces.face(edition.translator("uk"), edition.deck.cards["backend_tool_1"])
    assert opens(f"«{face}» ×2", "prod", "card-backend_tool_1", reference(SPECS, editions))
