"""The texts of a sheet as Fluent, without those that are the built-in ones."""

from collections.abc import Iterator, Sequence

from fluent.syntax import FluentSerializer, ast

from engine.prod import GAME
from engine.prod.cards import Card, Deck
from tgbot.decks.entries import built_in_entries
from tgbot.games.prod.words import faces
from tgbot.games.prod.workshop.original import PARTS, is_outworn, original_deck, plays_as_original
from tgbot.games.prod.workshop.rows import CardRow
from tgbot.games.prod.workshop.vocabulary import CATEGORY_ROW
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.workshop.sheets.reader import Column


def drop_outworn_texts(deck: Deck, rows: Sequence[CardRow]) -> None:
    """A built-in text that is left on a card which plays otherwise gives way to the bot's own."""
    for row in (row for row in rows if row.steps):
        card = deck.listed[row.id]
        for locale, texts in row.texts.items():
            text = texts["effect"]
            follows = plays_as_original(card) and _is_built_in(card, "effect", text, locale)
            if is_outworn(text, card) and not follows:
                texts["effect"] = ""
                row.cells.warn(Column("effect", locale=locale), "prod-sheet-outworn")


def fluent_sources(deck: Deck, rows: Sequence[CardRow]) -> dict[str, str]:
    sources = {}
    for locale in LOCALES:
        built_in, serializer = built_in_entries(GAME, locale), FluentSerializer()
        entries = {
            message.id.name: serializer.serialize_entry(message)
            for row in rows
            if row.texts and (message := _message(deck, row, locale))
        }
        own = [
            source
            for key, source in sorted(entries.items())
            if key not in built_in or source != built_in[key].source
        ]
        if own:
            sources[locale] = "".join(own)
    return sources


def _message(deck: Deck, row: CardRow, locale: str) -> ast.Message | None:
    """A new card is lent to other languages when it is shown. A built-in one must be replaced."""
    written_in = locale if locale in row.texts else next(iter(row.texts))
    if row.type == CATEGORY_ROW:
        name = row.texts[written_in]["name"]
        unchanged = name == translator_for(written_in)(row.id)
        return None if unchanged else ast.Message(ast.Identifier(row.id), _pattern(name))
    if written_in != locale and row.id not in original_deck().cards:
        return None
    parts = _attributes(deck.listed[row.id], row.texts[written_in], written_in, locale)
    return ast.Message(ast.Identifier(f"card-{row.id}"), attributes=list(parts))


def _attributes(
    card: Card, texts: dict[str, str], written_in: str, locale: str
) -> Iterator[ast.Attribute]:
    for part in PARTS:
        if _is_built_in(card, part, texts[part], written_in):
            built_in = built_in_entries(GAME, locale)[f"card-{card.id}"].node.attributes
            yield next(each for each in built_in if each.id.name == part)
        elif texts[part]:
            yield ast.Attribute(ast.Identifier(part), _pattern(texts[part]))


def _is_built_in(card: Card, part: str, text: str, locale: str) -> bool:
    if not (original := original_deck().cards.get(card.id)):
        return False
    if not text:
        return part == "effect" and not card.steps
    counts = (original, original._replace(amount=card.amount or original.amount))
    return text in (faces.written(translator_for(locale), each, part) for each in counts)


def _pattern(text: str) -> ast.Pattern:
    if "{" not in text and "}" not in text:
        return ast.Pattern([ast.TextElement(text)])
    literal = text.replace("\\", "\\\\").replace('"', '\\"').replace("{", "\\u007B")
    return ast.Pattern([ast.Placeable(ast.StringLiteral(literal))])
