"""Checking that every card of a deck has its texts in one language, and that they fit."""

import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from fluent.syntax import ast

from tgbot.decks.counts import Counts
from tgbot.decks.edition import built_in_source
from tgbot.decks.entries import Entries, Entry, built_in_entries, nodes
from tgbot.decks.mistakes import Mistake, guess
from tgbot.decks.spec import DeckSpec, DeckToml, Listed
from tgbot.i18n import MissingTextError, Translator

# In characters. Buttons, captions and pictures are laid out for these.
MAX_LENGTHS = {"name": 24, "effect": 160, "quip": 80}
MAX_LABEL = 12  # a text that is not a card's, such as a category

_CARD = "card-"
_JOINER = "\u200d"  # inside emoji


class Texts:
    """An author's entries, laid over the built-in ones."""

    def __init__(
        self, spec: DeckSpec, counts: Counts, locale: str, path: Path, entries: Entries
    ) -> None:
        self._locale, self._path, self._own = locale, path, entries
        self._all_listed = counts.whole
        self._built_in = built_in_entries(spec.game, locale)
        self._cards = _cards(spec, counts.table)
        self._built_in_cards = _cards(spec, tomllib.loads(built_in_source(spec)))
        self._keys = self._built_in.keys() | self._cards.keys()

    @cached_property
    def source(self) -> str:
        """What the author changed, in one order and layout, so that equal decks have one digest."""
        return "".join(
            entry.source
            for key, entry in sorted(self._own.sound.items())
            if key not in self._built_in or entry.source != self._built_in[key].source
            if not _shared_blemishes(entry)
        )

    def mistakes(self) -> Iterator[Mistake]:
        yield from self._own.mistakes
        for key in dict.fromkeys([*self._own.sound, *self._cards]):
            own = self._own.sound.get(key)
            if own or key not in self._own.broken:
                for part, cause in self._faults(key, own or self._built_in.get(key)):
                    subject = f"{key}.{part}" if part else key
                    yield Mistake(self._path, cause, subject, own.line if own else None)

    @cached_property
    def _tr(self) -> Translator:
        return Translator(self._locale, self.source)

    def _faults(self, key: str, entry: Entry | None) -> Iterator[tuple[str, str]]:
        card = self._cards.get(key)
        if entry is None:
            if card and card.dealt:
                yield "", "this card has no texts: add its .name, .effect and .quip"
        elif key not in self._keys:
            if not key.startswith(_CARD):
                yield "", f"only the texts of cards can be replaced{guess(key, self._keys)}"
            elif self._all_listed:
                yield "", f"deck.toml has no such card{guess(key, self._keys)}"
        elif key.startswith(_CARD):
            yield from self._card_faults(key, entry, card or self._built_in_cards.get(key))
        elif entry.node.attributes or not entry.node.value:
            yield "", "this must be one text after the =, without parts"
        elif isinstance(entry.node, ast.Message):
            yield from (("", cause) for cause in self._misfits(key, entry.node.value, MAX_LABEL))
        else:
            yield from (("", cause) for cause in _shared_blemishes(entry))

    def _card_faults(
        self, key: str, entry: Entry, card: Listed | None
    ) -> Iterator[tuple[str, str]]:
        if entry.node.value:
            yield "", "nothing may follow the =; a card's texts are its .name, .effect and .quip"
        seen = set()
        for attribute in entry.node.attributes:
            part = attribute.id.name
            if part not in MAX_LENGTHS:
                yield part, f"a card has no such text{guess(part, MAX_LENGTHS)}"
            elif part in seen:
                yield part, "this text is given twice"
            else:
                numbers = card.numbers if card and part == "effect" else {}
                causes = self._misfits(f"{key}.{part}", attribute.value, MAX_LENGTHS[part], numbers)
                yield from ((part, cause) for cause in causes)
                if part == "effect" and self._is_stale(key, attribute):
                    yield part, "deck.toml changes what this card does, but its text is the old one"
            seen.add(part)
        yield from ((part, "this text is missing") for part in MAX_LENGTHS if part not in seen)

    def _is_stale(self, key: str, effect: ast.Attribute) -> bool:
        card, original = self._cards.get(key), self._built_in_cards.get(key)
        if not (card and original and card.dealt and card.play) or card.play == original.play:
            return False
        return any(effect.equals(attribute) for attribute in self._built_in[key].node.attributes)

    def _misfits(
        self, key: str, pattern: ast.Pattern, limit: int, numbers: Mapping[str, int] | None = None
    ) -> Iterator[str]:
        numbers = numbers or {}
        used = {node.id.name for node in nodes(pattern) if isinstance(node, ast.VariableReference)}
        if unknown := sorted(used - numbers.keys()):
            known = ", ".join(f"${name}" for name in numbers) or "none"
            yield from (f"unknown variable ${name}; this text has {known}" for name in unknown)
            return
        try:
            text = self._tr(key, **numbers)
        except (MissingTextError, ArithmeticError, ValueError) as error:
            yield f"the text cannot be put together: {error!s:.80}"
            return
        yield from _blemishes(text, limit)


def _blemishes(text: str, limit: int) -> Iterator[str]:
    if not text.strip():
        yield "the text is empty"
    if len(text) > limit:
        yield f"the text has {len(text)} characters; at most {limit}"
    if "\n" in text and limit <= MAX_LENGTHS["name"]:
        yield "the text goes on a button, so it must be one line"
    for char in sorted(set(text) - {"\n", _JOINER}):
        if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp"):
            yield f"the text has the invisible character U+{ord(char):04X}"


def _shared_blemishes(entry: Entry) -> list[str]:
    """A term stands for the effect of many cards, so its mistakes are named once, at the term."""
    if not isinstance(entry.node, ast.Term):
        return []
    text = "".join(node.value for node in nodes(entry.node) if isinstance(node, ast.TextElement))
    return list(_blemishes(text, MAX_LENGTHS["effect"]))


def _cards(spec: DeckSpec, table: DeckToml) -> dict[str, Listed]:
    hook = spec.outliner
    return {_CARD + card: listed for card, listed in hook.listed(table).items()} if hook else {}
