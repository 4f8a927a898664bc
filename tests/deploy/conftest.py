import shutil
from contextlib import ExitStack

import pytest

from tests.replicas import ROOT
from tgbot.playground import Telegram

DEPLOY = ROOT / "deploy"


def program(*names):
    """The first of them on PATH. Without any, the test is skipped."""
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        f"needs {names[0]} on PATH"
    )


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
async def telegram():
    async with Telegram() as telegram:
        yield telegram
