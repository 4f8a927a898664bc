"""Every language has every text, in its own letters and with its own plural forms."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import ast, parse

from tgbot.decks.edition import built_in
from tgbot.decks.entries import nodes
from tgbot.games import GAMES as SPECS
from tgbot.support.i18n import LOCALES, MissingTextError, Translator

ROOT = Path(__file__).parent.parent / "locales"
FOREIGN_LETTERS = {"uk": "[ыэъё]", "ru": "[іїєґ]", "en": "[а-яёіїєґ]"}
PLURAL_FORMS = {"zero", "one", "two", "few", "many"}

parsed = cache(parse)


def texts_of(source):
    """(key, pattern) for each value and attribute."""
    for entry in parsed(source).body:
        if isinstance(entry, ast.Message | ast.Term):
            key = "-" * isinstance(entry, ast.Term) + entry.id.name
            yield key, entry.value
            yield from ((f"{key}.{part.id.name}", part.value) for part in entry.attributes)


@cache
def sources(locale):
    return {path.name: path.read_text(encoding="utf-8") for path in (ROOT / locale).glob("*.ftl")}


@cache
def texts(locale):
    return [text for source in sources(locale).values() for text in texts_of(source)]


def of_type(kind, pattern):
    return [node for node in nodes(pattern) if isinstance(node, kind)]


def references(pattern):
    for node in of_type(ast.MessageReference | ast.TermReference, pattern):
        key = "-" * isinstance(node, ast.TermReference) + node.id.name
        yield f"{key}.{node.attribute.name}" if node.attribute else key


def variables(pattern, patterns):
    """With those of the messages that it includes."""
    own = {node.id.name for node in of_type(ast.VariableReference, pattern)}
    included = [patterns.get(key) for key in references(pattern) if not key.startswith("-")]
    return own.union(*(variables(other, patterns) for other in included))


def lacks_plural_forms(pattern):
    for select in of_type(ast.SelectExpression, pattern):
        forms = {variant.key.name for variant in select.variants if hasattr(variant.key, "name")}
        if forms & PLURAL_FORMS and not (forms >= {"one", "few"} and forms & {"many", "other"}):
            return True
    return False


def test_each_folder_is_a_language_with_the_same_files():
    assert {path.parent.name for path in ROOT.glob("*/*.ftl")} == set(LOCALES)
    assert all(sources(locale).keys() == sources("en").keys() for locale in LOCALES)


@pytest.mark.parametrize("locale", LOCALES)
class TestLanguage:
    def test_it_has_no_syntax_errors(self, locale):
        junk = [
            (name, entry.content)
            for name, source in sources(locale).items()
            for entry in parsed(source).body
            if isinstance(entry, ast.Junk)
        ]
        assert junk == []

    def test_no_key_is_given_twice(self, locale):
        counts = Counter(key for key, _ in texts(locale))
        assert [key for key, count in counts.items() if count > 1] == []

    def test_it_has_every_text(self, locale):
        every = {key for other in LOCALES for key, pattern in texts(other) if pattern}
        assert every - {key for key, pattern in texts(locale) if pattern} == set()

    def test_its_texts_have_every_variable(self, locale):
        own, missing = dict(texts(locale)), set()
        for other in map(dict, map(texts, LOCALES)):
            for key in own.keys() & other.keys():
                lacking = variables(other[key], other) - variables(own[key], own)
                missing |= {f"{key}: ${name}" for name in lacking}
        assert missing == set()

    def test_what_it_refers_to_exists(self, locale):
        known = {key for key, pattern in texts(locale) if pattern}
        assert {key for _, text in texts(locale) for key in references(text)} - known == set()

    def test_it_has_no_letters_of_another_language(self, locale):
        foreign = [
            key
            for key, pattern in texts(locale)
            for text in of_type(ast.TextElement, pattern)
            if re.search(FOREIGN_LETTERS[locale], text.value.lower())
            and not key.startswith("language-")
        ]
        assert foreign == []

    def test_its_texts_read_as_they_would_if_fluent_parsed_the_whole_files(self, locale):
        tr, bundle = Translator(locale), FluentBundle([locale], use_isolating=False)
        for source in sources(locale).values():
            bundle.add_resource(parsed(source))
        patterns = dict(texts(locale))
        for key in (key for key, pattern in patterns.items() if pattern and key[0] != "-"):
            id, _, attribute = key.partition(".")
            message = bundle.get_message(id)
            pattern = message.attributes[attribute] if attribute else message.value
            for value in (1, 12345, "{you}"):
                given = dict.fromkeys(variables(patterns[key], patterns), value)
                assert (tr(key, **given), []) == bundle.format_pattern(pattern, given)

    @pytest.mark.parametrize(
        "key", ["no-such-text", "lesson", "lesson.no", "app-page", "app-cards"]
    )
    def test_a_missing_text_or_variable_is_an_error(self, locale, key):
        with pytest.raises(MissingTextError):
            Translator(locale)(key)

    def test_each_card_has_its_own_name_and_joke(self, locale):
        edition = built_in(SPECS["prod"])
        for part in ("name", "quip"):
            written = [
                edition.translator(locale)(f"card-{card}.{part}") for card in edition.deck.cards
            ]
            assert len(set(written)) == len(written) == 75


@pytest.mark.parametrize("locale", ["uk", "ru"])
def test_slavic_plurals_have_three_forms(locale):
    assert [key for key, pattern in texts(locale) if lacks_plural_forms(pattern)] == []


@pytest.mark.parametrize(
    ("forms", "lacking"),
    [("one other", True), ("few many", True), ("one few many", False), ("1 other", False)],
)
def test_the_plural_check_tells_forms_from_numbers(forms, lacking):
    *others, default = forms.split()
    variants = "".join(f" [{form}] x\n" for form in others)
    [(_, pattern)] = texts_of(f"a = {{ $n ->\n{variants} *[{default}] x\n}}")
    assert lacks_plural_forms(pattern) is lacking
