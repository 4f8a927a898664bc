"""How soon the next call may go to a chat."""

from dataclasses import dataclass

from tgbot.chat.delivery.chat_state import ChatState
from tgbot.chat.delivery.queue import ChatRef
from tgbot.support.clock import MINUTE

PRIVATE_BURST = 3
MERGE_SECONDS = 4.5
LONGEST_BACKOFF = 8
LONGEST_AFTER_SILENCE = 5 * MINUTE  # each try may leave a copy


@dataclass(frozen=True)
class Pacing:
    private_interval: float
    group_interval: float

    @property
    def merge_seconds(self) -> float:
        """How long a bystander's hand waits for a turn's next step, to show both in one edit."""
        return MERGE_SECONDS * min(1, self.private_interval)

    def after_call(self, chat: ChatRef, state: ChatState, now: float) -> float:
        """Count a call that has just been answered, and return the time for the next."""
        interval, burst = (
            (self.private_interval, PRIVATE_BURST) if chat.private else (self.group_interval, 1)
        )
        state.busy_until = max(state.busy_until, now) + interval
        backoff = (
            min(0.125 * 2 ** min(state.failures, 10), LONGEST_BACKOFF) if state.failures else 0
        )
        if state.silences:
            backoff = max(backoff, min(0.125 * 4 ** min(state.silences, 10), LONGEST_AFTER_SILENCE))
        return max(state.busy_until - (burst - 1) * interval, now + backoff)
