"""Where a table is played, and the kinds of viewer that it has."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from tgbot.store.document import StoredModel


class Viewer(NamedTuple):
    """A person, or a whole group, which sees only what lies open."""

    kind: Literal["person", "group"]
    id: int

    @property
    def user(self) -> int | None:
        return self.id if self.kind == "person" else None


class GroupVenue(StoredModel):
    kind: Literal["group"] = "group"
    chat_id: int
    topic: int = 0  # outside forums
    title: str = ""
    reachable: bool = True  # the bot can write there

    @property
    def viewer(self) -> Viewer:
        return Viewer("group", self.chat_id)


class SoloVenue(StoredModel):
    """Practice against the computer, wholly in its player's chat."""

    kind: Literal["solo"] = "solo"


Venue = Annotated[GroupVenue | SoloVenue, Field(discriminator="kind")]
