"""A finished message that waits in a chat's outbox."""

from collections.abc import Sequence
from typing import Any, Self

from tgbot.chat.screens.screen import Button, Picture, Screen
from tgbot.store import Document

REPLY_SECONDS = 120  # after that, a reply would only puzzle whoever reads it


class OutboxMessage(Document):
    kind = "letter"

    text: str
    keyboard: Sequence[Sequence[Button]] = ()
    picture: Picture | None = None
    file: tuple[str, str] | None = None  # its name and content
    posted_at: float
    topic: int = 0
    vital: bool = False  # goes before all else, and never expires
    seals: str | None = None  # the table whose live message becomes this one, for good
    only_seals: bool = False  # not worth a new message, if the table has none
    points_to: str | None = None  # the table whose live message this one answers
    replaces: int | None = None  # a message to turn into this one
    replaces_photo: bool = False

    @classmethod
    def of(cls, screen: Screen, now: float, **details: Any) -> Self:
        return cls(**screen._asdict(), posted_at=now, **details)

    @property
    def screen(self) -> Screen:
        return Screen(self.text, self.keyboard, self.picture)

    def expired(self, now: float) -> bool:
        return not self.vital and now - self.posted_at > REPLY_SECONDS

    def repeats(self, other: "OutboxMessage") -> bool:
        return not self.vital and self.model_copy(update={"posted_at": other.posted_at}) == other
