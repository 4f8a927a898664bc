"""The words in which cards are described."""

from typing import Literal, NamedTuple, Protocol, Self, cast, get_args

CardType = Literal["bug", "tool", "senior_dev", "feature", "chaos"]
Category = Literal["backend", "frontend", "infra", "security"]
Target = Literal[
    "self", "chosen", "others", "everyone", "leaders",
    "next", "previous", "most_bugs", "fewest_bugs",
]  # fmt: skip
FilterName = Literal[
    "bug", "tool", "feature", "chaos",
    "backend", "frontend", "infra", "security",
    "backend_bug", "frontend_bug", "infra_bug", "security_bug",
    "backend_tool", "frontend_tool", "infra_tool", "security_tool",
]  # fmt: skip
# What a card lacks when it cannot be played.
Need = Literal[
    "own-bugs", "rival-bugs", "rival-cards", "free-rival", "discards", "open-rival", "any-effect"
]

CATEGORIES: tuple[Category, ...] = get_args(Category)
TARGETS: tuple[Target, ...] = get_args(Target)


class Face(Protocol):
    """A card apart from what it does, which is all that an effect may know of other cards."""

    @property
    def type(self) -> CardType: ...
    @property
    def kind(self) -> str: ...
    @property
    def category(self) -> Category | None: ...


class Filter(NamedTuple):
    """Which cards are meant."""

    type: CardType | None = None
    category: Category | None = None

    @classmethod
    def named(cls, name: str | None) -> Self:
        """By a `FilterName`, or any card by none."""
        if name in CATEGORIES:
            return cls(category=name)
        category, _, card_type = (name or "").rpartition("_")
        return cls(cast(CardType, card_type) or None, cast(Category, category) or None)

    def fits(self, card: Face) -> bool:
        return self.type in (None, card.type) and self.category in (None, card.category)


ANY = Filter()
