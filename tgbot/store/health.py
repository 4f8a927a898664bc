"""Whether a Redis is fit to keep games."""

import re
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import ConnectionPool
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from tgbot.store.connection import Arg, StoreAwayError
from tgbot.store.store import Store


def is_redis_url(url: str) -> bool:
    try:
        # Connects to nothing, but meets any option that the client does not know.
        ConnectionPool.from_url(url).make_connection()  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, RedisError):
        return False
    parts = urlsplit(url)
    # The client would take a mistyped database for number 0, and a missing host for localhost.
    return parts.scheme == "unix" or bool(parts.hostname and re.fullmatch(r"/?\d*/?", parts.path))


def is_login_refused(error: StoreAwayError) -> bool:
    """A wrong user or password, which no waiting will mend."""
    return isinstance(error.__cause__, AuthenticationError)


async def runs_scripts(store: Store) -> bool:
    return bool(await _if_allowed(store, "EVAL", "return 1", 0))


async def server_facts(store: Store) -> dict[str, str]:
    """The fields of INFO, and `appendfsync`. Hosted servers often withhold some or all."""
    info = (await _if_allowed(store, "INFO") or b"").decode(errors="replace")
    facts = dict(re.findall(r"^(\w+):(.*?)\r?$", info, re.MULTILINE))
    match await _if_allowed(store, "CONFIG", "GET", "appendfsync"):
        case [_, bytes(policy)]:
            facts["appendfsync"] = policy.decode()
    return facts


async def _if_allowed(store: Store, *command: Arg) -> Any:
    try:
        return await store.call(*command)
    except StoreAwayError as error:
        if isinstance(error.__cause__, ResponseError):
            return None
        raise
