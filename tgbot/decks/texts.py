"""Checking that every card of a deck has its texts in one language, and that they fit."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from fluent.syntax import FluentSerializer, ast

from tgbot.decks.checks import MAX_LABEL, MAX_LENGTHS, check_text
from tgbot.decks.deck_file import DeckFile
from tgbot.decks.edition import built_in_source
from tgbot.decks.entries import FluentEntry, FluentFile, built_in_entries, nodes
from tgbot.decks.findings import Finding, guess, in_file
from tgbot.decks.spec import DeckSpec, DeckToml, ListedCard
from tgbot.support.i18n import LOCALES, MissingTextError, Translator

_CARD = "card-"
_STALE = "deck.toml changes what this card does, but its text is the old one"


class TextChecker:
    """An author's entries, laid over the built-in ones."""

    def __init__(
        self,
        spec: DeckSpec,
        deck_file: DeckFile,
        locale: str,
        path: Path,
        every: Mapping[str, FluentFile],
    ) -> None:
        """`every` has the entries of each language whose file could be read."""
        self._locale, self._path, self._own = locale, path, every[locale]
        self._game, self._every = spec.game, every
        self._all_listed = deck_file.whole
        self._built_in = built_in_entries(spec.game, locale)
        self._cards = _cards(spec, deck_file.settings)
        self._built_in_cards = _cards(spec, tomllib.loads(built_in_source(spec)))
        self._keys = self._built_in.keys() | self._cards.keys()

    @cached_property
    def source(self) -> str:
        """What the author changed, in one order and layout, so that equal decks have one digest."""
        sources = {
            key: entry.source
            for key, entry in self._own.sound.items()
            if _is_changed(entry, key, self._built_in) and not _term_mistakes(entry)
        }
        for key in self._cards.keys() - sources.keys():
            if self._plays_otherwise(key) and self._is_rewritten(key):
                sources[key] = _without_effect(self._built_in[key])
        return "".join(source for _, source in sorted(sources.items()))

    def _is_rewritten(self, key: str) -> bool:
        """In any language, or perhaps so in an entry or a file that cannot be read."""
        return len(self._every) < len(LOCALES) or any(
            key in own.broken
            or (
                key in own.sound
                and _is_changed(own.sound[key], key, built_in_entries(self._game, locale))
            )
            for locale, own in self._every.items()
        )

    @property
    def _speaks_for_all(self) -> bool:
        """What no language has is said once: of the first file that the author has written in."""
        written = (locale for locale, own in self._every.items() if own.sound)
        return self._locale == next(written, LOCALES[0])

    def mistakes(self) -> Iterator[Finding]:
        yield from self._own.mistakes
        for key in dict.fromkeys([*self._own.sound, *self._cards]):
            own = self._own.sound.get(key)
            if own or key not in self._own.broken:
                for part, cause in self._faults(key, own or self._built_in.get(key)):
                    subject = f"{key}.{part}" if part else key
                    yield in_file(self._path, cause, subject, own.line if own else None)

    @cached_property
    def _tr(self) -> Translator:
        return Translator(self._locale, self.source)

    def _faults(self, key: str, entry: FluentEntry | None) -> Iterator[tuple[str, str]]:
        card = self._cards.get(key)
        if entry is None:
            if card and card.dealt and self._speaks_for_all and not self._is_rewritten(key):
                yield "", "this card has no texts in any language: add its .name"
        elif card and not _is_changed(entry, key, self._built_in):
            if self._plays_otherwise(key) and self._speaks_for_all and not self._is_rewritten(key):
                yield "effect", _STALE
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
            yield from (("", cause) for cause in _term_mistakes(entry))

    def _card_faults(
        self, key: str, entry: FluentEntry, card: ListedCard | None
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
                    yield part, _STALE
            seen.add(part)
        if "name" not in seen:
            yield "name", "this text is missing"

    def _plays_otherwise(self, key: str) -> bool:
        card, original = self._cards.get(key), self._built_in_cards.get(key)
        return bool(card and original and card.dealt and card.play and card.play != original.play)

    def _is_stale(self, key: str, effect: ast.Attribute) -> bool:
        old = self._built_in[key].node.attributes if self._plays_otherwise(key) else []
        return any(map(effect.equals, old))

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
        yield from (each.cause for each in check_text(text, limit))


def _is_changed(entry: FluentEntry, key: str, built_in: Mapping[str, FluentEntry]) -> bool:
    return key not in built_in or entry.source != built_in[key].source


def _without_effect(entry: FluentEntry) -> str:
    kept = [part for part in entry.node.attributes if part.id.name != "effect"]
    return FluentSerializer().serialize_entry(ast.Message(entry.node.id, attributes=kept))


def _term_mistakes(entry: FluentEntry) -> list[str]:
    """A term stands for the effect of many cards, so its mistakes are named once, at the term."""
    if not isinstance(entry.node, ast.Term):
        return []
    text = "".join(node.value for node in nodes(entry.node) if isinstance(node, ast.TextElement))
    return [each.cause for each in check_text(text, MAX_LENGTHS["effect"])]


def _cards(spec: DeckSpec, settings: DeckToml) -> dict[str, ListedCard]:
    hook = spec.outliner
    return {_CARD + card: listed for card, listed in hook.listed(settings).items()} if hook else {}
