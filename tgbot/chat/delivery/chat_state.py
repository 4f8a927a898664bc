"""What a chat is known to show."""

from pydantic import Field

from tgbot.store import Store, UnreadableError, chats
from tgbot.store.document import Document, StoredModel


class LiveMessage(StoredModel):
    """A table's live message."""

    message_id: int
    digest: str = ""  # of its content; empty while that is unknown
    resends: int = 0
    painted_at: float = 0
    decision: int = -1
    decision_shown_at: float = 0


class StaleMessage(StoredModel):
    """A message that a newer one has replaced."""

    message_id: int
    since: float
    too_old: bool = False  # to be deleted, so it only loses its buttons


class ChatState(Document):
    kind = "canvas"

    posted: dict[str, LiveMessage] = Field(default_factory=dict)  # by table
    litter: list[StaleMessage] = Field(default_factory=list)
    refused: dict[str, str] = Field(default_factory=dict)  # by table, the digest not to try again
    busy_until: float = 0  # when the pacing bucket is full again
    replied_at: float = 0
    failures: int = 0
    no_photos: bool = False

    @property
    def empty(self) -> bool:
        return not (self.posted or self.litter)

    def discard(self, table_id: str, now: float) -> None:
        if posted := self.posted.pop(table_id, None):
            self.litter.append(StaleMessage(message_id=posted.message_id, since=now))


async def shown_at(store: Store, chat_id: int, table_id: str, decision: int) -> float | None:
    try:
        state = ChatState.from_json(await chats.peek(store, chat_id) or b"{}", chat_id)
    except UnreadableError:
        return None
    posted = state.posted.get(table_id)
    return posted.decision_shown_at if posted and posted.decision == decision else None
