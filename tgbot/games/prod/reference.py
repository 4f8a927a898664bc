"""The articles of Prod Down in /rules."""

from functools import partial
from html import escape
from typing import get_args

from engine.prod.cards import Card, CardType, Deck
from tgbot.chat.screens.article import Article, written
from tgbot.chat.screens.screen import lines, paragraphs
from tgbot.games.prod.faces import MARKS
from tgbot.i18n import Translator


def articles(deck: Deck, tr: Translator) -> list[Article]:
    topic = partial(written, tr, "prod")
    types = [
        _type(tr, card_type, cards)
        for card_type in get_args(CardType)
        if (cards := [card for card in deck.cards.values() if card.type == card_type])
    ]
    return [
        topic("play"),
        topic("attack"),
        topic("details"),
        topic("tips"),
        topic("anatomy", picture="anatomy"),
        topic("cards", children=types, count=len(deck.pack)),
    ]


def _type(tr: Translator, card_type: CardType, cards: list[Card]) -> Article:
    count = sum(card.copies for card in cards)
    pages = [_card(tr, card) for card in cards]
    if card_type == "senior_dev":
        article = pages[0]._replace(title=f"{MARKS[card_type]} {pages[0].title}")
    else:
        article = written(tr, "prod", card_type, children=pages, count=count)
    return article._replace(line=f"{escape(article.title)} ×{count}")


def _card(tr: Translator, card: Card) -> Article:
    key = f"card-{card.id}"
    name = tr(f"{key}.name")
    effect = escape(tr(f"{key}.effect", **card.numbers))
    quip = escape(tr(f"{key}.quip"))
    category = escape(tr(f"category-{card.category}")) if card.category else None
    heading = f"{MARKS[card.type]} <b>{escape(name)}</b>"
    facts = [tr(f"prod-rules-type.{card.type}"), category]
    facts.append(tr("rules-copies", count=card.copies))
    entry = f"{heading} ×{card.copies}"
    return Article(
        id=key,
        title=name,
        text=paragraphs(lines(heading, " · ".join(filter(None, facts))), effect, f"<i>{quip}</i>"),
        picture=key,
        line=f"{entry} · {category}" if category else lines(entry, effect),
        aliases=[card.id],
    )
