"""The stuff that /rules is made of."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tgbot.support.i18n import Translator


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
    title, text = tr(f"{key}.title"), tr(key, **variables)
    return Article(topic, title, text, picture, children, aliases=aliases(tr, game, topic))


def aliases(tr: Translator, game: str, subject: str) -> list[str]:
    """The names in `GAME-aliases-SUBJECT`, if there is such a text. Commas or lines part them."""
    key = f"{game}-aliases-{subject}"
    return re.split(r"\s*[,\n]\s*", tr(key)) if tr.has(key) else []


def pictures_in(articles: Sequence[Article]) -> list[str]:
    """The name of every picture that these articles, or those under them, show; each once."""
    names = [
        name
        for article in articles
        for name in (article.picture, *pictures_in(article.children))
        if name
    ]
    return list(dict.fromkeys(names))
