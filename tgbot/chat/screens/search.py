"""Which articles a query names. It knows articles by their names, and draws nothing."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from tgbot.narration.article import Article
from tgbot.support.spelling import levelled

_NEAR = 0.7
_WORD = re.compile(r"[^\W_]+|×")  # with its ×, "Backend Bug ×2" is not the card backend_bug_2
_COUNT = re.compile(r"(?:×\s*|\s[xх*]\s*)\d+\b", re.IGNORECASE)


class Hit(NamedTuple):
    game: str
    article: str


class _Name(NamedTuple):
    """Words find an article. Signs tell apart those with the same words, as in 🔴5 and ⭐5."""

    words: tuple[str, ...]
    signs: frozenset[str]

    @property
    def letters(self) -> str:
        return "".join(self.words)

    @property
    def keys(self) -> set[str]:
        """One of them is shared by names that differ only in spaces, or in their words' order."""
        return {self.letters, "".join(sorted(self.words))}

    @property
    def emoji(self) -> set[str]:
        return {sign for sign in self.signs if unicodedata.category(sign) == "So"}

    def agrees_with(self, other: "_Name") -> bool:
        if self.emoji and other.emoji:
            return bool(self.emoji & other.emoji)
        return bool(self.words or self.signs & other.signs)


class _Listing(NamedTuple):
    name: _Name
    article: str
    is_title: bool


class Index:
    """The names of one game's articles. The game's own article has the empty id."""

    def __init__(self, articles: Iterable[Article]) -> None:
        listings = dict.fromkeys(
            _Listing(_parsed(text), article.id, text == article.title)
            for article in articles
            for text in (article.title, *article.aliases)
        )
        self._game_names = [listing.name for listing in listings if not listing.article]
        self._spellings = dict.fromkeys(
            (listing.name.letters, listing.article) for listing in listings
        )
        self._by_key: dict[str, list[_Listing]] = {}
        for listing in listings:
            for key in listing.name.keys:
                self._by_key.setdefault(key, []).append(listing)

    def named(self, wanted: _Name) -> dict[str, int]:
        """The articles that bear this name best, each with the number of signs that match."""
        for reading in self._readings(wanted):
            # A title beats an alias, so an author's card may take any name.
            ranked = [
                ((len(name.signs & reading.signs), is_title, -len(name.emoji - reading.emoji)), id)
                for key in sorted(reading.keys)
                for name, id, is_title in self._by_key.get(key, ())
                if name.agrees_with(reading)
            ]
            if ranked:
                best = max(rank for rank, _ in ranked)
                return {id: rank[0] for rank, id in ranked if rank == best}
        return {}

    def near(self, wanted: _Name) -> dict[str, float]:
        """The articles with a name like this one, each with how like."""
        letters = wanted.letters
        scores: dict[str, float] = {}
        for spelling, id in self._spellings:
            if (score := _likeness(letters, spelling)) >= _NEAR:
                scores[id] = max(score, scores.get(id, 0))
        return scores

    def _readings(self, wanted: _Name) -> Iterator[_Name]:
        """As it is, and then without the name of the game before it."""
        yield wanted
        for game in self._game_names:
            if wanted.words[: len(game.words)] == game.words:
                yield _Name(wanted.words[len(game.words) :], wanted.signs - game.signs)


def named(indexes: Mapping[str, Index], query: str, prefer: str | None) -> list[Hit]:
    """The articles that have just this name. Of several games, `prefer` alone answers."""
    for wanted in (_parsed(query), _parsed(_COUNT.sub(" ", query))):
        ranks = {
            Hit(game, article): (signs, game == prefer)
            for game, index in indexes.items()
            for article, signs in index.named(wanted).items()
        }
        if ranks:
            return [hit for hit, rank in ranks.items() if rank == max(ranks.values())]
    return []


def near(indexes: Mapping[str, Index], query: str, prefer: str | None) -> list[Hit]:
    """The articles that a typo or a part of a name may mean, the likeliest first."""
    wanted = _parsed(_COUNT.sub(" ", query))
    ranks = {
        Hit(game, article): (score, game == prefer)
        for game, index in indexes.items()
        for article, score in index.near(wanted).items()
    }
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


def _parsed(text: str) -> _Name:
    folded = levelled(text)
    signs = frozenset(char for char in folded if unicodedata.category(char)[0] in "SP")
    return _Name(tuple(_WORD.findall(folded)), signs)


def _likeness(wanted: str, name: str) -> float:
    """From 0 to 1."""
    short, long = sorted((len(wanted), len(name)))
    if short >= 3 and (wanted in name or name in wanted):
        return 0.8 + 0.2 * short / long
    # The matcher is slow, and most names share too few letters to need it.
    shared = min(short, sum(map(name.__contains__, wanted)))
    hopeful = shared and 2 * shared >= _NEAR * (short + long)
    return SequenceMatcher(None, wanted, name).ratio() if hopeful else 0
