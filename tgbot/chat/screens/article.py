"""The stuff that /rules is made of.

A game's `tgbot.chat.screens.games.<id>.reference` has a function `articles(deck, words)`, which gives
the articles under the game's own page. That page's text is the key `<id>-rules`.
"""

from collections.abc import Sequence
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
