"""Texts by key, in one language. There is no fallback: a missing text is an error."""

import re
from collections.abc import Collection
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Resource

LOCALES = ("uk", "ru", "en")


class MissingTextError(LookupError):
    """A key, or a variable that its text needs, is not there."""


@cache
def _resources(locale: str) -> tuple[Resource, ...]:
    paths = sorted((files("locales") / locale).iterdir(), key=lambda path: path.name)
    return tuple(
        FluentResource(path.read_text(encoding="utf-8"))
        for path in paths
        if path.name.endswith(".ftl")
    )


class Translator:
    """Call it with a key (`id` or `id.attribute`) and the text's variables.

    Nothing is escaped here: what goes into a message must be HTML already.
    """

    def __init__(self, locale: str, deck_texts: str = "") -> None:
        self.locale = locale
        self._bundle = FluentBundle([locale], use_isolating=False)
        for resource in _resources(locale):
            self._bundle.add_resource(resource)
        if deck_texts:
            self._bundle.add_resource(FluentResource(deck_texts), allow_overrides=True)
        # Fluent is slow, and each move repeats most lines of the screen before it.
        self._text = lru_cache(maxsize=4096)(self._format)

    def __call__(self, key: str, /, **variables: str | int) -> str:
        return self._text(key, **variables)

    def has(self, key: str) -> bool:
        message_id, _, attribute = key.partition(".")
        return self._bundle.has_message(message_id) and (
            not attribute or attribute in self._bundle.get_message(message_id).attributes
        )

    def attributes(self, key: str) -> dict[str, str]:
        """All of a text's attributes, which must have no variables."""
        return {name: self(f"{key}.{name}") for name in self._bundle.get_message(key).attributes}

    def _format(self, key: str, /, **variables: str | int) -> str:
        if not self.has(key):
            raise MissingTextError(f"{self.locale}: no text {key}")
        message_id, _, attribute = key.partition(".")
        message = self._bundle.get_message(message_id)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise MissingTextError(f"{self.locale}: {key} has only attributes")
        text, errors = self._bundle.format_pattern(pattern, variables)
        if errors:
            raise MissingTextError(f"{self.locale}: {key}: {errors[0]}")
        return _with_minus(str(text), variables.values())


def _with_minus(text: str, values: Collection[str | int]) -> str:
    """Fluent writes a negative number with a hyphen. One inside a name must stay as it is."""
    if not any(isinstance(value, int) and value < 0 for value in values):
        return text
    kept = [re.escape(value) for value in values if isinstance(value, str) and "-" in value]
    pattern = "|".join([*kept, r"(-)(?=\d)"])
    return re.sub(pattern, lambda found: "\N{MINUS SIGN}" if found[1] else found[0], text)


@cache
def translator_for(locale: str) -> Translator:
    return Translator(locale)


def known_locale(code: str | None) -> str | None:
    """Our language for a code such as `en-GB`, if we have it."""
    language = (code or "").strip().lower().replace("_", "-").partition("-")[0]
    return language if language in LOCALES else None
