"""What is kept about a group and about a person, between games."""

from pydantic import Field

from engine.game import AnyGame
from tgbot.store import Document
from tgbot.tables.table import TableOptions


class Group(Document):
    kind = "group"

    chat_id: int
    first_id: int  # the chat id that it began with, which names its ladder
    moved_to: int | None = None
    title: str = ""
    locale: str
    lengths: dict[str, int] = Field(default_factory=dict)  # by game
    switches: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    turn_seconds: float | None = None  # None: the operator's default
    admins_only: bool = False
    greeted: bool = False
    membership_at: float = 0  # the date of the last change to the bot's membership
    tables: dict[int, str] = Field(default_factory=dict)  # by topic; 0 outside forums
    watchers: list[int] = Field(default_factory=list)
    buttons_rest_until: float = 0

    def turn_seconds_or(self, default: float) -> float:
        return default if self.turn_seconds is None else self.turn_seconds

    def options_for(self, game: AnyGame, turn_seconds: float) -> TableOptions:
        return TableOptions(
            length=self.lengths.get(game.id, game.lengths[-1]),
            switches=self.switches.get(game.id, ()),
            turn_seconds=self.turn_seconds_or(turn_seconds),
        )


class Person(Document):
    kind = "person"

    id: int
    reachable: bool = False
    heard_at: float = 0  # the date of their last private message
    locale: str | None = None  # chosen with /lang
    telegram_locale: str | None = None
    muted: bool = False
    tables: list[str] = Field(default_factory=list)
    groups: list[int] = Field(default_factory=list)  # those that hold something about them

    def note_group(self, group: Group) -> None:
        if group.first_id not in self.groups:
            self.groups.append(group.first_id)
