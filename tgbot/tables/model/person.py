"""What is kept about a person, between games."""

from types import MappingProxyType

from pydantic import Field

from tgbot.store.document import Document, format_number, only_additions
from tgbot.tables.model.group import Group
from tgbot.tables.model.quiet_hours import USUAL_HOURS


class Person(Document):
    kind = "person"
    migrations = MappingProxyType(dict.fromkeys((1, 2, 3, 4, 5), only_additions))

    format: int = format_number(6)
    id: int
    reachable: bool = False
    heard_at: float = 0  # the date of their last private message
    locale: str | None = None  # their own choice
    telegram_locale: str | None = None
    timezone: str | None = None  # their own choice
    app_timezone: str | None = None  # their device's, when they last opened the Mini App
    quiet_hours: tuple[int, int] = USUAL_HOURS
    muted: bool = False
    auto_answer: bool | None = None  # None: they have not chosen, so it is offered
    solo_rivals: int = 2
    solo_easy: bool | None = None  # None: they have not chosen
    # By game, the guided rounds that they have begun: True once one is finished.
    guides: dict[str, bool] = Field(default_factory=dict)
    tables: list[str] = Field(default_factory=list)  # claim_chats.lua reads this by name
    # By table, the numbers of seats that they have left, which still bear their name.
    former_seats: dict[str, list[int]] = Field(default_factory=dict)
    groups: list[int] = Field(default_factory=list)  # those that hold something about them
    # By a group's first id: until when its Play and Rematch buttons do not work for them.
    shortcuts_rest: dict[int, float] = Field(default_factory=dict)

    @property
    def zone(self) -> str | None:
        return self.timezone or self.app_timezone

    def note_group(self, group: Group) -> None:
        if group.first_id not in self.groups:
            self.groups.append(group.first_id)
