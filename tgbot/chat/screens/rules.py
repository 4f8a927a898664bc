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
from tgbot.chat.screens.screen import Button, Picture, Screen
from tgbot.decks.edition import Edition
from tgbot.narration.article import Article, aliases
from tgbot.narration.text import lines, paragraphs, rows_of
from tgbot.support.i18n import LOCALES, Translator, translator_for

_PAGE_SIZE = 10
_HALF_ROW = 17  # the longest label that shares a row
_QUERY_LENGTH = 96  # holds a card's type, category and name
_ECHO_LENGTH = 48
_SUGGESTIONS = 6


class RulesPage(CallbackData, prefix="r"):
    game: str = ""
    article: str = ""
    page: int = 0  # of a long list


class HandTap(CallbackData, prefix="R"):
    """From the rules back to the reader's hands."""


class _Node(NamedTuple):
    """An article, and where it stands in its game's contents."""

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
    node = _nodes(volume, locale).get(where.article) if volume else None
    if node is None or not 0 <= where.page < len(pages := _pages(node.article.children)):
        return Screen(translator_for(locale)("rules-front"), _game_buttons(volumes, locale))
    article, listed = node.article, pages[where.page]
    buttons = [_button(child.title, where.game, child.id) for child in listed]
    short = all(len(button.label) <= _HALF_ROW for button in buttons)
    keyboard = rows_of(2 if short else 1, buttons)
    if len(pages) > 1:
        keyboard.append(_page_buttons(translator_for(locale), where, len(pages)))
    keyboard.append(_ways_on(translator_for(locale), where.game, node))
    return Screen(
        paragraphs(article.text, lines(*(child.line for child in listed))),
        keyboard,
        volumes[where.game].picture(article.picture, locale) if article.picture else None,
    )


def look_up(volumes: Reference, locale: str, query: str, prefer: str | None = None) -> Screen:
    """The page of a game, card or topic named in any language, or else what comes nearest.

    `prefer` is the game that is meant when several have the name.
    """
    if not (query := _tidied(query)):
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


def knows(volumes: Reference, query: str) -> bool:
    """Whether an article has just this name."""
    indexes = {game: _index(volume) for game, volume in volumes.items()}
    return bool(search.named(indexes, _tidied(query), None))


def with_way_to_hand(screen: Screen, tr: Translator) -> Screen:
    way = Button(tr("button-my-hand"), HandTap().pack())
    *rows, last = screen.keyboard
    # Beside a lone way back, since the longest pages have no room for another row.
    if [button.label for button in last] in ([tr("rules-back")], [tr("rules-all")]):
        return screen._replace(keyboard=[*rows, [*last, way]])
    return screen._replace(keyboard=[*rows, last, [way]])


def _tidied(query: str) -> str:
    return "".join(filter(str.isprintable, " ".join(query.split())))[:_QUERY_LENGTH].strip()


def _nodes(volume: Volume, locale: str) -> dict[str, _Node]:
    """Every article by id. The game's own page has the empty id."""
    return volume.edition.cached(("articles", locale), lambda: _laid_out(volume, locale))


def _laid_out(volume: Volume, locale: str) -> dict[str, _Node]:
    game, tr = volume.edition.game.id, volume.edition.translator(locale)
    title = game_name(volume.game, tr)
    root = Article(
        id="",
        title=title,
        text=paragraphs(f"<b>{escape(title)}</b>", tr(f"{game}-rules")),
        children=volume.game.screens.articles(volume.edition.deck, tr),
        aliases=[game, *aliases(tr, game, "game")],
    )
    nodes: dict[str, _Node] = {}
    for node in _walk(_Node(root, None, 0)):
        nodes.setdefault(node.article.id, node)  # of several lists, the first is its home
    return nodes


def _walk(node: _Node) -> Iterator[_Node]:
    yield node
    for index, child in enumerate(node.article.children):
        yield from _walk(_Node(child, node.article, index))


def _index(volume: Volume) -> search.Index:
    articles = (node.article for locale in LOCALES for node in _nodes(volume, locale).values())
    return volume.edition.cached("index", lambda: search.Index(articles))


def _pages(articles: Sequence[Article]) -> list[list[Article]]:
    """A list in pages of about one size. An empty list has one page."""
    if not articles:
        return [[]]
    return rows_of(ceil(len(articles) / ceil(len(articles) / _PAGE_SIZE)), articles)


def _button(label: str, game: str = "", article: str = "", number: int = 0) -> Button:
    return Button(label, RulesPage(game=game, article=article, page=number).pack())


def _game_buttons(volumes: Reference, locale: str) -> list[list[Button]]:
    return [
        [_button(_nodes(volume, locale)[""].article.title, game)]
        for game, volume in volumes.items()
    ]


def _suggestion(volume: Volume, locale: str, article: str) -> Button:
    nodes = _nodes(volume, locale)
    titles = dict.fromkeys([nodes[""].article.title, nodes[article].article.title])
    return _button(" · ".join(titles), volume.key, article)


def _page_buttons(tr: Translator, where: RulesPage, count: int) -> list[Button]:
    turns = {"rules-earlier-sheet": where.page - 1, "rules-later-sheet": where.page + 1}
    return [
        _button(tr(key, sheet=number + 1, count=count), where.game, where.article, number)
        for key, number in turns.items()
        if 0 <= number < count
    ]


def _ways_on(tr: Translator, game: str, node: _Node) -> list[Button]:
    """Back to the list that the reader came from, and to the neighbours in it."""
    if node.parent is None:
        return [_button(tr("rules-all"))]
    siblings = node.parent.children
    number = node.position // len(_pages(siblings)[0])
    row = [_button(tr("rules-back"), game, node.parent.id, number)]
    if not node.article.children:
        if node.position:
            row.insert(0, _button(tr("rules-previous"), game, siblings[node.position - 1].id))
        if node.position + 1 < len(siblings):
            row.append(_button(tr("rules-next"), game, siblings[node.position + 1].id))
    return row
