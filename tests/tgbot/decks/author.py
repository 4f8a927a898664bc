"""An author at work on a folder of decks."""

from pathlib import Path

import pytest

from engine import prod
from engine.prod.cards import MAX_KINDS
from tgbot.decks import DeckError, export, load_editions
from tgbot.decks.checks import MAX_LABEL, MAX_LENGTHS
from tgbot.decks.edition import built_in
from tgbot.decks.entries import built_in_texts
from tgbot.games import GAMES as SPECS
from tgbot.support.i18n import LOCALES

GAMES = list(SPECS.values())
PIZZA = 'pizza = { copies = 2, effect = "draw", target = "everyone", count = 3 }'


def card_texts(card, name="Pizza", effect="Everyone draws { $count }.", quip="Not a raise."):
    return f"card-{card} =\n    .name = {name}\n    .effect = {effect}\n    .quip = {quip}\n"


class Author:
    def __init__(self, folder: Path, *, exported=True):
        self.folder = folder
        if exported:
            export(GAMES, folder)
            for locale in LOCALES:  # the built-in texts still apply, and are slow to parse
                self.write(f"prod/{locale}.ftl", "")

    def copy_texts(self, locale):
        self.append(f"prod/{locale}.ftl", built_in_texts(prod.GAME, locale))

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new, 1))

    def append(self, name, text):
        self.write(name, f"{self.read(name)}\n{text}")

    def add_card(self, line=PIZZA, locales=LOCALES, **texts):
        self.replace("prod/deck.toml", "[features]\n", f"[features]\n{line}\n")
        for locale in locales:
            self.append(f"prod/{locale}.ftl", card_texts(line.split()[0], **texts))

    def line_of(self, name, text):
        return self.read(name).partition(text)[0].count("\n") + 1

    def editions(self):
        return load_editions(GAMES, self.folder)

    def report(self):
        """The lines of the report, with paths relative to the folder."""
        with pytest.raises(DeckError) as caught:
            self.editions()
        return [
            line.removeprefix(str(self.folder)).replace("\\", "/", 2).lstrip("/")
            for line in str(caught.value).splitlines()
        ]


def wordiest(folder, filler):
    """The editions with as many Features as a deck may have, each with the longest texts."""
    author = Author(folder)
    texts = {part: (filler * limit)[: limit - 1] + "." for part, limit in MAX_LENGTHS.items()}
    deck = built_in(SPECS["prod"]).deck
    for number in range(MAX_KINDS - len(deck.features) - len(deck.chaos)):
        author.add_card(f'{f"long_{number}_":x<20} = {{ copies = 1, effect = "freeze" }}', **texts)
    for locale in LOCALES:
        label = (filler * MAX_LABEL)[: MAX_LABEL - 1] + "."
        author.append(f"prod/{locale}.ftl", f"category-backend = {label}")
    return author.editions()
