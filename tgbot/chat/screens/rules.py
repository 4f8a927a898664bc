"""The /rules reference: each game's articles, browsed with buttons or found by name."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from math import ceil
from typing import NamedTuple

from aiogram.filters.callback_data import CallbackData

from tgbot.chat.screens import search
from tgbot.chat.screens.game_screens import ChatGame, Games
from tgbot.chat.screens.parts import game_name
from tgbot.chat.screens.screen import Button, Picture, Screen, lines, paragraphs, rows_of
from tgbot.decks.edition import Edition
from tgbot.narration.article import Article, aliases
from tgbot.support.i18n import LOCALES, Translator, translator_for

_SHEET_SIZE = 10
_HALF_ROW = 17  # the longest label that shares a row
_QUERY_LENGTH = 96  # holds a card's type, category and name
_ECHO_LENGTH = 48
_SUGGESTIONS = 6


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

    @property
    def key(self) -> str:
        """In buttons. That of an uploaded deck is its digest, so its pages turn in any chat."""
        return self.edition.digest if self.edition.name else self.edition.game.id

    def picture(self, name: str, locale: str) -> Picture:
        edition = self.edition
        return Picture(edition.game.id, name, locale, edition.digest if edition.name else "")


Reference = Mapping[str, Volume]  # by key


def reference(games: Games, editions: Mapping[str, Edition]) -> Reference:
    volumes = (Volume(games[id], edition) for id, edition in editions.items())
    return {volume.key: volume for volume in volumes}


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
        volumes[where.game].picture(article.picture, locale) if article.picture else None,
    )


def look_up(volumes: Reference, locale: str, query: str, prefer: str | None = None) -> Screen:
    """The page of a game, card or topic named in any language, or else what comes nearest.

    `prefer` is the game that is meant when several have the name.
    """
    query = "".join(filter(str.isprintable, " ".join(query.split())))[:_QUERY_LENGTH].strip()
    if not query:
        return page(volumes, locale, RulesPage())
    prefer = next((key for key, each in volumes.items() if each.edition.game.id == prefer), None)
    indexes = {game: _index(volume) for game, volume in volumes.items()}
    exact = search.named(indexes, query, prefer)
    if len(exact) == 1:
        return page(volumes, locale, RulesPage(game=exact[0].game, article=exact[0].article))
    best = (exact or search.near(indexes, query, prefer))[:_SUGGESTIONS]
    tr, echo = translator_for(locale), escape(query[:_ECHO_LENGTH])
    if not best:
        return Screen(tr("rules-unknown", query=echo), _game_buttons(volumes, locale))
    keyboard = [[_suggestion(volumes[game], locale, article)] for game, article in best]
    keyboard.append([_button(tr("rules-all"))])
    return Screen(tr("rules-near", query=echo), keyboard)


def _places(volume: Volume, locale: str) -> dict[str, _Place]:
    """Every article by id. The game's own page has the empty id."""
    return volume.edition.cached(("articles", locale), lambda: _laid_out(volume, locale))


def _laid_out(volume: Volume, locale: str) -> dict[str, _Place]:
    game, tr = volume.edition.game.id, volume.edition.translator(locale)
    title = game_name(volume.game, tr)
    root = Article(
        id="",
        title=title,
        text=paragraphs(f"<b>{escape(title)}</b>", tr(f"{game}-rules")),
        children=volume.game.screens.articles(volume.edition.deck, tr),
        aliases=[game, *aliases(tr, game, "game")],
    )
    places: dict[str, _Place] = {}
    for place in _walk(_Place(root, None, 0)):
        places.setdefault(place.article.id, place)  # of several lists, the first is its home
    return places


def _walk(place: _Place) -> Iterator[_Place]:
    yield place
    for index, child in enumerate(place.article.children):
        yield from _walk(_Place(child, place.article, index))


def _index(volume: Volume) -> search.Index:
    articles = (place.article for locale in LOCALES for place in _places(volume, locale).values())
    return volume.edition.cached("index", lambda: search.Index(articles))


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
    return _button(" · ".join(titles), volume.key, article)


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
