"""What is kept about a person, between games."""

from pydantic import Field

from tgbot.store import Document
from tgbot.tables.group import Group


class Person(Document):
    kind = "person"

    id: int
    reachable: bool = False
    heard_at: float = 0  # the date of their last private message
    locale: str | None = None  # their own choice
    telegram_locale: str | None = None
    muted: bool = False
    tables: list[str] = Field(default_factory=list)  # claim_chats.lua reads this by name
    groups: list[int] = Field(default_factory=list)  # those that hold something about them

    def note_group(self, group: Group) -> None:
        if group.first_id not in self.groups:
            self.groups.append(group.first_id)
