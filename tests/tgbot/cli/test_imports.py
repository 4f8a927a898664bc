"""Importing aiogram is slow, so only the commands that talk to Telegram do."""

import os
import subprocess
import sys

import pytest

from tests.replicas import ROOT
from tests.upgrade.snapshot import SAMPLES

pytestmark = pytest.mark.e2e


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


def test_aiogram_builds_no_model_at_import_and_each_still_builds_when_it_is_used():
    """If this fails after an upgrade of aiogram or pydantic, see `support/quick_import.py`."""
    program = """
from tgbot.support.quick_import import import_aiogram
import_aiogram()
import pydantic
from aiogram import methods, types
models = [each for module in (types, methods) for each in vars(module).values()
          if isinstance(each, type) and issubclass(each, pydantic.BaseModel)]
assert len(models) > 400 and not [model for model in models if model.__pydantic_complete__]
assert types.Update.model_rebuild() and methods.SendPoll.model_rebuild()
class Own(pydantic.BaseModel): pass
assert Own.__pydantic_complete__
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
