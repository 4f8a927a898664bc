"""The cards, and the model that checks a deck.toml."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import InitErrorDetails, PydanticCustomError, ValidationError

PLAYERS = range(2, 9)
HAND_SIZE = 6
FATAL_BUGS = 3
STACK_SIZE = 2
SENIOR_DEV = "senior_dev"
CRUNCH = "crunch"
DEADLINE_LAP = 3
CARD_ID = "[a-z][a-z0-9_]{0,19}"

MAX_COPIES = 40
MAX_NAMES = 12
MAX_KINDS = 40
MAX_COUNT = 10
MAX_CARDS = 300
MIN_CARDS = PLAYERS[-1] * HAND_SIZE
# With any fewer, every Bug could lie on the table with nobody out.
MIN_BUGS = PLAYERS[-1] * (FATAL_BUGS - 1) + 1

CardType = Literal["bug", "tool", "senior_dev", "feature", "chaos"]
Category = Literal["backend", "frontend", "infra", "security"]
Target = Literal["self", "chosen", "others", "everyone", "leaders"]
Effect = Literal[
    "discard_bugs",
    "clear_bugs",
    "get_bugs",
    "audit",
    "draw",
    "discard_cards",
    "redraw",
    "lose_turn",
    "freeze",
    "salvage",
    "move_bugs",
    "swap_bugs",
    "steal",
    "review",
    "pass_hands",
    "pass_bugs",
]

CATEGORIES: tuple[Category, ...] = get_args(Category)

_COUNTED = {"discard_bugs", "get_bugs", "draw", "discard_cards", "redraw", "move_bugs", "steal"}
_ONLY_TARGET = {
    "freeze": "self",
    "salvage": "self",
    "move_bugs": "chosen",
    "swap_bugs": "chosen",
    "steal": "chosen",
    "review": "chosen",
    "pass_hands": "everyone",
    "pass_bugs": "everyone",
}


class Card(NamedTuple):
    id: str
    type: CardType
    copies: int
    kind: str  # shared by cards that play alike: `infra_bug`, `infra_tool`, or else the id
    category: Category | None = None
    effect: Effect | None = None
    target: Target | None = None
    amount: int = 0  # the effect's `count`, if it has one
    extra_action: bool = False

    @property
    def numbers(self) -> dict[str, int]:
        """The variables of the card's effect text."""
        return {"count": self.amount} if self.amount else {}


def _mistake(message: str) -> PydanticCustomError:
    # Unlike a ValueError, this reaches the author without pydantic's prefix.
    return PydanticCustomError("deck", "{message}", {"message": message})


def _checked_id(card_id: str) -> str:
    if not re.fullmatch(CARD_ID, card_id):
        raise _mistake("A card id is 1 to 20 of a-z, 0-9 and _, and starts with a letter")
    if re.fullmatch(rf"{SENIOR_DEV}|({'|'.join(CATEGORIES)})_(bug|tool)(_\d+)?", card_id):
        raise _mistake("This id is kept for a Bug, a Tool or Senior Dev")
    return card_id


_CardId = Annotated[str, AfterValidator(_checked_id)]
_Copies = Annotated[int, Field(strict=True, ge=0, le=MAX_COPIES)]
_Names = Annotated[int, Field(strict=True, ge=1, le=MAX_NAMES)]
_Count = Annotated[int, Field(strict=True, ge=1, le=MAX_COUNT)]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class _CategoryEntry(_Entry):
    bugs: _Copies
    tools: _Copies
    bug_names: _Names = 9
    tool_names: _Names = 5


class _EffectEntry(_Entry):
    copies: _Copies
    effect: Effect
    target: Target = Field(default=None, validate_default=True)
    count: _Count | None = Field(default=None, validate_default=True)
    extra_action: StrictBool = False

    @field_validator("target", mode="before")
    @classmethod
    def _target_fits_effect(cls, target: object, info: ValidationInfo) -> object:
        effect = info.data.get("effect", "")
        only = _ONLY_TARGET.get(effect)
        if only and target not in (None, only):
            raise _mistake(f'The effect {effect} works only with target = "{only}"')
        return (only or "self") if target is None else target

    @field_validator("count")
    @classmethod
    def _count_fits_effect(cls, count: int | None, info: ValidationInfo) -> int | None:
        effect = info.data.get("effect")
        if effect in _COUNTED and count is None:
            raise _mistake(f"The effect {effect} needs a count, from 1 to {MAX_COUNT}")
        if effect and effect not in _COUNTED and count is not None:
            raise _mistake(f"The effect {effect} takes no count")
        return count


class Deck(_Entry):
    senior_devs: _Copies
    categories: dict[Category, _CategoryEntry]
    features: dict[_CardId, _EffectEntry] = {}
    chaos: dict[_CardId, _EffectEntry] = {}

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        """Every card that has a copy: Bugs, Tools, Senior Dev, Features, Chaos."""
        return {card.id: card for card in self._listed() if card.copies}

    @cached_property
    def ids(self) -> tuple[str, ...]:
        """Sorted, so that a game does not depend on the order of the file."""
        return tuple(sorted(self.cards))

    @cached_property
    def places(self) -> Mapping[str, int]:
        """Where each card stands in `ids`."""
        return {card: place for place, card in enumerate(self.ids)}

    @cached_property
    def pack(self) -> tuple[str, ...]:
        """Every copy of every card."""
        return tuple(card for card in self.ids for _ in range(self.cards[card].copies))

    def _listed(self) -> Iterator[Card]:
        present = [(name, self.categories[name]) for name in CATEGORIES if name in self.categories]
        for category, counts in present:
            yield from _named("bug", category, counts.bugs, counts.bug_names)
        for category, counts in present:
            yield from _named("tool", category, counts.tools, counts.tool_names)
        yield Card(SENIOR_DEV, "senior_dev", self.senior_devs, SENIOR_DEV)
        yield from _with_effects("feature", self.features)
        yield from _with_effects("chaos", self.chaos)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        faults = [InitErrorDetails(type=_mistake(fault), input=None) for fault in self._faults()]
        if faults:
            raise ValidationError.from_exception_data("Deck", faults)
        return self

    def _faults(self) -> Iterator[str]:
        if twice := sorted(self.features.keys() & self.chaos.keys()):
            yield f"A card cannot be both a Feature and a Chaos: {', '.join(twice)}"
        if (kinds := len(self.features) + len(self.chaos)) > MAX_KINDS:
            yield f"The deck has {kinds} kinds of Feature and Chaos; at most {MAX_KINDS}"
        if (size := len(self.pack)) > MAX_CARDS:
            yield f"The deck has {size} cards; at most {MAX_CARDS}"
        if size < MIN_CARDS:
            yield (
                f"The deck is too small to deal: it has {size} cards, "
                f"and {PLAYERS[-1]} players need {MIN_CARDS}"
            )
        if (bugs := sum(counts.bugs for counts in self.categories.values())) < MIN_BUGS:
            yield (
                f"The deck has {bugs} Bugs; with fewer than {MIN_BUGS}, "
                f"a round of {PLAYERS[-1]} players might never end"
            )


def _named(card_type: CardType, category: Category, total: int, names: int) -> Iterator[Card]:
    """`total` cards, shared out among `names` ids."""
    kind = f"{category}_{card_type}"
    for index in range(names):
        copies = len(range(index, total, names))
        yield Card(f"{kind}_{index + 1}", card_type, copies, kind, category)


def _with_effects(card_type: CardType, entries: Mapping[str, _EffectEntry]) -> Iterator[Card]:
    for card_id, entry in entries.items():
        yield Card(
            card_id,
            card_type,
            entry.copies,
            kind=card_id,
            effect=entry.effect,
            target=entry.target,
            amount=entry.count or 0,
            extra_action=entry.extra_action,
        )
