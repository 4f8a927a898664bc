"""The stuff that /rules is made of."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tgbot.i18n import Translator


class Article(NamedTuple):
    id: str  # unique in its game: up to 36 of `a-z0-9_-`
    title: str  # plain, for its button
    text: str  # HTML
    picture: str | None = None
    children: Sequence["Article"] = ()
    line: str | None = None  # HTML, for the list in its parent
    aliases: Sequence[str] = ()  # what finds it, besides its title


def written(
    tr: Translator,
    game: str,
    topic: str,
    *,
    picture: str | None = None,
    children: Sequence[Article] = (),
    **variables: str | int,
) -> Article:
    """The article whose text is `GAME-rules-TOPIC`, and whose title is that key's `.title`."""
    key = f"{game}-rules-{topic}"
    return Article(topic, tr(f"{key}.title"), tr(key, **variables), picture, children)


def pictures_in(articles: Sequence[Article]) -> Iterator[str]:
    """The name of every picture that these articles, or those under them, show."""
    for article in articles:
        if article.picture:
            yield article.picture
        yield from pictures_in(article.children)
