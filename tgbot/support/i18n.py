"""Texts by key, in one language. There is no fallback: a missing text is an error.

Fluent is slow to parse and to format. So a text that only fills in variables becomes a template for
`str.format`, and any other is parsed when it is first needed.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from textwrap import dedent
from typing import Any, Concatenate, ParamSpec, TypeVar

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import CurrentEnvironment, ResolverEnvironment
from fluent.runtime.types import FluentInt
from fluent.syntax.ast import Message

P = ParamSpec("P")
T = TypeVar("T")

LOCALES = ("uk", "ru", "en")

_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=(.*(?:\n(?![-a-zA-Z#]).*)*)", re.MULTILINE)
_ATTRIBUTE = re.compile(r"\n +\.([\w-]+) *=")
_VARIABLE = re.compile(r"\{ \$(\w+) \}")
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


class MissingTextError(LookupError):
    """A key, or a variable that its text needs, is not there."""


class _Catalog:
    """A language's files, cut into entries but not parsed."""

    def __init__(self, locale: str) -> None:
        self.entries: dict[str, str] = {}  # the Fluent source of each message and term
        self.texts: dict[str, str] = {}  # by key, the source of each value and attribute
        for path in (files("locales") / locale).iterdir():
            source = path.read_text(encoding="utf-8") if path.name.endswith(".ftl") else ""
            for id, body in _ENTRY.findall(source):
                self.entries[id] = f"{id} ={body}"
                self.texts[id], *rest = _ATTRIBUTE.split(body)
                self.texts.update(zip((f"{id}.{n}" for n in rest[::2]), rest[1::2], strict=True))


_catalog = cache(_Catalog)


@cache
def _template(source: str) -> str:
    """Empty if the text needs Fluent."""
    if "{" in _VARIABLE.sub("", source):
        return ""
    first, _, rest = _VARIABLE.sub(r"{\1}", source).partition("\n")
    return f"{first.lstrip()}\n{dedent(rest)}".lstrip("\n").rstrip("\n ")


class _Number(FluentInt):
    def format(self, locale: Any) -> str:
        # Babel is slow, and our languages differ only in how they part thousands.
        text = str(int(self)) if abs(self) < 1000 else super().format(locale)
        return text.replace("-", "\N{MINUS SIGN}")


class Translator:
    """Call it with a key (`id` or `id.attribute`) and the text's variables.

    Nothing is escaped here: what goes into a message must be HTML already.
    """

    def __init__(self, locale: str, deck_texts: str = "") -> None:
        self.locale = locale
        self._catalog = _catalog(locale)
        self._bundle = FluentBundle([locale], use_isolating=False)
        self._parsed: set[str] = set()  # the built-in entries in the bundle
        own = FluentResource(deck_texts)
        self._own = {entry.id.name for entry in own.body if isinstance(entry, Message)}
        self._bundle.add_resource(own, allow_overrides=True)
        for id in _REFERENCE.findall(deck_texts):
            self._parse(id)
        # Each move repeats most lines of the screen before it.
        self._text = lru_cache(maxsize=4096)(self._format)
        self.made = lru_cache(maxsize=4096)(lambda make, *facts: make(self, *facts))

    def __call__(self, key: str, /, **variables: str | int) -> str:
        return self._text(key, **variables)

    def has(self, key: str) -> bool:
        if self._own:
            id, _, attribute = key.partition(".")
            if id in self._own:
                return not attribute or attribute in self._bundle.get_message(id).attributes
        return key in self._catalog.texts

    def attributes(self, key: str) -> dict[str, str]:
        """All of a built-in text's attributes, which must have no variables."""
        names = _ATTRIBUTE.findall(self._catalog.entries[key])
        return {name: self(f"{key}.{name}") for name in names}

    def _format(self, key: str, /, **variables: str | int) -> str:
        if not self.has(key):
            raise MissingTextError(f"{self.locale}: no text {key}")
        text = key.partition(".")[0] not in self._own and _template(self._catalog.texts[key])
        if not text or any(isinstance(v, int) and not 0 <= v < 1000 for v in variables.values()):
            return self._resolve(key, variables)
        try:
            return text.format_map(variables)
        except KeyError as error:
            raise MissingTextError(f"{self.locale}: {key}: no variable {error}") from None

    def _resolve(self, key: str, variables: Mapping[str, str | int]) -> str:
        id, _, attribute = key.partition(".")
        self._parse(id)
        message = self._bundle.get_message(id)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise MissingTextError(f"{self.locale}: {key} has only attributes")
        # As `format_pattern` does, but that would turn each _Number back into a slow one.
        values = {name: _Number(v) if isinstance(v, int) else v for name, v in variables.items()}
        run = ResolverEnvironment(self._bundle, [], CurrentEnvironment(values))
        try:
            text = str(pattern(run))
        except ValueError as error:  # too long, or of too many parts
            run.errors.append(error)
        if run.errors:
            raise MissingTextError(f"{self.locale}: {key}: {run.errors[0]}")
        return text

    def _parse(self, id: str) -> None:
        """With all that it refers to. A deck's own entry stays in its place."""
        if id not in self._parsed and (source := self._catalog.entries.get(id)):
            self._parsed.add(id)
            self._bundle.add_resource(FluentResource(source))
            for other in _REFERENCE.findall(source):
                self._parse(other)


def kept(make: Callable[Concatenate[Translator, P], T]) -> Callable[Concatenate[Translator, P], T]:
    """Caches a pure function in the translator that it is given, so that both are freed together.

    Its other arguments must be positional and hashable, and nobody may change its result.
    """

    def cached(tr: Translator, /, *facts: P.args, **_: P.kwargs) -> T:
        result: T = tr.made(make, *facts)
        return result

    return cached


@cache
def translator_for(locale: str) -> Translator:
    return Translator(locale)


def known_locale(code: str | None) -> str | None:
    """Our language for a code such as `en-GB`, if we have it."""
    language = (code or "").strip().lower().replace("_", "-").partition("-")[0]
    return language if language in LOCALES else None
