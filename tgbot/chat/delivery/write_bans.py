"""A group that refuses the bot is tried now and then, since Telegram may not say when it opens."""

from tgbot.chat.chat_state import ChatState, Closure
from tgbot.support.clock import MINUTE

SHORTEST_WAIT, LONGEST_WAIT = 30, 30 * MINUTE
_SHARE_OF_ITS_AGE = 0.25


def close(state: ChatState, topic: int | None, now: float) -> None:
    if not (closure := next((each for each in state.closures if each.topic == topic), None)):
        state.closures.append(closure := Closure(topic=topic, since=now, try_at=now))
    wait = _SHARE_OF_ITS_AGE * (now - closure.since)
    closure.try_at = now + min(max(wait, SHORTEST_WAIT), LONGEST_WAIT)


def of(state: ChatState, topic: int) -> list[Closure]:
    return [closure for closure in state.closures if closure.topic in (None, topic)]


def next_try(state: ChatState, topic: int) -> float:
    return max((closure.try_at for closure in of(state, topic)), default=0)


def lift(state: ChatState, topic: int) -> bool:
    """A call has gone through. True if the topic was taken to be closed."""
    lifted = of(state, topic)
    state.closures = [closure for closure in state.closures if closure not in lifted]
    return bool(lifted)
