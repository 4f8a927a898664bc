"""The articles of Prod Down in /rules."""

from functools import partial
from html import escape
from itertools import product
from typing import get_args

from engine.prod.cards import Card, Deck
from engine.prod.vocabulary import CATEGORIES, CardType, Category
from tgbot.games.prod.words import faces
from tgbot.games.prod.words.faces import MARKS
from tgbot.narration.article import Article, aliases, written
from tgbot.narration.text import lines, paragraphs
from tgbot.support.i18n import Translator, translator_for

# What screens put before a category to mean its Bugs or its Tools.
_SIGNS = {"bug": (MARKS["bug"], "⚔️", "🐞", "🔥"), "tool": (MARKS["tool"], "🛡")}


def articles(deck: Deck, tr: Translator) -> list[Article]:
    topic = partial(written, tr, "prod")
    types = [
        _type(tr, card_type, cards)
        for card_type in get_args(CardType)
        if (cards := [card for card in deck.cards.values() if card.type == card_type])
    ]
    categories = [
        _category(tr, category, cards)
        for category in CATEGORIES
        if (cards := [card for card in deck.cards.values() if card.category == category])
    ]
    return [
        topic("play"),
        topic("attack"),
        topic("details"),
        topic("crunch"),
        topic("tips"),
        topic("anatomy", picture="anatomy"),
        topic("cards", children=types, count=len(deck.pack)),
        topic("categories", children=categories),
    ]


def _type(tr: Translator, card_type: CardType, cards: list[Card]) -> Article:
    count = sum(card.copies for card in cards)
    pages = [_card(tr, card) for card in cards]
    if card_type == "senior_dev":
        article = pages[0]._replace(title=f"{MARKS[card_type]} {pages[0].title}")
    else:
        article = written(tr, "prod", card_type, children=pages, count=count)
    return article._replace(line=f"{escape(article.title)} ×{count}")


def _category(tr: Translator, category: Category, cards: list[Card]) -> Article:
    key = f"category-{category}"
    name, spoken = faces.category(tr, category), _spoken(tr, key, category)
    kinds = [
        _kind(tr, alike, [name, *spoken])
        for card_type in _SIGNS
        if (alike := [card for card in cards if card.type == card_type])
    ]
    return Article(
        id=key,
        title=name,
        text=tr("prod-rules-category", category=escape(name)),
        children=kinds,
        aliases=spoken,
    )


def _kind(tr: Translator, cards: list[Card], category_names: list[str]) -> Article:
    """The Bugs, or the Tools, of one category."""
    card, count = cards[0], sum(card.copies for card in cards)
    title, category = faces.kind(tr, card), escape(faces.category(tr, card.category))
    type_names = [
        *_SIGNS[card.type],
        *aliases(tr, "prod", card.type),
        *aliases(tr, "prod", f"with-category.{card.type}"),
    ]
    return Article(
        id=f"kind-{card.kind}",
        title=title,
        text=paragraphs(
            lines(f"<b>{escape(title)}</b>", tr("rules-copies", count=count)),
            tr(f"prod-rules-kind.{card.type}", category=category),
        ),
        children=[_card(tr, card) for card in cards],
        line=f"{escape(title)} ×{count}",
        aliases=list(map(" ".join, product(type_names, category_names))),
    )


def _card(tr: Translator, card: Card) -> Article:
    key = f"card-{card.id}"
    name = faces.name(tr, card.id)
    effect, quip = escape(faces.effect(tr, card)), faces.italic_quip(tr, card)
    category = escape(faces.category(tr, card.category)) if card.category else None
    heading = f"{MARKS[card.type]} <b>{escape(name)}</b>"
    type_name = tr(f"prod-rules-type.{card.type}")
    facts = [type_name, category, tr("rules-copies", count=card.copies)]
    entry = f"{heading} ×{card.copies}"
    shown = [name, f"{MARKS[card.type]} {name}", f"{type_name} {name}", faces.face(tr, card)]
    if card.category:
        shown.append(f"{name} {faces.category(tr, card.category)}")
    return Article(
        id=key,
        title=name,
        text=paragraphs(lines(heading, " · ".join(filter(None, facts))), effect, quip),
        picture=key,
        line=f"{entry} · {category}"
        if category
        else lines(entry, escape(faces.short_effect(tr, card))),
        aliases=[card.id, tr(f"{key}.name"), *shown, *_spoken(tr, f"{key}.name", card.id)],
    )


def _spoken(tr: Translator, key: str, subject: str) -> list[str]:
    """Other ways to say a built-in name. They go with it when an author renames the thing."""
    built_in = translator_for(tr.locale)
    kept = built_in.has(key) and built_in(key) == tr(key)
    return aliases(tr, "prod", subject) if kept else []
