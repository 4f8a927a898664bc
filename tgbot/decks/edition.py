"""An edition: a game with one deck and that deck's texts."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Any

from engine.game import AnyGame
from tgbot.decks.spec import DeckSpec
from tgbot.i18n import Translator, translator_for


@dataclass(frozen=True, eq=False)
class Edition:
    game: AnyGame
    deck: Any  # an instance of game.deck_model
    texts: Mapping[str, str] = field(default_factory=dict)  # an author's Fluent source, by locale

    def translator(self, locale: str) -> Translator:
        return translator_for(locale, self.texts.get(locale, ""))

    @cached_property
    def digest(self) -> str:
        content = json.dumps([self.game.id, self.deck.model_dump(mode="json"), dict(self.texts)])
        return sha256(content.encode()).hexdigest()[:16]


def built_in_source(spec: DeckSpec) -> str:
    return spec.deck_file.read_text(encoding="utf-8")


def built_in(spec: DeckSpec) -> Edition:
    deck = spec.game.deck_model.model_validate(tomllib.loads(built_in_source(spec)))
    return Edition(spec.game, deck)
