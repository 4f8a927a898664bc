"""Whether a Redis is fit to keep games."""

import re
from typing import Any, NamedTuple

from redis.exceptions import AuthenticationError, ResponseError

from tgbot.store import call_limit, chats, timers
from tgbot.store.chats import ChatRef
from tgbot.store.connection import Arg, StoreAwayError
from tgbot.store.store import Store
from tgbot.store.transaction import Transaction

_TRIAL_KEYS = (
    "trial", "chat:1", "moves:1", "shown:1", "watches:1", "due:timers", "due:chats", "pulse",
    "limit:refusals", "woken",
)  # fmt: skip


class Size(NamedTuple):
    """Of the whole server, with whatever else it holds. None: it does not tell."""

    bytes: int | None
    keys: int | None


def is_login_refused(error: StoreAwayError) -> bool:
    """A wrong user or password, which no waiting will mend."""
    return isinstance(error.__cause__, AuthenticationError)


async def try_write(store: Store, now: float) -> None:
    """The way that an update is stored. A server that is full or read-only still answers PING."""
    tx = Transaction(store, now)
    tx.commands.append(("SET", f"{store.prefix}health", 1, "EX", 1))
    await tx.commit()


async def try_scripts(store: Store, now: float, *, signals: bool) -> None:
    """Run every script, and each kind of write. Give it a prefix where no game is."""
    chat, tx = ChatRef("person", 1), Transaction(store, now)
    try:
        await tx.preload("trial")
        tx.commands += [
            ("SET", f"{store.prefix}trial", 1),
            ("POST", f"{store.prefix}chat:1", "", "trial"),
        ]
        tx.repaint(chat)
        tx.set_timer("1", now)
        tx.add_move("1", 0, "skip")
        tx.add_receipt("1", 0, 1, now)
        tx.set_watch(1, "1", "1", now)
        if signals:
            tx.signal("1")
        await tx.commit()
        await tx.moves("1")
        await timers.claim(store, now, 1)
        for lease in (await chats.claim(store, now, 1)).leases:
            await chats.renew(store, [lease], now)
            counted = call_limit.count_call(store, now)
            await chats.release(store, lease, b"", ready_at=now, more=None, linger=1, also=counted)
        await call_limit.note_refusal(store, chat.id, now)
    finally:
        keys = (*_TRIAL_KEYS, f"limit:calls:{int(now)}")
        await _if_allowed(store, "DEL", *(store.prefix + key for key in keys))


async def server_facts(store: Store) -> dict[str, str]:
    """The fields of INFO, and `appendfsync`. Hosted servers often withhold some or all."""
    info = (await _if_allowed(store, "INFO") or b"").decode(errors="replace")
    facts = dict(re.findall(r"^(\w+):(.*?)\r?$", info, re.MULTILINE))
    match await _if_allowed(store, "CONFIG", "GET", "appendfsync"):
        case [_, bytes(policy)]:
            facts["appendfsync"] = policy.decode()
    return facts


async def size_of(store: Store) -> Size:
    used = (await server_facts(store)).get("used_memory")
    return Size(int(used) if used else None, await _if_allowed(store, "DBSIZE"))


async def _if_allowed(store: Store, *command: Arg) -> Any:
    try:
        return await store.call(*command)
    except StoreAwayError as error:
        if isinstance(error.__cause__, ResponseError):
            return None
        raise
