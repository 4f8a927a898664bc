from types import SimpleNamespace

import pytest

from tests.tgbot.conftest import harness, harness_with, logs
from tests.upgrade import snapshot

__all__ = ["harness", "harness_with", "logs"]

LATIN = {
    "Оля": "olya", "Тарас": "taras", "Ірина": "ira", "Женя": "zhenya", "Саша": "sasha",
    "Саша @home": "sasha",
}  # fmt: skip


@pytest.fixture(params=sorted(path.name for path in snapshot.SAMPLES.glob("bot-*.json")))
async def cast(request, harness):
    """Today's bot, with the built-in decks, on what an earlier one left. See `write_sample.py`."""
    await snapshot.restore_keys(harness, sample := snapshot.read_sample(request.param))
    members = snapshot.restore_chats(harness, sample)
    return SimpleNamespace(**{LATIN.get(name, name.lower()): m for name, m in members.items()})
