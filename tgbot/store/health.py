"""Whether a Redis is fit to keep games."""

import re
from typing import Any, NamedTuple

from redis.exceptions import AuthenticationError, ResponseError

from tgbot.store.connection import Arg, StoreAwayError
from tgbot.store.store import Store
from tgbot.store.transaction import Transaction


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


async def server_facts(store: Store) -> dict[str, str]:
    """The fields of INFO, and `appendfsync`. Hosted servers often withhold some or all."""
    info = (await if_allowed(store, "INFO") or b"").decode(errors="replace")
    facts = dict(re.findall(r"^(\w+):(.*?)\r?$", info, re.MULTILINE))
    match await if_allowed(store, "CONFIG", "GET", "appendfsync"):
        case [_, bytes(policy)]:
            facts["appendfsync"] = policy.decode()
    return facts


async def size_of(store: Store) -> Size:
    used = (await server_facts(store)).get("used_memory")
    return Size(int(used) if used else None, await if_allowed(store, "DBSIZE"))


async def if_allowed(store: Store, *command: Arg) -> Any:
    try:
        return await store.call(*command)
    except StoreAwayError as error:
        if isinstance(error.__cause__, ResponseError):
            return None
        raise
