import json
import subprocess
import sys

import pytest

from tests.replicas import ROOT
from tgbot.service.logs import masked

# In a process of its own, since logging is set up for a whole process.
LEAKY = """
import logging, structlog, warnings
from tgbot.service.logs import set_up_logs
from tgbot.service.settings import Settings

settings = Settings(bot_token="1:hush-token", webhook_secret="hush-secret")
set_up_logs(settings)
log = structlog.get_logger("tgbot.test")
log.debug("too fine")
log.info("ours", token=settings.token, name="Оля\\nforged line")
logging.getLogger("aiohttp").error("theirs %s", settings.secret)
warnings.warn(settings.token)

def crash(hand):
    raise OSError(f"/bot{settings.token}/getMe")

crash("-".join(["hidden", "card"]))
"""


@pytest.mark.e2e
def test_logs_are_json_lines_without_secrets_or_local_variables():
    command = [sys.executable, "-X", "utf8", "-c", LEAKY]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stderr

    ours, theirs, warning, crash = map(json.loads, printed.splitlines())
    assert ours.pop("timestamp")
    assert ours == {"event": "ours", "level": "info", "token": "***", "name": "Оля\nforged line"}
    assert theirs["event"] == "theirs ***"
    assert "UserWarning: ***" in warning["event"]
    assert crash["exception"].endswith("OSError: /bot***/getMe")
    assert "hush" not in printed
    assert "hidden-card" not in printed


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (f"/bot123456:{'x' * 35}/getMe", "/bot***/getMe"),
        (f"/bot123456%3A{'x' * 35}/getMe", "/bot***/getMe"),
        ("redis://user:p@ss@localhost/0", "redis://***@localhost/0"),
        ("unix:///redis.sock?db=1&password=hush", "unix:///redis.sock?db=1&password=***"),
        ("https://example.org/@bot at 12:30", "https://example.org/@bot at 12:30"),
    ],
)
def test_what_looks_like_a_secret_is_masked_too(text, shown):
    assert masked(text) == shown
