import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tgbot.decks.author import PIZZA, Author, card_texts
from tgbot.decks import DeckError
from tgbot.decks.edition import built_in_source
from tgbot.games import GAMES as SPECS
from tgbot.games.prod.words import faces
from tgbot.support.i18n import LOCALES

DECK = "prod/deck.toml"
ALL_BUT_UKRAINIAN = [locale for locale in LOCALES if locale != "uk"]


def test_one_run_names_every_mistake(author):
    author.add_card(PIZZA.replace("draw", "drow"), locales=ALL_BUT_UKRAINIAN)
    author.add_card(PIZZA.replace("pizza", "tea"), locales=[])
    author.replace(DECK, "copies = 5", "copies = 500")
    author.replace("prod/en.ftl", "Everyone draws { $count }", "Everyone draws { $n }")
    author.copy_texts("ru")
    author.replace("prod/ru.ftl", ".name = Кофе", ".name = Кофе }")
    author.replace("ducks/deck.toml", "green = 7", 'green = "7"')
    author.write("prod/ua.ftl", "")
    expected = [
        "ducks/deck.toml: lifebuoys.2.green: this must be a valid integer, not '7'",
        "prod/ua.ftl: this file would not be read",
        "prod/deck.toml: features.pizza.effect: this must be 'discard_bugs', ",
        "prod/deck.toml: features.hotfix.copies: this must be less than or equal to 40, not 500",
        f"prod/ru.ftl:{author.line_of('prod/ru.ftl', 'Кофе }')}: card-coffee: not valid Fluent",
        "prod/ru.ftl: card-tea: this card has no texts in any language",
        f"prod/en.ftl:{author.line_of('prod/en.ftl', 'card-pizza')}: card-pizza.effect: unknown"
        " variable $n; this text has $count",
    ]
    report = author.report()
    assert [line[: len(start)] for line, start in zip(report, expected, strict=True)] == expected
    assert report[2].endswith("(did you mean draw?)")


def test_every_broken_toml_line_is_named_and_causes_no_false_mistakes(author):
    author.add_card(PIZZA.replace('"draw"', "«draw»"))
    author.replace(DECK, "senior_devs = 2", "senior_devs: 2")
    author.replace(DECK, "copies = 5", "copies = -5")
    first, second, third = author.report()
    assert first.startswith(f"{DECK}:{author.line_of(DECK, 'senior_devs')}: senior_devs: not valid")
    assert second.startswith(f"{DECK}:{author.line_of(DECK, 'pizza')}: pizza: not valid TOML")
    assert "quotes must be straight" in second
    assert third.startswith(f"{DECK}: features.hotfix.copies")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("[features\nhotfix = 1", "deck.toml:1: not valid TOML"),
        ("a = [1,", "not valid TOML"),
        ("a = " + ("[" * 400 + "\n") * 20, "not valid TOML|nested too deep"),
        ("?\n" * 1000, "too many broken lines"),
        ("a." * 200 + "a = 1", "deck.toml:1: the line has more than 10 dots"),
        ("", "senior_devs: this setting is missing"),
        ("features = 3", "features: this must be a table"),
        ('"\\u001b[31m" = 1', r"\\x1b\[31m: there is no such setting"),
    ],
    ids=["header", "unclosed", "nested", "rubbish", "dotted", "empty", "shape", "terminal codes"],
)
def test_a_hopeless_deck_is_refused_with_its_cause(beginner, source, cause):
    beginner.write(DECK, source)
    with pytest.raises(DeckError, match=cause):
        beginner.editions()


@pytest.mark.parametrize("name", [DECK, "prod/en.ftl"])
@pytest.mark.parametrize(("line", "cause"), [("```", "``` of Markdown"), ("\x1b[0m", "U+001B")])
def test_what_pasting_leaves_behind_is_named(author, name, line, cause):
    author.append(name, line)
    [mistake] = author.report()
    assert cause in mistake


def test_a_deck_too_small_to_deal_is_named_beside_other_mistakes(beginner):
    beginner.write(
        DECK,
        "senior_devs = 1\ncategories.infra = { bugs = 20, tools = 5 }\n"
        'features.hotfix = { copies = 2, effect = "fix", count = 1 }',
    )
    effect, size = beginner.report()
    assert "features.hotfix.effect" in effect
    assert "too small to deal: it has 28 cards" in size


def test_each_limit_of_the_whole_deck_is_named_in_one_run(beginner):
    beginner.write(DECK, "senior_devs = 1\ncategories.infra = { bugs = 2, tools = 5 }")
    size, bugs = beginner.report()
    assert "too small to deal: it has 8 cards" in size
    assert "has 2 Bugs" in bugs


@pytest.mark.parametrize(
    ("written", "read"), [(["uk"], "uk"), (["ru"], "ru"), (["ru", "en"], "en")]
)
def test_one_language_is_enough_and_ukrainian_readers_get_russian_last(author, written, read):
    author.add_card(locales=[])
    plural = "{ $count ->\n        [few] few\n       *[other] other\n    }"
    for locale in written:
        author.append(f"prod/{locale}.ftl", card_texts("pizza", locale, plural))
    edition = author.editions()["prod"]
    assert edition.translator("uk")("card-pizza.name") == read
    assert edition.translator("uk")("card-hotfix.name") == "Хотфікс"
    assert edition.translator("en")("card-pizza.effect", count=3) == (
        "other" if read == "en" else "few"
    )


def test_an_icon_must_be_one_that_the_bot_can_draw(author):
    author.append(DECK, '[icons]\nhotfix = "piza"')
    assert author.report() == [f"{DECK}: icons.hotfix: there is no such icon (did you mean pizza?)"]


def test_more_bug_names_need_more_texts(author):
    author.replace(DECK, "infra = { bugs = 9,", "infra = { bugs = 10, bug_names = 12,")
    subjects = [line.split(": ")[:2] for line in author.report()]
    assert subjects == [["prod/uk.ftl", "card-infra_bug_10"]]


def test_cards_that_are_not_dealt_need_no_texts_and_may_keep_them(author):
    author.add_card(PIZZA.replace("copies = 2", "copies = 0"), locales=["en"])
    author.replace(DECK, "\nhotfix =", "\n# hotfix =")
    assert not {"pizza", "hotfix"} & author.editions()["prod"].deck.cards.keys()


def test_a_card_that_plays_differently_needs_a_new_text(author):
    author.replace(DECK, '"clear_bugs", target = "self"', '"clear_bugs", target = "others"')
    author.copy_texts("uk")
    [line] = author.report()
    assert "card-refactoring.effect: deck.toml changes what this card does" in line

    author.append("prod/en.ftl", card_texts("refactoring", effect="The others lose their Bugs."))
    edition = author.editions()["prod"]
    card = edition.deck.cards["refactoring"]
    assert (
        faces.effect(edition.translator("uk"), card) == "Кожен суперник скидає зі столу всі Баги."
    )


def test_a_built_in_effect_follows_its_count(beginner):
    beginner.write(
        DECK, built_in_source(SPECS["prod"]).replace("count = 2, extra", "count = 5, extra")
    )
    edition = beginner.editions()["prod"]
    effect = edition.translator("uk")("card-coffee.effect", **edition.deck.cards["coffee"].numbers)
    assert effect.startswith("Добери 5 карт,")


def hotfix(**texts):
    return card_texts("hotfix", **texts)


TEXT_MISTAKES = [
    (hotfix(name="x" * 25), "card-hotfix.name: the text has 25 characters; at most 24"),
    (hotfix(effect="x" * 161), "card-hotfix.effect: the text has 161 characters; at most 160"),
    (hotfix(quip="x" * 81), "card-hotfix.quip: the text has 81 characters; at most 80"),
    ("category-infra = " + "x" * 13, "category-infra: the text has 13 characters; at most 12"),
    ("-bug-effect = " + "x" * 161, "-bug-effect: the text has 161 characters; at most 160"),
    (hotfix(name='{ "" }'), "card-hotfix.name: the text is empty"),
    (hotfix(name="a\n        b"), "must be one line"),
    (hotfix(name="a\u202eb"), "the invisible character U+202E"),
    (hotfix(name="{ $count }"), "unknown variable $count; this text has none"),
    (hotfix(effect="{ $count ->\n [9] { $n }\n *[other] x\n }"), "unknown variable $n"),
    (hotfix(effect="{ count }"), "a variable starts with $"),
    (hotfix(effect="{ NUMBER($count) }"), "functions such as NUMBER() are not allowed"),
    (hotfix(effect="{ -bug-efect }"), "no shared text -bug-efect (did you mean -bug-effect?)"),
    (hotfix(effect='{ "\\UFFFFFF" }'), "card-hotfix.effect: the text cannot be put together"),
    (hotfix() + "    .quip = Again", "card-hotfix.quip: this text is given twice"),
    (hotfix() + "    .efect = x", "a card has no such text (did you mean effect?)"),
    (hotfix().replace("    .name = Pizza\n", ""), "card-hotfix.name: this text is missing"),
    (hotfix().replace("hotfix =", "hotfix = Fix"), "nothing may follow the ="),
    (hotfix() + hotfix(), "5: card-hotfix: this key is already in line 1"),
    (card_texts("hotfx"), "deck.toml has no such card (did you mean card-hotfix?)"),
    ("category-infra =\n    .name = Ops", "this must be one text after the ="),
    ("rules-front = Hello", "rules-front: only the texts of cards can be replaced"),
    ("-mine = Hello", "-mine: only the texts of cards can be replaced"),
    # Texts that would grow without end.
    (hotfix(effect="{ card-hotfix.effect }" * 9), "a text cannot include another"),
    ("-bug-effect = " + "{ -tool-effect }" * 9, "a shared text must be plain"),
    (hotfix(effect="{ -bug-effect }" * 21), "more than 20 pairs of braces"),
    (hotfix(effect=("x" * 400 + "\n        ") * 6), "characters; at most 2000"),
    (hotfix(effect=("{" * 400 + "\n ") * 9), "the braces are nested too deep"),
]


@pytest.mark.parametrize(("source", "mistake"), TEXT_MISTAKES, ids=[m for _, m in TEXT_MISTAKES])
def test_a_mistake_in_a_text_is_named_once(beginner, source, mistake):
    beginner.write("prod/en.ftl", source)
    [line] = beginner.report()
    assert line.startswith("prod/en.ftl:") and mistake in line


def test_a_shared_text_is_not_blamed_on_each_card(author):
    author.copy_texts("en")
    author.replace("prod/en.ftl", "-bug-effect = ", "-bug-effect = " + "x" * 160)
    assert len(author.report()) == 1


SLIPS = st.tuples(st.integers(0, 300), st.integers(0, 8), st.text('{}[]"=.$-*#\n a1', max_size=3))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(name=st.sampled_from([DECK, "prod/en.ftl"]), slip=SLIPS)
def test_after_any_slip_a_deck_is_refused_or_has_all_its_texts(tmp_path_factory, name, slip):
    author = Author(tmp_path_factory.mktemp("slip"), exported=False)
    author.write(DECK, f"{built_in_source(SPECS['prod'])}{PIZZA}\n")
    for locale in LOCALES:
        author.write(f"prod/{locale}.ftl", card_texts("pizza"))
    source, (back, dropped, typed) = author.read(name), slip
    at = -back % len(source)
    author.write(name, source[:at] + typed + source[at + dropped :])
    try:
        edition = author.editions()["prod"]
    except DeckError as error:
        assert all(mistake.file.path.parent.name == "prod" for mistake in error.mistakes)
    else:
        tr = edition.translator("en")
        for card in edition.deck.cards.values():
            key = f"card-{card.id}"
            assert tr(f"{key}.name") and tr(f"{key}.quip")
            assert tr(f"{key}.effect", **card.numbers)


def test_a_keyword_with_a_cyrillic_twin_is_told_how_it_differs(author):
    author.add_card('tea = { copies = 1, effect = "frеeze" }', effect="Tea.")  # with a Cyrillic е
    [line] = author.report()
    assert line.endswith("(did you mean freeze, all in Latin letters?)")
