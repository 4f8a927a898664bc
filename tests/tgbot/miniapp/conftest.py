from contextlib import AsyncExitStack

import pytest
from aiohttp import ClientSession

from tests.app_client import AppClient


@pytest.fixture
async def harness(harness_with):
    return await harness_with(app=True)


@pytest.fixture
async def http():
    async with ClientSession() as http:
        yield http


@pytest.fixture
async def connect(harness, http):
    """Opens a user's app: at their table, unless `table` names another."""
    async with AsyncExitStack() as stack:

        async def open_app(user, table=None, at=harness, **hello):
            if table is None:
                table = (await at.table(user)).id
            url = at.service.settings.app_url
            client = await AppClient.open(http, url, at.telegram, user, table, **hello)
            stack.push_async_callback(client.close)
            return client

        yield open_app
