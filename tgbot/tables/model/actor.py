"""Whoever asks the core for something, with the facts that Telegram gave about them."""

from dataclasses import dataclass
from enum import Enum, auto

from tgbot.tables.model.refusal import Refusal


class Role(Enum):
    """A person's place in a group."""

    ADMIN = auto()
    MEMBER = auto()
    MUTED = auto()  # by the admins
    VISITOR = auto()  # no member, as a commenter is not, and an anonymous admin may not seem to be
    OUTSIDER = auto()  # banned, or a channel
    HIDDEN = auto()  # Telegram will not tell
    UNKNOWN = auto()  # Telegram did not answer


@dataclass(frozen=True, slots=True)
class Actor:
    user: int | None  # None: an anonymous admin, or a channel
    name: str = ""
    group: int | None = None  # where they act; None: in private
    wrote_there: bool = False  # which proves them a member, as a button or a link does not
    is_anonymous_admin: bool = False  # there, whatever Telegram says of their role

    @property
    def id(self) -> int:
        if self.user is None:
            raise Refusal("anonymous")
        return self.user
