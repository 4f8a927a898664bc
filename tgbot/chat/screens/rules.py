"""The /rules reference: each game's articles, browsed with buttons or found by name."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from html import escape
from math import ceil
from typing import NamedTuple

from aiogram.filters.callback_data import CallbackData

from tgbot.chat.screens.article import Article
from tgbot.chat.screens.game_screens import ChatGame, Games
from tgbot.chat.screens.parts import game_name
from tgbot.chat.screens.screen import Button, Picture, Screen, lines, paragraphs, rows_of
from tgbot.decks.edition import Edition
from tgbot.i18n import LOCALES, Translator, translator_for

_SHEET_SIZE = 10
_HALF_ROW = 17  # the longest label that shares a row
_QUERY_LENGTH = 48
_SUGGESTIONS = 6
_NEAR = 0.7
# Letters that people type for one another; ʼ is the apostrophe that Unicode counts as a letter.
_ALIKE = str.maketrans("ёґ", "ег", "ʼ")


class RulesPage(CallbackData, prefix="r"):
    game: str = ""
    article: str = ""
    sheet: int = 0  # of a long list


class _Place(NamedTuple):
    article: Article
    parent: Article | None
    position: int  # among the parent's children


@dataclass(frozen=True)
class Volume:
    """One game's part of the reference."""

    game: ChatGame
    edition: Edition


Reference = Mapping[str, Volume]  # by game


def reference(games: Games, editions: Mapping[str, Edition]) -> Reference:
    return {id: Volume(games[id], edition) for id, edition in editions.items()}


def page(volumes: Reference, locale: str, where: RulesPage) -> Screen:
    """The page that a button names, or the front page if there is no such."""
    volume = volumes.get(where.game)
    place = _places(volume, locale).get(where.article) if volume else None
    if place is None or not 0 <= where.sheet < len(sheets := _sheets(place.article.children)):
        return Screen(translator_for(locale)("rules-front"), _game_buttons(volumes, locale))
    article, listed = place.article, sheets[where.sheet]
    buttons = [_button(child.title, where.game, child.id) for child in listed]
    short = all(len(button.label) <= _HALF_ROW for button in buttons)
    keyboard = rows_of(2 if short else 1, buttons)
    if len(sheets) > 1:
        keyboard.append(_sheet_buttons(translator_for(locale), where, len(sheets)))
    keyboard.append(_ways_on(translator_for(locale), where.game, place))
    return Screen(
        paragraphs(article.text, lines(*(child.line for child in listed))),
        keyboard,
        Picture(where.game, article.picture, locale) if article.picture else None,
    )


def look_up(volumes: Reference, locale: str, query: str) -> Screen:
    """The page of a game, card or topic named in any language, or else what comes nearest."""
    query = "".join(filter(str.isprintable, " ".join(query.split())))[:_QUERY_LENGTH].strip()
    if not query:
        return page(volumes, locale, RulesPage())
    wanted = _folded(query)
    likeness = {
        (game, article): max(_likeness(wanted, name) for name in names)
        for game, volume in volumes.items()
        for article, names in _names(volume).items()
    }
    exact = [found for found, score in likeness.items() if score == 1]
    if len(exact) == 1:
        return page(volumes, locale, RulesPage(game=exact[0][0], article=exact[0][1]))
    near = [found for found, score in likeness.items() if score >= _NEAR]
    best = (exact or sorted(near, key=lambda found: -likeness[found]))[:_SUGGESTIONS]
    tr = translator_for(locale)
    if not best:
        return Screen(tr("rules-unknown", query=escape(query)), _game_buttons(volumes, locale))
    keyboard = [[_suggestion(volumes[game], locale, article)] for game, article in best]
    keyboard.append([_button(tr("rules-all"))])
    return Screen(tr("rules-near", query=escape(query)), keyboard)


@lru_cache(maxsize=32)
def _places(volume: Volume, locale: str) -> dict[str, _Place]:
    """Every article by id. The game's own page has the empty id."""
    game, tr = volume.edition.game.id, volume.edition.translator(locale)
    title = game_name(volume.game, tr)
    root = Article(
        id="",
        title=title,
        text=paragraphs(f"<b>{escape(title)}</b>", tr(f"{game}-rules")),
        children=volume.game.screens.articles(volume.edition.deck, tr),
        aliases=[game],
    )
    return {place.article.id: place for place in _walk(_Place(root, None, 0))}


def _walk(place: _Place) -> Iterator[_Place]:
    yield place
    for index, child in enumerate(place.article.children):
        yield from _walk(_Place(child, place.article, index))


@lru_cache(maxsize=16)
def _names(volume: Volume) -> dict[str, set[str]]:
    names: dict[str, set[str]] = {}
    for locale in LOCALES:
        for article, _, _ in _places(volume, locale).values():
            names.setdefault(article.id, set()).update(
                map(_folded, [article.title, *article.aliases])
            )
    return names


def _folded(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name).casefold().translate(_ALIKE)
    return "".join(filter(str.isalnum, letters))


def _likeness(wanted: str, name: str) -> float:
    """From 0 to 1, which only equal names reach."""
    if not wanted:
        return 0
    if min(len(wanted), len(name)) >= 3 and wanted != name and (wanted in name or name in wanted):
        return 0.85
    matcher = SequenceMatcher(None, wanted, name)
    hopeful = matcher.real_quick_ratio() >= _NEAR and matcher.quick_ratio() >= _NEAR
    return matcher.ratio() if hopeful else 0


def _sheets(articles: Sequence[Article]) -> list[list[Article]]:
    """A list in sheets of about one size. An empty list has one sheet."""
    if not articles:
        return [[]]
    return rows_of(ceil(len(articles) / ceil(len(articles) / _SHEET_SIZE)), articles)


def _button(label: str, game: str = "", article: str = "", sheet: int = 0) -> Button:
    return Button(label, RulesPage(game=game, article=article, sheet=sheet).pack())


def _game_buttons(volumes: Reference, locale: str) -> list[list[Button]]:
    return [
        [_button(_places(volume, locale)[""].article.title, game)]
        for game, volume in volumes.items()
    ]


def _suggestion(volume: Volume, locale: str, article: str) -> Button:
    places = _places(volume, locale)
    titles = dict.fromkeys([places[""].article.title, places[article].article.title])
    return _button(" · ".join(titles), volume.edition.game.id, article)


def _sheet_buttons(tr: Translator, where: RulesPage, count: int) -> list[Button]:
    turns = {"rules-earlier-sheet": where.sheet - 1, "rules-later-sheet": where.sheet + 1}
    return [
        _button(tr(key, sheet=sheet + 1, count=count), where.game, where.article, sheet)
        for key, sheet in turns.items()
        if 0 <= sheet < count
    ]


def _ways_on(tr: Translator, game: str, place: _Place) -> list[Button]:
    """Back to the list that the reader came from, and to the neighbours in it."""
    if place.parent is None:
        return [_button(tr("rules-all"))]
    siblings = place.parent.children
    sheet = place.position // len(_sheets(siblings)[0])
    row = [_button(tr("rules-back"), game, place.parent.id, sheet)]
    if not place.article.children:
        if place.position:
            row.insert(0, _button(tr("rules-previous"), game, siblings[place.position - 1].id))
        if place.position + 1 < len(siblings):
            row.append(_button(tr("rules-next"), game, siblings[place.position + 1].id))
    return row
