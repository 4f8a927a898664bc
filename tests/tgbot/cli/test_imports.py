"""Importing aiogram takes seconds, so only the commands that talk to Telegram do."""

import os
import subprocess
import sys

import pytest

from tests.replicas import ROOT
from tests.upgrade.snapshot import SAMPLES


def imported_by(folder, *arguments):
    command = [sys.executable, "-X", "importtime", "-m", "tgbot", *map(str, arguments)]
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_help_loads_nothing_heavy(tmp_path):
    modules = imported_by(tmp_path, "--help")
    assert "typer" in modules
    assert not modules & {"aiogram", "aiohttp", "pydantic", "redis", "PIL", "engine"}


@pytest.mark.parametrize(
    "arguments",
    [
        ("deck", "export", "decks"),
        ("simulate", "ducks", "--games", 1),
        ("replay", SAMPLES / "records" / "prod.json"),
    ],
    ids=lambda arguments: arguments[0],
)
def test_the_commands_for_files_never_load_aiogram(tmp_path, arguments):
    modules = imported_by(tmp_path, *arguments)
    assert "engine" in modules and "aiogram" not in modules
