"""What a chat is known to show. Only the holder of the chat's lease writes it."""

from types import MappingProxyType

from pydantic import Field

from tgbot.store.document import Json, SparseDocument, StoredModel, format_number, only_additions


class LiveMessage(StoredModel):
    """The message that shows a table, and is edited as it changes."""

    message_id: int
    digest: str = ""  # of its content; empty while that is unknown
    resends: int = 0  # the screen state's count when it was sent
    painted_at: float = 0
    buttons: str = ""  # their digest
    buttons_at: float = 0  # when they took the place of others
    decision: int = -1  # the one that it shows
    away: bool = False  # it shows that its player is away
    notified: int = -1  # the last decision for which it was sent anew
    reminded: int = -1  # and for which it was sent once more, near the deadline
    rang_at: float = 0  # when a slow game last notified

    def give_up(self) -> None:
        """The table must come as a new message."""
        self.resends = -1

    @property
    def given_up(self) -> bool:
        return self.resends < 0


class StaleMessage(StoredModel):
    """A message that a newer one has replaced."""

    message_id: int
    since: float
    too_old: bool = False  # to be deleted, so it only loses its buttons


class FleetingMessage(StoredModel):
    """A reply in a group, which is deleted when nobody has used it for a while."""

    message_id: int
    topic: int
    height: int  # in px: by so much it has pushed the table up
    until: float


class LateCall(StoredModel):
    """A call got no clear answer, and may land after later ones. See late_calls.py."""

    checks_at: list[float]
    sent: bool = False  # it was a new message, which would land at the bottom
    written: dict[int, str] = Field(default_factory=dict)  # by id, the messages finished since
    last_word: int | None = None  # the one of them that ended a table


class Lockout(StoredModel):
    """A group, or one of its topics, refuses the bot."""

    topic: int | None  # None: all of them
    since: float
    try_at: float


def _from_format_1(state: Json) -> None:
    state["live"], state["stale"] = state.pop("posted"), state.pop("litter")
    for live in state["live"].values():
        del live["decision_shown_at"]


class ChatState(SparseDocument):
    kind = "canvas"
    migrations = MappingProxyType({1: _from_format_1, 2: only_additions, 3: only_additions})

    format: int = format_number(4)
    live: dict[str, LiveMessage] = Field(default_factory=dict)  # by table
    stale: list[StaleMessage] = Field(default_factory=list)
    fleeting: list[FleetingMessage] = Field(default_factory=list)
    alerts: dict[str, int] = Field(default_factory=dict, alias="calls")  # by lobby, a message
    refused: dict[str, str] = Field(default_factory=dict)  # by table, the digest not to try again
    busy_until: float = 0  # when the pacing bucket is full again
    replied_at: float = 0
    failures: int = 0
    silences: int = 0  # in a row, the calls that may each have left a message
    unanswered: list[str] = Field(default_factory=list)  # the replies that have had one such call
    late_call: LateCall | None = Field(None, alias="doubt")
    redo: dict[int, str] = Field(default_factory=dict)  # by id, messages to write once more
    lockouts: list[Lockout] = Field(default_factory=list, alias="closures")
    lost_topics: list[int] = Field(default_factory=list)  # of a private chat
    no_photos: bool = False
    plainness: int = 0  # how much markup Telegram has refused here, until `plain_until`
    plain_until: float = 0

    @property
    def empty(self) -> bool:
        return not (self.live or self.stale or self.fleeting or self.alerts or self.redo)

    def forget_fleeting(self, message_id: int | None) -> bool:
        """True if that was a fleeting message."""
        count = len(self.fleeting)
        self.fleeting = [each for each in self.fleeting if each.message_id != message_id]
        return len(self.fleeting) < count

    def discard(self, table_id: str, now: float) -> None:
        if live := self.live.pop(table_id, None):
            self.stale.append(StaleMessage(message_id=live.message_id, since=now))
