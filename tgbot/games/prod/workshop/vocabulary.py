"""The columns of the sheet, and the keywords that each takes."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import product
from typing import NamedTuple, TypeVar, get_args

from engine.prod.cards import FATAL_BUGS, NAMED_TYPES
from engine.prod.entries import MAX_STEPS, ConditionEntry
from engine.prod.vocabulary import CATEGORIES, FilterName
from tgbot.games.prod.workshop.original import PARTS
from tgbot.narration.article import aliases
from tgbot.pictures.lettering import icon_names
from tgbot.support.i18n import LOCALES, Translator, translator_for
from tgbot.workshop.sheets.keywords import Keywords
from tgbot.workshop.sheets.reader import Layout

T = TypeVar("T")

CATEGORY_ROW = "category"  # the type of a row that names a category
NOTHING = "nothing"
PICKED = "-picked"  # ends the keyword of an effect whose card is picked

THEN = ("what", "count", "which")
OTHERWISE = ("otherwise", "otherwise-count", "otherwise-which")
STEP_COLUMNS = ("who", *THEN, "if", *OTHERWISE)


def _spellings(tr: Translator, key: str) -> dict[str, list[str]]:
    return {name: text.split(" | ") for name, text in tr.attributes(key).items()}


def _keywords(
    forms: Callable[[Translator], Iterable[tuple[T, str]]],
    locale: str,
    among: Iterable[str] = LOCALES,
) -> Keywords[T]:
    """It reads the forms of all those languages. A keyword's first in `locale` is its label."""
    labels: dict[T, str] = {}
    for meaning, form in forms(translator_for(locale)):
        labels.setdefault(meaning, form)
    return Keywords((form for each in among for form in forms(translator_for(each))), labels)


def _listed(key: str, tr: Translator) -> Iterator[tuple[str, str]]:
    """A keyword's name in a deck.toml counts as English."""
    for name, forms in _spellings(tr, key).items():
        yield from ((name, form) for form in (*forms, *[name] * (tr.locale == "en")))


@cache
def _headers(locale: str) -> Keywords[str]:
    return _keywords(partial(_listed, "prod-sheet-column"), locale, [locale])


LAYOUT = Layout(_headers, ("type", "name"), PARTS, STEP_COLUMNS, MAX_STEPS)


class Vocabulary(NamedTuple):
    types: Keywords[str]
    categories: Keywords[str]
    targets: Keywords[str]
    effects: Keywords[str]
    filters: Keywords[str]
    conditions: Keywords[ConditionEntry]
    answers: Keywords[str]
    icons: Keywords[str]


@cache
def vocabulary(locale: str) -> Vocabulary:
    return Vocabulary(
        types=_keywords(partial(_listed, "prod-sheet-type"), locale),
        categories=_keywords(_categories, locale),
        targets=_keywords(partial(_listed, "prod-sheet-target"), locale),
        effects=_keywords(partial(_listed, "prod-sheet-effect"), locale),
        filters=_keywords(_filters, locale),
        conditions=_keywords(_conditions, locale),
        answers=_keywords(partial(_listed, "prod-sheet-answer"), locale),
        icons=Keywords((), {name: name for name in sorted(icon_names())}),
    )


def _categories(tr: Translator) -> Iterator[tuple[str, str]]:
    for name in CATEGORIES:
        yield from ((name, form) for form in (tr(f"category-{name}"), *aliases(tr, "prod", name)))


def _filters(tr: Translator) -> Iterator[tuple[str, str]]:
    spellings = _spellings(tr, "prod-sheet-type")
    types = [
        (name, form)
        for name in spellings
        if name in get_args(FilterName)
        for form in spellings[name]
    ]
    yield from (*types, *_categories(tr))
    for (card_type, noun), (category, word) in product(types, _categories(tr)):
        if card_type in NAMED_TYPES:
            name = f"{category}_{card_type}"
            yield name, tr(f"prod-name-{card_type}", category=word)
            yield from ((name, f"{noun} {word}"), (name, f"{word} {noun}"))


def _conditions(tr: Translator) -> Iterator[tuple[ConditionEntry, str]]:
    def forms(kind: str, **facts: str | int) -> list[str]:
        return tr(f"prod-sheet-condition.{kind}", **facts).split(" | ")

    for count in range(1, FATAL_BUGS + 1):
        entry = ConditionEntry.model_validate({"bugs": count})
        yield from ((entry, form) for form in forms("bugs", count=count))
    for kind, things in (("has_bug", _categories(tr)), ("holds", _filters(tr))):
        for name, what in things:
            entry = ConditionEntry.model_validate({kind: name})
            yield from ((entry, form) for form in forms(kind, what=what))
