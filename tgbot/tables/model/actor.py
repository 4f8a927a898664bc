"""Whoever asks the core for something, with the facts that Telegram gave about them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from tgbot.tables.model.refusal import Refusal


class Role(Enum):
    """A person's place in a group."""

    ADMIN = auto()
    MEMBER = auto()
    VISITOR = auto()  # no member, as a commenter is not, and an anonymous admin may not seem to be
    OUTSIDER = auto()  # banned, or a channel
    HIDDEN = auto()  # Telegram will not tell
    UNKNOWN = auto()  # Telegram did not answer


class RoleNeededError(Exception):
    """The front end must ask Telegram for this role, outside any transaction, and try again."""

    def __init__(self, group: int, user: int) -> None:
        super().__init__(group, user)
        self.group = group
        self.user = user


@dataclass(frozen=True, slots=True)
class Actor:
    user: int | None  # None: an anonymous admin, or a channel
    name: str = ""
    group: int | None = None  # where they act; None: in private
    wrote_there: bool = False  # which proves them a member, as a button or a link does not
    roles: Mapping[int, Role] = field(default_factory=dict)  # by group, those known so far

    @property
    def id(self) -> int:
        if self.user is None:
            raise Refusal("anonymous")
        return self.user

    def role_in(self, group: int) -> Role:
        if group in self.roles:
            return self.roles[group]
        if self.user is None:
            return Role.OUTSIDER
        raise RoleNeededError(group, self.user)
