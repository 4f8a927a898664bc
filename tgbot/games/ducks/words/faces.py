"""Cards in text. Each colour has a shape of its own, so none is told by colour alone."""

from collections.abc import Iterable

from engine.ducks.cards import VALUE, Colour

SHAPES = {Colour.RED: "🔴", Colour.YELLOW: "⭐", Colour.BLUE: "🔷"}

_FACES = {card: f"{SHAPES[Colour(card[0])]}{value}" for card, value in VALUE.items()}


def face(card: str) -> str:
    return _FACES[card]


def faces(cards: Iterable[str]) -> str:
    return " ".join(map(face, cards))
