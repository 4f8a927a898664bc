"""What is kept about someone who is making a group's deck."""

from pydantic import Field

from tgbot.store import Document
from tgbot.support.clock import HOUR, WEEK


class Draft(Document):
    """Named by its author. The sheets that they send are meant for this group."""

    kind = "draft"
    lifetime = WEEK

    group: int


class SheetQuota(Document):
    """Apart from the draft, so that /forget does not lift the limit."""

    kind = "quota"
    lifetime = HOUR

    asked_at: list[float] = Field(default_factory=list)
    busy_until: float = 0
