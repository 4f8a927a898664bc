"""What waits in a chat's outbox: one thing to do there, of one of these kinds."""

from base64 import b64encode
from types import MappingProxyType
from typing import Literal, Self

from pydantic import Field

from tgbot.chat.screens.buttons import CloseTap
from tgbot.chat.screens.screen import Screen
from tgbot.store.document import Document, Json, StoredModel, format_number, only_additions

REPLY_SECONDS = 120  # after that, a reply would only puzzle whoever reads it


class Send(StoredModel):
    """A new message."""

    kind: Literal["send"] = "send"
    screen: Screen
    fleeting: bool = False  # it is deleted after a while
    points_to: str | None = None  # the table whose live message this one answers
    buries: str | None = None  # the table whose live message, or its end, must come below this


class SendFile(StoredModel):
    kind: Literal["file"] = "file"
    screen: Screen  # its caption
    name: str  # a .jpg goes as a photo
    content: str  # in base64

    @classmethod
    def of(cls, caption: Screen, name: str, content: bytes) -> Self:
        return cls(screen=caption, name=name, content=b64encode(content).decode())


class Replace(StoredModel):
    """An earlier message becomes this screen: by an edit if it can, or else by a new message."""

    kind: Literal["replace"] = "replace"
    screen: Screen
    message_id: int
    is_photo: bool
    fleeting: bool = False
    only_by: Literal["edit", "new-message"] | None = None


class Seal(StoredModel):
    """A table's live message becomes this screen for good."""

    kind: Literal["seal"] = "seal"
    screen: Screen
    table: str
    or_send: bool  # it is worth a new message, if the table has none


class Alert(StoredModel):
    """The one message that tells a person of a lobby, which is edited as the lobby changes."""

    kind: Literal["alert"] = "alert"
    screen: Screen
    table: str
    is_last: bool = False  # the lobby is gone, which is not worth a new message


class Close(StoredModel):
    """A fleeting message is deleted early."""

    kind: Literal["close"] = "close"
    message_id: int


class LeaveGroup(StoredModel):
    kind: Literal["leave"] = "leave"


Action = Send | SendFile | Replace | Seal | Alert | Close | LeaveGroup


def _from_format_3(old: Json) -> None:
    """Its kind followed from which of its fields were set."""
    screen, action = [old["text"], old["keyboard"], old["picture"]], dict[str, object]()
    if old.get("leaves"):
        action = {"kind": "leave"}
    elif old.get("closes"):
        action = {"kind": "close", "message_id": old["closes"]}
    elif file := old["file"]:
        action = SendFile.of(Screen(*screen), file[0], file[1].encode()).__dict__
    elif file := old.get("attachment"):
        action = {"kind": "file", "screen": screen, "name": file[0], "content": file[1]}
    elif table := old["seals"]:
        action = {"kind": "seal", "screen": screen, "table": table}
        action["or_send"] = not old["only_seals"]
    elif old["replaces"]:
        action = {"kind": "replace", "screen": screen, "fleeting": old.get("fleeting", False)}
        action |= {"message_id": old["replaces"], "is_photo": old["replaces_photo"]}
        action["only_by"] = "new-message" if old.get("moves_down") else None
    else:
        action = {"kind": "send", "screen": screen}
        action |= {name: old[name] for name in ("fleeting", "points_to", "buries") if name in old}
    for name in old.keys() - OutboxMessage.model_fields.keys():
        del old[name]
    old["action"] = action


class OutboxMessage(Document):
    kind = "letter"
    migrations = MappingProxyType(
        {1: only_additions, 2: only_additions, 3: _from_format_3, 4: only_additions}
    )

    format: int = format_number(5)
    action: Action = Field(discriminator="kind")
    posted_at: float
    topic: int = 0
    vital: bool = False  # goes before all else, and never expires
    not_before: float = 0

    def expired(self, now: float) -> bool:
        return not self.vital and now - self.posted_at > REPLY_SECONDS

    def repeats(self, other: "OutboxMessage") -> bool:
        same_place = (self.topic, self.not_before) == (other.topic, other.not_before)
        return same_place and not (self.vital or other.vital) and self._gist == other._gist

    @property
    def _gist(self) -> Action:
        """Two people who ask a group the same get one answer, with the first one's buttons."""
        match self.action:
            case Send(screen=screen, fleeting=True) if _is_only_to_read(screen):
                return self.action.model_copy(update={"screen": screen._replace(keyboard=())})
        return self.action


def _is_only_to_read(screen: Screen) -> bool:
    last = screen.keyboard[-1][-1].data if screen.keyboard else None
    return (last or "").startswith(f"{CloseTap.__prefix__}:")
