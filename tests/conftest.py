import gc

import pytest

from tests import redis_server
from tests.browser import Browser, launched_chromium
from tgbot.chat.delivery import photo_cache
from tgbot.pictures.canvas import Surface
from tgbot.service.settings import Settings


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="a skipped test fails")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"real_redis", "browser"} & set(item.fixturenames):
            item.add_marker("e2e")


def pytest_collection_finish():
    gc.freeze()  # as in the bot: walking all modules again and again takes a tenth of the time
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"--no-skips: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _no_real_settings(monkeypatch, tmp_path):
    """A developer's own token, data and proxy must never reach a test."""
    monkeypatch.setattr("tgbot.service.settings.user_data_path", lambda *_, **__: tmp_path / "data")
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True, scope="session")
def _results_pictures_are_not_painted():
    """They are still laid out, for their fingerprints. tests/tgbot/pictures paints them."""
    dot = Surface(1, 1).encoded("JPEG")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(photo_cache, "draw", lambda *_, **__: dot)
        yield


@pytest.fixture(scope="session")
def _shared_redis(tmp_path_factory):
    if not redis_server.INSTALLED:
        yield None
        return
    with redis_server.RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def redis_url(_shared_redis):
    """An empty real Redis if one is installed, else None for the embedded store."""
    if _shared_redis:
        _shared_redis.client.flushall()
    return _shared_redis and _shared_redis.url


@pytest.fixture
def real_redis():
    if not redis_server.INSTALLED:
        pytest.skip("needs redis-server on PATH")


@pytest.fixture(scope="session")
async def _chromium():
    async with launched_chromium() as chromium:
        yield chromium


@pytest.fixture
async def browser(_chromium):
    async with Browser(_chromium) as browser:
        yield browser
