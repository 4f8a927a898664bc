"""A finished message that waits in a chat's outbox."""

from base64 import b64decode
from collections.abc import Sequence
from types import MappingProxyType
from typing import Any, Self

from tgbot.chat.screens.buttons import CloseTap
from tgbot.chat.screens.screen import Button, Picture, Screen
from tgbot.store.document import Document, format_number, only_additions

REPLY_SECONDS = 120  # after that, a reply would only puzzle whoever reads it


class OutboxMessage(Document):
    kind = "letter"
    migrations = MappingProxyType({1: only_additions, 2: only_additions})

    format: int = format_number(3)
    text: str
    keyboard: Sequence[Sequence[Button]] = ()
    picture: Picture | None = None
    file: tuple[str, str] | None = None  # its name and content
    attachment: tuple[str, str] | None = None  # likewise, in base64; a .jpg goes as a photo
    posted_at: float
    topic: int = 0
    vital: bool = False  # goes before all else, and never expires
    seals: str | None = None  # the table whose live message becomes this one, for good
    only_seals: bool = False  # not worth a new message, if the table has none
    buries: str | None = None  # the table whose live message, or its end, must come below this
    points_to: str | None = None  # the table whose live message this one answers
    replaces: int | None = None  # a message to turn into this one
    replaces_photo: bool = False
    moves_down: bool = False  # that message is deleted, and this one sent in its place
    only_edits: bool = False  # not worth a new message, if that one cannot become it
    not_before: float = 0
    closes: int | None = None  # a message to delete, which is all that this one is for
    leaves: bool = False  # the bot leaves the group, which is all that this one is for
    fleeting: bool = False  # it is deleted after a while
    calls_to: str | None = None  # a lobby: its call becomes this message, or this is its call
    ends_call: bool = False  # that lobby is gone, which is not worth a new message

    @classmethod
    def of(cls, screen: Screen, now: float, **details: Any) -> Self:
        return cls(**screen._asdict(), posted_at=now, **details)

    @property
    def screen(self) -> Screen:
        return Screen(self.text, self.keyboard, self.picture)

    @property
    def upload(self) -> tuple[str, bytes] | None:
        if self.attachment:
            return self.attachment[0], b64decode(self.attachment[1])
        return self.file and (self.file[0], self.file[1].encode())

    def expired(self, now: float) -> bool:
        return not self.vital and now - self.posted_at > REPLY_SECONDS

    def repeats(self, other: "OutboxMessage") -> bool:
        # Two people who ask a group the same get one answer, with the first one's buttons.
        same = {"keyboard": other.keyboard} if self.fleeting and self._is_only_to_read else {}
        update = {"posted_at": other.posted_at, **same}
        return not self.vital and self.model_copy(update=update) == other

    @property
    def _is_only_to_read(self) -> bool:
        last = self.keyboard[-1][-1].data if self.keyboard else None
        return (last or "").startswith(f"{CloseTap.__prefix__}:")
