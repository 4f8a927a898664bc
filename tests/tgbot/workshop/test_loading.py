import subprocess
import sys

import pytest

SERVING = "import sys, tgbot.games, tgbot.service.service; print(*sys.modules)"


@pytest.mark.e2e
def test_the_bot_starts_without_the_code_that_reads_and_writes_sheets():
    loaded = set(subprocess.check_output([sys.executable, "-c", SERVING], text=True).split())
    assert "tgbot.chat.workshop.jobs" in loaded
    assert not loaded & {
        "openpyxl",
        "reportlab",
        "tgbot.workshop.sheets.grids",
        "tgbot.workshop.work",
    }
