"""The cards, and the model that checks a deck.toml."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError

from engine.prod.effects import Action, Effect
from engine.prod.entries import CardEntry, Copies, Entry, fault, optional, refuse
from engine.prod.steps import Step
from engine.prod.vocabulary import CATEGORIES, CardType, Category, Target

PLAYERS = range(2, 9)
HAND_SIZE = 6
FATAL_BUGS = 3
STACK_SIZE = 2
SENIOR_DEV = "senior_dev"
CRUNCH = "crunch"
DEADLINE_LAP = 3
MOST_ACTIONS = 30  # extra ones in a turn (S7)
CARD_ID = "[a-z][a-z0-9_]{0,19}"
NAMED_TYPES: tuple[CardType, ...] = ("bug", "tool")  # whose names have no bearing on play

MAX_NAMES = 12
MAX_KINDS = 100
MAX_CARDS = 300
MIN_CARDS = PLAYERS[-1] * HAND_SIZE
# With any fewer, every Bug could lie on the table with nobody out.
MIN_BUGS = PLAYERS[-1] * (FATAL_BUGS - 1) + 1


class Card(NamedTuple):
    id: str
    type: CardType
    copies: int
    kind: str  # shared by cards that play alike: `infra_bug`, `infra_tool`, or else the id
    category: Category | None = None
    # These three are of a card with one plain step.
    effect: Effect | None = None
    target: Target | None = None
    amount: int = 0  # the effect's `count`, if it has one
    extra_action: bool = False
    steps: tuple[Step, ...] = ()  # of every Feature and Chaos
    icon: str = ""  # if its author has chosen one

    @property
    def numbers(self) -> dict[str, int]:
        """The variables of the card's effect text."""
        return {"count": self.amount} if self.amount else {}

    @property
    def actions(self) -> list[Action]:
        return [action for step in self.steps for action in step.actions]

    @property
    def names_category(self) -> bool:
        return any(action.names_category for action in self.actions)


def _checked_id(card_id: str) -> str:
    if not re.fullmatch(CARD_ID, card_id):
        message = "A card id is 1 to 20 of a-z, 0-9 and _, and starts with a letter"
        raise PydanticCustomError("bad-id", message)
    if is_kept_id(card_id):
        raise PydanticCustomError("bad-id", "This id is kept for a Bug, a Tool or Senior Dev")
    return card_id


def is_kept_id(card_id: str) -> bool:
    return bool(re.fullmatch(rf"{SENIOR_DEV}|({'|'.join(CATEGORIES)})_(bug|tool)(_\d+)?", card_id))


_CardId = Annotated[str, AfterValidator(_checked_id)]
_Names = Annotated[int, Field(strict=True, ge=1, le=MAX_NAMES)]
_Icon = Annotated[str, Field(pattern="^[a-z0-9-]{1,40}$")]


class _CategoryEntry(Entry):
    bugs: Copies
    tools: Copies
    bug_names: _Names = 9
    tool_names: _Names = 5
    # The copies of each name, where they are not shared out evenly.
    bug_copies: tuple[Copies, ...] = optional(())
    tool_copies: tuple[Copies, ...] = optional(())

    def shares(self, card_type: CardType) -> tuple[int, ...]:
        total, names, copies = self._figures(card_type)
        return copies or shared_out(total, names)

    def _figures(self, card_type: CardType) -> tuple[int, int, tuple[int, ...]]:
        if card_type == "bug":
            return self.bugs, self.bug_names, self.bug_copies
        return self.tools, self.tool_names, self.tool_copies

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        refuse(self._faults())
        return self

    def _faults(self) -> Iterator[InitErrorDetails]:
        for card_type in NAMED_TYPES:
            total, names, copies = self._figures(card_type)
            if copies and (sum(copies), len(copies)) != (total, names):
                message = f"This must be {names} numbers that add up to {total}"
                yield fault("uneven", message, f"{card_type}_copies")


def shared_out(total: int, names: int) -> tuple[int, ...]:
    return tuple(len(range(index, total, names)) for index in range(names))


class Deck(Entry):
    senior_devs: Copies
    categories: dict[Category, _CategoryEntry]
    features: dict[_CardId, CardEntry] = Field(default_factory=dict)
    chaos: dict[_CardId, CardEntry] = Field(default_factory=dict)
    icons: dict[str, _Icon] = optional({})  # by card

    @cached_property
    def listed(self) -> Mapping[str, Card]:
        """Those with no copy too."""
        return {card.id: card._replace(icon=self.icons.get(card.id, "")) for card in self._listed()}

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        """Every card that has a copy: Bugs, Tools, Senior Dev, Features, Chaos."""
        return {card.id: card for card in self.listed.values() if card.copies}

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

    @cached_property
    def copies_by_kind(self) -> Mapping[str, int]:
        return Counter(self.cards[card].kind for card in self.pack)

    @cached_property
    def may_end_game(self) -> bool:
        """Whether any of its cards can, in the middle of a round."""
        return any(action.may_end_game for card in self.cards.values() for action in card.actions)

    def _listed(self) -> Iterator[Card]:
        present = [(name, self.categories[name]) for name in CATEGORIES if name in self.categories]
        for card_type in NAMED_TYPES:
            for category, counts in present:
                kind = f"{category}_{card_type}"
                for number, copies in enumerate(counts.shares(card_type), 1):
                    yield Card(f"{kind}_{number}", card_type, copies, kind, category)
        yield Card(SENIOR_DEV, "senior_dev", self.senior_devs, SENIOR_DEV)
        yield from _with_effects("feature", self.features)
        yield from _with_effects("chaos", self.chaos)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        refuse(self._faults())
        return self

    def _faults(self) -> Iterator[InitErrorDetails]:
        if twice := ", ".join(sorted(self.features.keys() & self.chaos.keys())):
            yield fault("twice", f"A card cannot be both a Feature and a Chaos: {twice}")
        if (count := len(self.features) + len(self.chaos)) > MAX_KINDS:
            message = f"The deck has {count} kinds of Feature and Chaos; at most {MAX_KINDS}"
            yield fault("many-kinds", message, count=count, limit=MAX_KINDS)
        if (count := len(self.pack)) > MAX_CARDS:
            message = f"The deck has {count} cards; at most {MAX_CARDS}"
            yield fault("many-cards", message, count=count, limit=MAX_CARDS)
        if count < MIN_CARDS:
            message = (
                f"The deck is too small to deal: it has {count} cards, "
                f"and {PLAYERS[-1]} players need {MIN_CARDS}"
            )
            yield fault("few-cards", message, count=count, limit=MIN_CARDS)
        if (count := sum(counts.bugs for counts in self.categories.values())) < MIN_BUGS:
            message = (
                f"The deck has {count} Bugs; with fewer than {MIN_BUGS}, "
                f"a round of {PLAYERS[-1]} players might never end"
            )
            yield fault("few-bugs", message, count=count, limit=MIN_BUGS)
        for card in sorted(self.icons.keys() - self.listed.keys()):
            yield fault("no-card", "The deck has no such card", "icons", card)


def _with_effects(card_type: CardType, entries: Mapping[str, CardEntry]) -> Iterator[Card]:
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
            steps=tuple(each.step for each in entry.step_entries),
        )
