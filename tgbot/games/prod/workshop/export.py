"""A deck as a sheet."""

import tomllib
from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Any

from engine.prod.cards import Card, Deck
from engine.prod.entries import MAX_STEPS, ActionEntry, CardEntry
from engine.prod.vocabulary import CATEGORIES
from tgbot.decks.edition import Edition
from tgbot.decks.findings import DeckError
from tgbot.games.prod.words.description import described
from tgbot.games.prod.workshop.original import PARTS, all_wording, wording
from tgbot.games.prod.workshop.reading import read
from tgbot.games.prod.workshop.rows import AGAIN, CATEGORY, COPIES, ICON, ID, TYPE
from tgbot.games.prod.workshop.vocabulary import (
    CATEGORY_ROW,
    LAYOUT,
    NOTHING,
    OTHERWISE,
    PICKED,
    STEP_COLUMNS,
    THEN,
    vocabulary,
)
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.workshop.sheets.keywords import Keywords
from tgbot.workshop.sheets.reader import Column
from tgbot.workshop.sheets.sheet import Heading, Sheet, Value

_Values = dict[Column, Value]

_WIDTHS = {
    "name": 24, "effect": 48, "quip": 36, "who": 22, "what": 40, "if": 32, "otherwise": 32,
    "which": 20, "otherwise-which": 20, "icon": 16, "id": 20,
}  # fmt: skip
_USUAL_WIDTH = 12


def sheet(edition: Edition, locale: str) -> Sheet:
    """With the texts of one language, unless those of another would be lost."""
    main = locale if locale in edition.texts else next(iter(edition.texts), locale)
    narrow = _Writer(edition, locale, [main]).sheet()
    try:
        whole = _all_texts(read(narrow.as_csv()).edition) == _all_texts(edition)
    except DeckError:  # a text is beyond what a sheet may hold
        whole = False
    every = sorted(LOCALES, key=lambda each: each != main)
    return narrow if whole else _Writer(edition, locale, every).sheet()


def _examples() -> dict[str, tuple[str, CardEntry]]:
    sections = tomllib.loads((files(__package__) / "examples.toml").read_text("utf-8"))
    return {
        name: (card_type, CardEntry.model_validate(entry))
        for card_type, cards in sections.items()
        for name, entry in cards.items()
    }


def _all_texts(edition: Edition) -> object:
    deck: Deck = edition.deck
    names = [edition.translator(each)(f"category-{c}") for each in LOCALES for c in CATEGORIES]
    cards = {card.id: all_wording(edition, card) for card in deck.listed.values()}
    return set(edition.texts), names, cards


class _Writer:
    def __init__(self, edition: Edition, locale: str, locales: Sequence[str]) -> None:
        """`locale` is that of the headers and keywords, and `locales` are those of the texts."""
        self._edition, self._locale, self._locales = edition, locale, locales
        self._words = vocabulary(self._locale)

    def sheet(self) -> Sheet:
        columns, tr = self._columns(), translator_for(self._locale)
        name, examples = Column("name", locale=self._locales[0]), []
        for key, (card_type, entry) in _examples().items():
            row: _Values = {TYPE: self._words.types.labels[card_type], COPIES: entry.copies}
            examples.append(row | {name: tr(f"prod-sheet-example.{key}")} | self._steps(entry))
        return Sheet(
            self._locale,
            list(map(self._heading, columns)),
            [[row.get(column, "") for column in columns] for row in self._rows()],
            tr("prod-sheet-help").split("\n"),
            [[row.get(column, "") for column in columns] for row in examples],
        )

    def _columns(self) -> list[Column]:
        """What a simple card needs comes first."""
        first, *later = (
            [Column(name, step + 1) for name in STEP_COLUMNS] for step in range(MAX_STEPS)
        )
        name, *texts = (Column(part, locale=each) for each in self._locales for part in PARTS)
        rest = [column for step in later for column in step]
        return [TYPE, name, COPIES, *first, AGAIN, *texts, ICON, CATEGORY, *rest, ID]

    def _heading(self, column: Column) -> Heading:
        words = self._words
        lists: dict[str, Keywords[Any]] = {
            "type": words.types, "category": words.categories, "again": words.answers,
            "icon": words.icons, "who": words.targets, "if": words.conditions,
            "what": words.effects, "otherwise": words.effects,
            "which": words.filters, "otherwise-which": words.filters,
        }  # fmt: skip
        choices = lists.get(column.name)
        return Heading(
            LAYOUT.header(column, self._locale),
            _WIDTHS.get(column.name, _USUAL_WIDTH),
            column.step,
            list(choices.labels.values()) if choices else (),
            is_text=bool(column.locale),
        )

    def _rows(self) -> Iterator[_Values]:
        deck: Deck = self._edition.deck
        entries, words = deck.features | deck.chaos, self._words
        for card in sorted(deck.listed.values(), key=lambda card: not card.steps):
            row: _Values = {TYPE: words.types.labels[card.type], COPIES: card.copies}
            row |= {CATEGORY: words.categories.labels.get(card.category or "", "")}
            row |= {ICON: card.icon, ID: card.id} | self._texts(card)
            yield row | (self._steps(entries[card.id]) if card.steps else {})
        for category, label in words.categories.labels.items():
            row = {TYPE: words.types.labels[CATEGORY_ROW], CATEGORY: label}
            for locale in self._locales:
                name = self._edition.translator(locale)(f"category-{category}")
                row[Column("name", locale=locale)] = name
            yield row

    def _texts(self, card: Card) -> _Values:
        row: _Values = {}
        for locale in self._locales:
            texts = wording(self._edition.translator(locale), card)
            if not card.steps and texts["effect"] == described(translator_for(locale), card):
                texts["effect"] = ""  # the same for all of its type
            row |= {Column(part, locale=locale): text for part, text in texts.items()}
        return row

    def _steps(self, entry: CardEntry) -> _Values:
        words = self._words
        row: _Values = {AGAIN: words.answers.labels["yes"] if entry.extra_action else ""}
        for number, step in enumerate(entry.step_entries, 1):
            row[Column("who", number)] = words.targets.labels[step.step.who]
            row[Column("if", number)] = words.conditions.labels[step.when] if step.when else ""
            for names, action in ((THEN, step), (OTHERWISE, step.otherwise)):
                if action:
                    columns = (Column(name, number) for name in names)
                    row |= zip(columns, self._action(action), strict=True)
        return row

    def _action(self, action: ActionEntry) -> tuple[Value, Value, Value]:
        keyword, words = (action.effect or NOTHING) + PICKED * action.picked, self._words
        which = words.filters.labels.get(action.only or "", "")
        return words.effects.labels[keyword], action.count or "", which
