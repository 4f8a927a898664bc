"""The cards of a Prod Down deck.toml, as far as they can be made out."""

import re
from collections.abc import Collection, Iterator

from pydantic import ValidationError

from engine.prod.cards import CARD_ID, MAX_NAMES, Deck
from engine.prod.entries import MAX_COPIES, CardEntry
from engine.prod.vocabulary import CATEGORIES
from tgbot.decks.findings import Finding, guess
from tgbot.decks.spec import DeckToml, ListedCard
from tgbot.games.prod.workshop.original import play_of
from tgbot.pictures.lettering import icon_names

_SECTIONS = ("features", "chaos")


def listed(settings: DeckToml) -> dict[str, ListedCard]:
    cards = {
        f"{category}_{kind}_{number}": ListedCard({}, dealt=_is_dealt(entry, kind, number))
        for category, entry in _entries(settings, "categories")
        if category in CATEGORIES
        for kind in ("bug", "tool")
        for number in range(1, min(_number(entry, f"{kind}_names"), MAX_NAMES) + 1)
    }
    for section in _SECTIONS:
        for card, entry in _entries(settings, section):
            if re.fullmatch(CARD_ID, card):
                numbers = {"count": _number(entry, "count")} if "count" in entry else {}
                cards[card] = ListedCard(numbers, _play(entry), dealt=entry.get("copies") != 0)
    return cards


def card_ids(deck: Deck) -> Collection[str]:
    return deck.cards.keys()


def outline(settings: DeckToml) -> DeckToml:
    sections = {
        section: {
            card: {"copies": entry.get("copies"), "effect": "freeze"}
            for card, entry in _entries(settings, section)
        }
        for section in _SECTIONS
    }
    return {**settings, **sections}


def check_icons(settings: DeckToml) -> Iterator[Finding]:
    icons = settings.get("icons")
    for card, icon in icons.items() if isinstance(icons, dict) else ():
        if isinstance(icon, str) and icon not in icon_names():
            cause = f"there is no such icon{guess(icon, icon_names())}"
            yield Finding(cause, subject=("icons", card))


def _entries(settings: DeckToml, section: str) -> Iterator[tuple[str, DeckToml]]:
    entries = settings.get(section)
    if isinstance(entries, dict):
        yield from (
            (key, entry if isinstance(entry, dict) else {}) for key, entry in entries.items()
        )


def _is_dealt(entry: DeckToml, kind: str, number: int) -> bool:
    copies = entry.get(f"{kind}_copies")
    if isinstance(copies, list) and copies:
        return any(copies[number - 1 : number])
    return number <= _number(entry, f"{kind}s")


def _number(entry: DeckToml, key: str) -> int:
    value = entry.get(key)
    return min(value, MAX_COPIES) if isinstance(value, int) else 0


def _play(entry: DeckToml) -> object:
    try:
        return play_of(CardEntry.model_validate(entry))
    except ValidationError:
        return None
