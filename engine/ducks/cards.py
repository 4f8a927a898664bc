"""The cards and the deck. In play a card is its id, a colour's letter and a value: `r5`."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator
from pydantic_core import PydanticCustomError

PLAYERS = range(2, 6)
ROUNDS = 5
HAND_SIZE = 7
QUACK_LIMIT = 10

# The last round needs every hand and every pile's top card, so that the centre never runs dry.
# Each round before it can put a card under every towel but one.
_FEWEST_CARDS = PLAYERS[-1] * (HAND_SIZE + 1) + (ROUNDS - 1) * (PLAYERS[-1] - 1)


class Colour(StrEnum):
    RED = "r"
    YELLOW = "y"
    BLUE = "b"


Cards = tuple[str, ...]

# Every card that a deck may hold, in the order of a sorted hand.
VALUE = {f"{colour}{value}": value for value in range(10) for colour in Colour}
NEXT_IN_COLOUR = {card: f"{card[0]}{value + 1}" for card, value in VALUE.items()}
_RANK = {card: rank for rank, card in enumerate(VALUE)}


def in_order(cards: Iterable[str]) -> Cards:
    """From the lowest card to the highest."""
    return tuple(sorted(cards, key=_RANK.__getitem__))


def total(cards: Iterable[str]) -> int:
    return sum(map(VALUE.__getitem__, cards))


def without(cards: Cards, gone: Iterable[str]) -> Cards:
    """The cards less one copy of each in `gone` that is among them."""
    rest = list(cards)
    for card in gone:
        if card in rest:
            rest.remove(card)
    return tuple(rest)


def split(text: str) -> Cards:
    """The cards whose ids were joined into the text, or ValueError."""
    cards = tuple([text[start : start + 2] for start in range(0, len(text), 2)])
    if not VALUE.keys() >= set(cards):
        raise ValueError(f"not cards: {text!r}")
    return cards


class Card(NamedTuple):
    """A card as the deck lists it."""

    id: str
    colour: Colour
    value: int
    copies: int


def _known(card: str) -> str:
    if card not in VALUE:
        raise PydanticCustomError(
            "unknown_card", "a card is a colour (r, y or b) and a value from 0 to 9, such as r5"
        )
    return card


class Lifebuoy(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    green: int = Field(strict=True, ge=1, le=99)
    red: int = Field(strict=True, ge=-99, le=0)


class Deck(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    lifebuoys: tuple[Lifebuoy, ...]  # in round order
    cards: dict[
        Annotated[str, AfterValidator(_known)], Annotated[int, Field(strict=True, ge=0, le=9)]
    ] = Field(max_length=len(VALUE))

    @field_validator("lifebuoys")
    @classmethod
    def _stacked(cls, lifebuoys: tuple[Lifebuoy, ...]) -> tuple[Lifebuoy, ...]:
        if len(lifebuoys) != ROUNDS:
            raise PydanticCustomError(
                "lifebuoy_count",
                "there must be {rounds} lifebuoys, one for each round, not {count}",
                {"rounds": ROUNDS, "count": len(lifebuoys)},
            )
        if any(earlier.green > later.green for earlier, later in pairwise(lifebuoys)):
            raise PydanticCustomError(
                "lifebuoy_order", "the green sides may not fall from one round to the next"
            )
        return lifebuoys

    @field_validator("cards")
    @classmethod
    def _enough(cls, cards: dict[str, int]) -> dict[str, int]:
        if (count := sum(cards.values())) < _FEWEST_CARDS:
            raise PydanticCustomError(
                "deck_too_small",
                "the deck is too small to deal: {rounds} rounds for {players} players"
                " need {fewest} cards, and it has {count}",
                {"rounds": ROUNDS, "players": PLAYERS[-1], "fewest": _FEWEST_CARDS, "count": count},
            )
        return cards

    @cached_property
    def kinds(self) -> tuple[Card, ...]:
        """The cards of which there are any, from the lowest to the highest."""
        return tuple(
            Card(card, Colour(card[0]), value, self.cards[card])
            for card, value in VALUE.items()
            if self.cards.get(card)
        )

    @cached_property
    def pile(self) -> Cards:
        """Every copy of every card, in an order that does not depend on the file's."""
        return tuple(card.id for card in self.kinds for _ in range(card.copies))
