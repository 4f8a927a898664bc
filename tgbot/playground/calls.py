"""The record of what the bot asked of Telegram."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from tgbot.playground.params import Params


class Call(NamedTuple):
    time: float
    method: str
    chat_id: int | None
    status: int  # 0 for a timeout or a garbage body
    error: str  # empty when the call succeeded
    params: Params
    message_id: int | None  # the message sent, edited or deleted
    riding: bool  # came in a webhook's response

    @property
    def text(self) -> str:
        """The text or caption as sent: HTML, except in the answer to a tap."""
        params = self.params
        return params.text("text") or (params.object("media") or params).text("caption")

    @property
    def buttons(self) -> list[str]:
        rows = self.params.object("reply_markup").array("inline_keyboard") or []
        return [key["text"] for row in rows for key in row]


class CallLog:
    def __init__(self) -> None:
        self.keep = True  # long runs turn it off and use the counters or a listener
        self.calls: list[Call] = []
        self.by_method: Counter[str] = Counter()  # without riding calls, which cost no request
        self.by_status: Counter[int] = Counter()
        self.listeners: list[Callable[[Call], None]] = []

    def add(self, call: Call) -> None:
        if self.keep:
            self.calls.append(call)
        if not call.riding:
            self.by_method[call.method] += 1
        self.by_status[call.status] += 1
        for listener in self.listeners:
            listener(call)
