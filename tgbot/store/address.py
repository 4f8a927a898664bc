"""REDIS_URL: one server, or the Sentinels that know where the primary is."""

import re
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from redis.asyncio import ConnectionPool, Sentinel
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

_SENTINEL_PORT = 26379
_SENTINEL_SECONDS = 0.4  # for each, so that three fit in the time that a command is given
_SENTINEL_URL = re.compile(
    r"(?P<scheme>rediss?)\+sentinel://(?P<login>[^/?]*@)?(?P<hosts>[^/?@]+)"
    r"/(?P<name>[^/?]+)(?P<database>/\d*)?(?:\?(?P<query>.*))?"
)
_SENTINEL_LOGIN = {"sentinel_username": "username", "sentinel_password": "password"}


def pool_at(url: str) -> ConnectionPool:
    """It has not connected yet. Raises ValueError or TypeError if the URL is none."""
    own = {"socket_timeout": None, "retry": Retry(NoBackoff(), 0), "protocol": 2}
    if not (found := _SENTINEL_URL.fullmatch(url)):
        return ConnectionPool.from_url(url, **own)
    query = dict(parse_qsl(found["query"] or ""))
    login = {name: query.pop(key) for key, name in _SENTINEL_LOGIN.items() if key in query}
    primary = f"redis://{found['login'] or ''}primary{found['database'] or ''}?{urlencode(query)}"
    options = {key: value for key, value in parse_url(primary).items() if key != "host"}
    tls = {key: value for key, value in options.items() if key.startswith("ssl_")}
    secure = found["scheme"] == "rediss"
    waits = {"socket_timeout": _SENTINEL_SECONDS, "socket_connect_timeout": _SENTINEL_SECONDS}
    sentinels = Sentinel(
        [_host_and_port(host) for host in found["hosts"].split(",")],
        sentinel_kwargs={**waits, **login, **tls, "ssl": secure, "protocol": 2},
    )
    name, options = unquote(found["name"]), own | options | {"ssl": secure}
    return SentinelConnectionPool(name, sentinels, **options)  # type: ignore[no-untyped-call]


def _host_and_port(text: str) -> tuple[str, int]:
    parts = urlsplit(f"//{text}")
    if not parts.hostname:
        raise ValueError("a Sentinel has no host")
    return parts.hostname, parts.port or _SENTINEL_PORT


def is_redis_url(url: str) -> bool:
    try:
        # Connects to nothing, but meets any option that the client does not know.
        pool_at(url).make_connection()  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, RedisError):
        return False
    parts = urlsplit(url)
    if parts.scheme == "unix" or _SENTINEL_URL.fullmatch(url):
        return True
    # The client would take a mistyped database for number 0, and a missing host for localhost.
    return bool(parts.hostname and re.fullmatch(r"/?\d*/?", parts.path))
