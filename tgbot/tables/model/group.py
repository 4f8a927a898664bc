"""What is kept about a group, between games."""

from itertools import count
from types import MappingProxyType

from pydantic import Field

from engine.game import AnyGame
from tgbot.store.document import Document, format_number, only_additions
from tgbot.tables.model import migrations
from tgbot.tables.model.options import TableOptions


class Group(Document):
    kind = "group"
    migrations = MappingProxyType(
        {1: migrations.group_1, 2: migrations.group_2} | dict.fromkeys((3, 4, 5), only_additions)
    )

    format: int = format_number(6)
    chat_id: int
    first_id: int  # the chat id that it began with, which names its ladder
    moved_to: int | None = None
    title: str = ""
    locale: str
    timezone: str | None = None  # None: the operator's default
    lengths: dict[str, int] = Field(default_factory=dict)  # by game
    switches: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    turn_seconds: float | None = None  # None: the operator's default
    minutes: int = 0
    admins_only: bool = False
    deck: str = ""  # the digest of an uploaded one, as is the next
    previous_deck: str = ""
    # By topic, which is 0 outside forums. claim_chats.lua reads this by name.
    tables: dict[int, str] = Field(default_factory=dict)
    slow_tables: dict[int, str] = Field(default_factory=dict)  # by number, those that are dealt
    subscribers: list[int] = Field(default_factory=list, alias="watchers")  # to the next lobby
    # When each default last changed: `timer`, `limit`, and `GAME.length` and `GAME.switches`.
    changed_at: dict[str, float] = Field(default_factory=dict)

    @property
    def zone(self) -> str | None:
        return self.timezone

    def turn_seconds_or(self, default: float) -> float:
        return default if self.turn_seconds is None else self.turn_seconds

    def options_for(self, game: AnyGame, turn_seconds: float) -> TableOptions:
        return TableOptions(
            length=self.lengths.get(game.id, game.lengths[-1]),
            switches=self.switches.get(game.id, ()),
            turn_seconds=self.turn_seconds_or(turn_seconds),
            minutes=self.minutes if game.has_last_call else 0,
        )

    def rematch_options(self, game: AnyGame, played: TableOptions, since: float) -> TableOptions:
        """A past game's options, but for the defaults that have changed since."""
        if played.slow:
            return played
        defaults = self.options_for(game, played.turn_seconds)
        settings = {
            "length": f"{game.id}.length",
            "switches": f"{game.id}.switches",
            "turn_seconds": "timer",
            "minutes": "limit",
        }
        changed = [name for name, key in settings.items() if self.changed_at.get(key, -1) >= since]
        return played.model_copy(update={name: getattr(defaults, name) for name in changed})

    def add_slow_table(self, table_id: str) -> int:
        """Returns its number, which is the lowest free one."""
        number = next(each for each in count(1) if each not in self.slow_tables)
        self.slow_tables[number] = table_id
        return number

    def unsubscribe(self, user: int) -> None:
        self.subscribers = [each for each in self.subscribers if each != user]
