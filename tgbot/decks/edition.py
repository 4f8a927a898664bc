"""An edition: a game with one deck and that deck's texts and pictures."""

import json
import re
import tomllib
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, Self, TypeVar, cast

from engine.game import AnyGame
from tgbot.decks.spec import DeckSpec
from tgbot.support.i18n import LOCALES, Translator, translator_for

T = TypeVar("T")

# Whose texts a language shows for a card that has none in it. Russian is the last resort.
_LENDERS = sorted(LOCALES, key=lambda locale: locale == "ru")


@dataclass(frozen=True, eq=False)
class Edition:
    game: AnyGame
    deck: Any  # an instance of game.deck_model
    texts: Mapping[str, str] = field(default_factory=dict)  # an author's Fluent source, by locale
    name: str = ""  # as it was given; only an uploaded deck has one
    art: Mapping[str, str] = field(default_factory=dict)  # by card, the hash of its own picture
    # By hash, those of them that are at hand. A stored edition leaves them in the store.
    images: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    _cache: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)

    def cached(self, key: Hashable, make: Callable[[], T]) -> T:
        """What is worked out from an edition is kept in it, and so freed with it."""
        if key not in self._cache:
            self._cache[key] = make()
        return cast(T, self._cache[key])

    def translator(self, locale: str) -> Translator:
        if not self.texts:
            return translator_for(locale)
        return self.cached(("translator", locale), lambda: _DeckTranslator(locale, self))

    def language(self, usual: str) -> str:
        """The one in which all of an author's texts can be shown, if `usual` has none of them."""
        return usual if usual in self.texts else next(iter(self.texts), usual)

    def with_art(self, art: Mapping[str, str], name: str) -> Self:
        """It shares this one's texts, which are slow to parse."""
        other = replace(self, art=dict(sorted(art.items())), name=name)
        other._cache.update({("translator", each): self.translator(each) for each in LOCALES})
        return other

    def parse_texts(self) -> None:
        """Now, rather than when they are first shown."""
        for locale in LOCALES:
            self.translator(locale)

    @cached_property
    def digest(self) -> str:
        content = [self.game.id, self.deck.model_dump(mode="json"), dict(self.texts)]
        content += filter(None, (self.name, dict(self.art)))
        return sha256(json.dumps(content).encode()).hexdigest()[:16]


class _DeckTranslator(Translator):
    """An author's own card shows to everyone in a language that it has. No other text does."""

    def __init__(self, locale: str, edition: Edition) -> None:
        super().__init__(locale, source := edition.texts.get(locale, ""))
        self._replaced = set(re.findall(r"^[\w-]+", source, re.MULTILINE))
        self._replaces_terms = any(name.startswith("-") for name in self._replaced)
        self._edition = edition

    def has(self, key: str) -> bool:
        return lender.has(key) if (lender := self._lender(key)) else super().has(key)

    def _format(self, key: str, /, **variables: str | int) -> str:
        if lender := self._lender(key):
            return lender(key, **variables)
        return super()._format(key, **variables)

    def _lender(self, key: str) -> Translator | None:
        card = key.partition(".")[0]
        if not card.startswith("card-") or card in self._replaced:
            return None
        if super().has(card):  # a built-in card, which the shared translator has parsed already
            return None if self._replaces_terms else translator_for(self.locale)
        lenders = (self._edition.translator(each) for each in _LENDERS)
        return next((each for each in lenders if Translator.has(each, card)), None)


def built_in_source(spec: DeckSpec) -> str:
    return spec.deck_file.read_text(encoding="utf-8")


def built_in(spec: DeckSpec) -> Edition:
    deck = spec.game.deck_model.model_validate(tomllib.loads(built_in_source(spec)))
    return Edition(spec.game, deck)
