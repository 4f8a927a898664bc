import random
import secrets
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs

from tests.tgbot.harness import open_harness
from tgbot.store import Store


@pytest.fixture
def logs():
    with capture_logs() as entries:
        yield entries


@pytest.fixture
async def harness_with(redis_url, logs, monkeypatch):
    """Opens a harness with these settings. A test that expects errors takes them out of `logs`."""
    lots = random.Random(1)
    seeded = SimpleNamespace(
        token_hex=lambda size: lots.randbytes(size).hex(), token_urlsafe=secrets.token_urlsafe
    )
    monkeypatch.setattr("tgbot.tables.lobby.dealing.secrets", seeded)
    async with AsyncExitStack() as stack:

        async def open_with(**settings):
            defaults = {"redis_url": redis_url, "default_locale": "en"}
            return await stack.enter_async_context(open_harness(**defaults | settings))

        yield open_with
    assert not [entry for entry in logs if entry["log_level"] == "error"]


@pytest.fixture
async def harness(harness_with):
    return await harness_with()


@pytest.fixture(params=[pytest.param("real", marks=pytest.mark.e2e), "embedded"])
async def each_store(request, redis_url):
    """The same test on a real Redis and on the embedded store."""
    if request.param == "real":
        request.getfixturevalue("real_redis")
    store = Store.at(redis_url if request.param == "real" else None, bot_id=1)
    yield store
    await store.close()
