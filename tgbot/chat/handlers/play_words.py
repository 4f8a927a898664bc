"""The words after /play and /invite, in any order and any of our languages."""

import re
from typing import NamedTuple

from engine.game import AnyGame
from tgbot.chat.screens.game_screens import Games
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.tables.model.options import LONGEST_LIMIT, TableOptions
from tgbot.tables.model.refusal import Refusal

_WORD = re.compile(r"\w+")
_NUMBER_AND_UNIT = re.compile(r"(\d[\d.,]*)\s*([^\W\d]*)")


class PlayWords(NamedTuple):
    game: AnyGame | None  # None: no word points to one
    quick: bool
    switches: tuple[str, ...]
    minutes: int
    slow: bool

    def over(self, options: TableOptions, game: AnyGame) -> TableOptions:
        """The options, changed as the words ask."""
        options = options.slowed(game) if self.slow else options
        for name in self.switches:
            options = options.with_switch(name, on=True)
        if self.quick:
            options = options.with_length(game.lengths[0])
        return options.with_limit(self.minutes or options.minutes)


def default_game(games: Games) -> AnyGame:
    return next(iter(games.values())).game


def spellings(key: str) -> set[str]:
    translators = (tr for tr in map(translator_for, LOCALES) if tr.has(key))
    return {word for tr in translators for word in _WORD.findall(tr(key).casefold())}


def titles_of(games: Games) -> dict[str, str]:
    """The games' ids, by the words that name them."""
    return {
        word: id
        for id in games
        for word in (id, *spellings(f"{id}-title"), *spellings(f"{id}-aliases-game"))
    }


def read(words: str | None, games: Games) -> PlayWords:
    rest, minutes = _without_limit((words or "").casefold())
    titles = titles_of(games)
    options = {
        word: (id, name)
        for id, each in games.items()
        for name in each.game.switches
        for word in (name, *spellings(f"{id}-switch-{name}.words"))
    }
    named, quick, slow, switches = None, False, False, {}
    for word in _WORD.findall(rest):
        if word in spellings("play-filler-words"):
            continue
        if word in titles:
            named = titles[word]
        elif word in options:
            owner, name = options[word]
            switches[name] = owner
        elif word in spellings("play-quick-words"):
            quick = True
        elif word in spellings("play-slow-words"):
            slow = True
        else:
            raise Refusal("unknown-game", games=" | ".join(games))
    named = named or next(iter(switches.values()), None)
    for name in switches:
        if named and name not in games[named].game.switches:
            raise Refusal("not-its-option", option=name, game=switches[name])
    game = games[named].game if named else default_game(games) if minutes else None
    return PlayWords(game, quick, tuple(switches), minutes, slow)


def _without_limit(words: str) -> tuple[str, int]:
    if not (found := _NUMBER_AND_UNIT.search(words)):
        return words, 0
    number, unit = found.groups()
    whole = number.isdecimal() and len(number) <= len(str(LONGEST_LIMIT))
    if not (whole and 1 <= int(number) <= LONGEST_LIMIT and unit in spellings("play-minute-words")):
        raise Refusal("bad-limit", count=LONGEST_LIMIT)
    return f"{words[: found.start()]} {words[found.end() :]}", int(number)
