"""Telegram's limit on the whole bot, learnt from 429s. claim_chats.lua keeps all replicas to it."""

from tgbot.store import Script, Store
from tgbot.store.connection import Command

_SECONDS_COUNTED = 3
_NOTE_REFUSAL = Script.load(__package__, "note_refusal")


def key(store: Store) -> str:
    return f"{store.prefix}limit"


def count_call(store: Store, now: float) -> list[Command]:
    """Telegram has taken a call."""
    counter = _counter(store, now)
    return [("INCR", counter), ("EXPIRE", counter, _SECONDS_COUNTED + 1)]


def refund(store: Store) -> list[Command]:
    """A rationed lease has needed no call."""
    return [("HINCRBYFLOAT", key(store), "tokens", 1)]


async def note_refusal(store: Store, chat_id: int, now: float) -> float | None:
    """The calls a second that Telegram takes, if this 429 has shown that."""
    counters = [_counter(store, now - ago) for ago in range(_SECONDS_COUNTED)]
    keys = [f"{store.prefix}limit:refusals", key(store), *counters]
    ceiling = await store.run(_NOTE_REFUSAL, keys, chat_id, now)
    return float(ceiling) if ceiling else None


def _counter(store: Store, at: float) -> str:
    return f"{store.prefix}limit:calls:{int(at)}"
