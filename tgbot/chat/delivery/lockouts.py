"""A group that refuses the bot is tried now and then, since Telegram may not say when it opens."""

from tgbot.chat.delivery.chat_state import ChatState, Lockout
from tgbot.support.clock import MINUTE

SHORTEST_WAIT, LONGEST_WAIT = 30, 30 * MINUTE
_SHARE_OF_ITS_AGE = 0.25


def add(state: ChatState, topic: int | None, now: float) -> None:
    if not (lockout := next((each for each in state.lockouts if each.topic == topic), None)):
        state.lockouts.append(lockout := Lockout(topic=topic, since=now, try_at=now))
    wait = _SHARE_OF_ITS_AGE * (now - lockout.since)
    lockout.try_at = now + min(max(wait, SHORTEST_WAIT), LONGEST_WAIT)


def of(state: ChatState, topic: int) -> list[Lockout]:
    return [lockout for lockout in state.lockouts if lockout.topic in (None, topic)]


def next_try(state: ChatState, topic: int) -> float:
    return max((lockout.try_at for lockout in of(state, topic)), default=0)


def lift(state: ChatState, topic: int) -> bool:
    """A call has gone through. True if the topic was taken to be shut."""
    lifted = of(state, topic)
    state.lockouts = [lockout for lockout in state.lockouts if lockout not in lifted]
    return bool(lifted)
