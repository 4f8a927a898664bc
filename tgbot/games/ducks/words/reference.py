"""The articles of Ducks in /rules."""

from functools import partial
from itertools import product

from engine.ducks.cards import Card, Colour, Deck
from tgbot.games.ducks.words.faces import SHAPES
from tgbot.narration.article import Article, aliases, written
from tgbot.narration.text import lines, paragraphs
from tgbot.support.i18n import Translator


def articles(deck: Deck, tr: Translator) -> list[Article]:
    topic = partial(written, tr, "ducks")
    cards = [_card(tr, card) for colour in Colour for card in deck.kinds if card.colour == colour]
    return [
        topic("play"),
        topic("plays", picture="plays"),
        topic("quack"),
        topic("lifebuoys", picture="lifebuoys", list=lifebuoy_list(deck, tr)),
        topic("details"),
        topic("tips"),
        topic("anatomy", picture="anatomy"),
        topic("cards", children=cards, count=len(deck.pile)),
    ]


def lifebuoy_list(deck: Deck, tr: Translator) -> str:
    return lines(
        *(
            tr("ducks-rules-lifebuoy", round=number, green=each.green, red=_signed(each.red))
            for number, each in enumerate(deck.lifebuoys, 1)
        )
    )


def _signed(points: int) -> str:
    return str(points).replace("-", "\N{MINUS SIGN}")


def _card(tr: Translator, card: Card) -> Article:
    key, shape = f"card-{card.id}", SHAPES[card.colour]
    name = tr(f"ducks-rules-duck.{card.colour}", value=card.value)
    colours = [shape, *aliases(tr, "ducks", f"colour.{card.colour}")]
    values = [str(card.value), *aliases(tr, "ducks", f"value-{card.value}")]
    return Article(
        id=key,
        title=f"{shape} {card.value}",
        text=paragraphs(
            lines(f"{shape} <b>{name}</b>", tr("rules-copies", count=card.copies)),
            tr("ducks-rules-worth", value=card.value),
        ),
        picture=key,
        line=f"{shape} {card.value} · ×{card.copies}",
        aliases=[card.id, name, *map(" ".join, product(colours, values))],
    )
