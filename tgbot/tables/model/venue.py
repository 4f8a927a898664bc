"""Where a table is played, and the kinds of viewer that it has."""

import secrets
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
    topic: int = 0  # 0 outside forums; among a channel post's comments, minus the post's id
    title: str = ""
    reachable: bool = True  # the bot can write there

    @property
    def viewer(self) -> Viewer:
        return Viewer("group", self.chat_id)


class SoloVenue(StoredModel):
    """Practice against the computer, wholly in its player's chat."""

    kind: Literal["solo"] = "solo"


class InvitationVenue(StoredModel):
    """Friends who came by a link, and see the table each in their own chat."""

    kind: Literal["invitation"] = "invitation"
    # The link's secret. A table's id will not do: buttons carry it, and it cannot be replaced.
    code: str = Field(default_factory=lambda: secrets.token_hex(12))


Venue = Annotated[GroupVenue | InvitationVenue | SoloVenue, Field(discriminator="kind")]
