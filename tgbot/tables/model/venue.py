"""Where a table is played, and the kinds of viewer that it has."""

import secrets
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import Field

from tgbot.store.document import StoredModel


class Viewer(NamedTuple):
    """A person, or a whole group, which sees only what lies open."""

    kind: Literal["person", "group"]
    id: int

    @property
    def user(self) -> int | None:
        return self.id if self.kind == "person" else None


class SharedChat(NamedTuple):
    """Where a table is shown to more than its players."""

    viewer: Viewer
    topic: int
    title: str
    reachable: bool


class Fixture(NamedTuple):
    """A table's place in an evening of many."""

    night: str
    heat: int  # 0: the final
    table: int  # from 1


class BaseVenue(StoredModel):
    """The plain facts of a kind of venue. What it allows and does is in its `VenueRules`."""

    is_practice: ClassVar[bool] = False  # nobody waits for its player: no timers, and hints
    has_language: ClassVar[bool] = True  # else each player keeps their own

    @property
    def group_id(self) -> int | None:
        """The group that the table belongs to, with its settings and its ladder."""
        return None

    @property
    def home_chat(self) -> SharedChat | None:
        """Where its lobby was, and where its 🏆 goes."""
        return None

    @property
    def shared_chat(self) -> SharedChat | None:
        """Its home chat, if the table has a live message there."""
        return None if self.slow_number else self.home_chat

    @property
    def slow_number(self) -> int:
        """From its deal on, a group's slow game goes by a number, from 1."""
        return 0

    @property
    def link_secret(self) -> str:
        return ""

    @property
    def fixture(self) -> Fixture | None:
        """Such a table has no host, no Rematch and no 🏆 of its own."""
        return None

    @property
    def cutoff_seconds(self) -> float:
        """If others wait for the game: so long after the deal, the computer finishes it."""
        return 0


class GroupVenue(BaseVenue):
    kind: Literal["group"] = "group"
    chat_id: int
    topic: int = 0  # 0 outside forums; among a channel post's comments, minus the post's id
    title: str = ""
    reachable: bool = True  # the bot can write there
    number: int = 0

    @property
    def group_id(self) -> int:
        return self.chat_id

    @property
    def home_chat(self) -> SharedChat:
        return SharedChat(Viewer("group", self.chat_id), self.topic, self.title, self.reachable)

    @property
    def slow_number(self) -> int:
        return self.number


class SoloVenue(BaseVenue):
    """Practice against the computer, wholly in its player's chat."""

    is_practice = True

    kind: Literal["solo"] = "solo"


class InvitationVenue(BaseVenue):
    """Friends who came by a link, and see the table each in their own chat."""

    has_language = False

    kind: Literal["invitation"] = "invitation"
    # The link's secret. A table's id will not do: buttons carry it, and it cannot be replaced.
    code: str = Field(default_factory=lambda: secrets.token_hex(12))

    @property
    def link_secret(self) -> str:
        return self.code


class NightVenue(BaseVenue):
    """One of a group's tables at a game night, shown in its players' own chats."""

    kind: Literal["night"] = "night"
    chat_id: int
    place: Fixture
    seconds: float

    @property
    def group_id(self) -> int:
        return self.chat_id

    @property
    def fixture(self) -> Fixture:
        return self.place

    @property
    def cutoff_seconds(self) -> float:
        return self.seconds


Venue = Annotated[
    GroupVenue | InvitationVenue | NightVenue | SoloVenue, Field(discriminator="kind")
]
